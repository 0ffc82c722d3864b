import { isDeepStrictEqual } from 'node:util';
import type { DailyCheck, InForce, Profile, ProfileListing, ProfileSettings } from '#shared/calibration/profile.ts';
import { fail } from '#shared/problem.ts';
import type { Connection } from './connection.ts';

export class Profiles {
  constructor(private readonly sql: Connection) {}

  /** Adding a profile again changes nothing. */
  add(profile: Profile): void {
    const [known, json] = [this.find(profile.id), JSON.stringify(profile)];
    if (!known) this.sql.run('INSERT INTO profiles VALUES (@id, @json)', { id: profile.id, json });
    else if (!isDeepStrictEqual(known, JSON.parse(json))) fail('profileConflict', { name: known.name });
  }

  find(id: string): Profile | undefined {
    return this.#parsed<Profile>('SELECT profile_json AS json FROM profiles WHERE id = @id', { id })[0];
  }

  get(id: string): Profile {
    return this.find(id) ?? fail('noProfile');
  }

  /** Latest first. */
  list(): ProfileListing[] {
    return this.#parsed(`SELECT json_remove(profile_json, '$.dark', '$.flat') AS json
      FROM profiles ORDER BY profile_json ->> 'createdAt' DESC`);
  }

  inForce(serialNumber: string): InForce | undefined {
    const sql =
      'SELECT profile_id AS id, settings_json AS json FROM profiles_in_force WHERE camera_serial = @serialNumber';
    const row = this.sql.one<{ id: string; json: string }>(sql, { serialNumber });
    return row && { profile: this.get(row.id), settings: JSON.parse(row.json) as ProfileSettings };
  }

  putInForce({ profile, settings }: InForce): void {
    this.sql.transaction(() => {
      this.add(profile);
      this.sql.run('REPLACE INTO profiles_in_force VALUES (@serialNumber, @id, @json)', {
        serialNumber: profile.camera.serialNumber,
        id: profile.id,
        json: JSON.stringify(settings),
      });
    });
  }

  addDailyCheck(id: string, check: DailyCheck): void {
    this.sql.run('INSERT INTO daily_checks VALUES (NULL, @id, @json)', { id, json: JSON.stringify(check) });
  }

  /** Earliest first. */
  dailyChecks(id: string): DailyCheck[] {
    return this.#parsed('SELECT check_json AS json FROM daily_checks WHERE profile_id = @id ORDER BY id', { id });
  }

  #parsed<Value>(sql: string, parameters?: Record<string, unknown>): Value[] {
    return this.sql.all<{ json: string }>(sql, parameters).map(({ json }) => JSON.parse(json) as Value);
  }
}
