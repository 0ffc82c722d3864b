import { fail, problem, toProblem, type Problem } from '#shared/problem.ts';
import { DRIVE_PROFILES, type DriveProfile } from '#shared/rig/drive-profiles.ts';
import { registerName, type Modbus } from '../links/modbus.ts';

/** Five of the controller's polls. */
const MIN_TIMEOUT_SECONDS = 1;

/** Undefined when the drive answers that it has no such register. */
async function readIfPresent(modbus: Modbus, address: number): Promise<number | undefined> {
  try {
    return (await modbus.read(address))[0];
  } catch (error) {
    const { code, details } = toProblem(error);
    // Exceptions above 4 mean "busy", which says nothing about the register.
    if (code === 'modbusRefused' && Number(details.exception) <= 4) return undefined;
    throw error;
  }
}

/** The first register that does not read as it would on this make of drive. */
async function findMismatch(modbus: Modbus, { identity, state }: DriveProfile): Promise<number | undefined> {
  for (const { address, min, max } of identity) {
    const value = await readIfPresent(modbus, address);
    if (value === undefined || value < min || value > max) return address;
  }
  const value = await readIfPresent(modbus, state.address);
  const known = value !== undefined && [...state.running, ...state.stopped].includes(value & state.mask);
  return known ? undefined : state.address;
}

/** Only reads. The frame that stops a Delta starts an Inovance, so even a stop must wait for this. */
export async function recogniseDrive(modbus: Modbus, profile: DriveProfile): Promise<void> {
  const mismatch = await findMismatch(modbus, profile);
  if (mismatch !== undefined) fail('driveNotRecognised', { register: registerName(mismatch) });

  for (const [name, other] of Object.entries(DRIVE_PROFILES)) {
    const { address, forward, reverse } = other.command;
    const stopWouldStartIt = address === profile.command.address && [forward, reverse].includes(profile.command.stop);
    if (stopWouldStartIt && (await findMismatch(modbus, other)) === undefined) fail('driveAmbiguous', { other: name });
  }
}

/** Why the drive cannot be trusted to stop by itself when we fall silent, if it cannot. */
export async function findTimeoutProblem(
  modbus: Modbus,
  { timeout }: DriveProfile,
  confirmed: boolean,
): Promise<Problem | undefined> {
  const unreadable = confirmed ? undefined : problem('driveTimeoutUnconfirmed');
  if (!timeout) return unreadable;

  const counts = await readIfPresent(modbus, timeout.address);
  if (counts === undefined) return unreadable;
  if (counts === 0) return problem('driveTimeoutOff');
  const seconds = Number((counts * timeout.secondsPerCount).toFixed(3));
  if (seconds < MIN_TIMEOUT_SECONDS) return problem('driveTimeoutTooShort', { seconds });
  if (!timeout.reaction) return undefined;

  const reaction = await readIfPresent(modbus, timeout.reaction.address);
  if (reaction === undefined) return unreadable;
  return timeout.reaction.stopping.includes(reaction) ? undefined : problem('driveTimeoutIgnored', { reaction });
}
