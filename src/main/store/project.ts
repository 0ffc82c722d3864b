import { Alike } from './alike.ts';
import { Comparisons } from './comparisons.ts';
import { Connection } from './connection.ts';
import { Crops } from './crops.ts';
import { Edits } from './edits.ts';
import { FeatureCache } from './feature-cache.ts';
import { Models } from './models.ts';
import { Profiles } from './profiles.ts';
import { Splits } from './splits.ts';
import { Tallies } from './tallies.ts';

/** An open project file. Check the file with `projectFormatOf` first: opening creates or migrates it. */
export class Project extends Connection {
  readonly crops = new Crops(this);
  readonly edits = new Edits(this);
  readonly alike = new Alike(this);
  readonly tallies = new Tallies(this);
  readonly featureCache = new FeatureCache(this);
  readonly splits = new Splits(this);
  readonly comparisons = new Comparisons(this);
  readonly models = new Models(this);
  readonly profiles = new Profiles(this);

  isUnused(): boolean {
    return ['crops', 'set_aside_lumps', 'profiles'].every((table) => !this.value(`SELECT 1 FROM ${table} LIMIT 1`));
  }
}
