import { hash } from 'node:crypto';
import { type Profile, PROFILE_FORMAT, profileSchema } from '#shared/calibration/profile.ts';
import { fail } from '#shared/problem.ts';
import { readLimited } from '../files.ts';

const KIND = 'ganguelab-profile';
const MAX_PROFILE_FILE_MB = 1;

/** Of the profile as its schema orders it, so that a file may be reformatted but not changed. */
const digestOf = (profile: Profile): string => hash('sha256', JSON.stringify(profileSchema.parse(profile)));

export function profileFileText(profile: Profile): string {
  return `${JSON.stringify({ kind: KIND, sha256: digestOf(profile), profile }, null, 2)}\n`;
}

function parse(bytes: Buffer, path: string): { kind?: unknown; sha256?: unknown; profile?: Partial<Profile> } | null {
  const text = new TextDecoder().decode(bytes);
  try {
    return JSON.parse(text) as object;
  } catch {
    return fail(text.includes(KIND) ? 'profileDamaged' : 'notAProfile', { path });
  }
}

export function readProfileFile(path: string): Profile {
  const content = parse(readLimited(path, MAX_PROFILE_FILE_MB), path);
  if (content?.kind !== KIND) return fail('notAProfile', { path });
  if (Number(content.profile?.format) > PROFILE_FORMAT) fail('profileTooNew', { path });
  const { data: profile } = profileSchema.safeParse(content.profile);
  return profile && digestOf(profile) === content.sha256 ? profile : fail('profileDamaged', { path });
}
