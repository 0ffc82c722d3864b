import { Comparisons } from './comparisons.ts';
import { Connection } from './connection.ts';
import { Crops } from './crops.ts';
import { Models } from './models.ts';
import { Splits } from './splits.ts';

/** An open project file. Check the file with `projectFormatOf` first: opening creates or migrates it. */
export class Project extends Connection {
  readonly crops = new Crops(this);
  readonly splits = new Splits(this);
  readonly comparisons = new Comparisons(this);
  readonly models = new Models(this);

  isUnused(): boolean {
    return !this.value('SELECT EXISTS (SELECT 1 FROM crops UNION ALL SELECT 1 FROM set_aside_lumps)');
  }
}
