import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Modbus } from '#rig/links/modbus.ts';
import { openTextLine } from '#rig/links/serial.ts';
import { beltSetupSchema } from '#shared/rig/belt.ts';
import { DRIVE_PROFILES, driveProfileSchema } from '#shared/rig/drive-profiles.ts';
import { lightsSetupSchema } from '#shared/rig/lights.ts';
import { modbusLinkSchema, refuseSharedPorts } from '#shared/rig/link.ts';
import { luxSetupSchema } from '#shared/rig/lux.ts';
import { scratchFolder } from '../../support/folders.ts';
import { impatient, NO_MODBUS_SERVER, startModbusDevice } from '../../support/modbus-server.ts';
import { closedAfterTest, failureOf } from './helpers.ts';

describe('setups', () => {
  const link = { kind: 'rtu', path: 'COM3' };

  test('no port, host or make of drive is assumed, and broadcast is refused', () => {
    for (const bad of [{ kind: 'tcp' }, { kind: 'rtu' }, { kind: 'ascii', path: ' ' }, { ...link, station: 0 }]) {
      expect(modbusLinkSchema.safeParse(bad).success).toBe(false);
    }
    expect(lightsSetupSchema.safeParse({ driver: 'dollar' }).success).toBe(false);
    expect(beltSetupSchema.safeParse({ driver: 'modbus', link }).success).toBe(false);
    expect(beltSetupSchema.parse({ driver: 'modbus', link, profile: 'delta' })).toMatchObject({
      timeoutConfirmed: false,
    });
  });

  test('each light protocol defaults to its own baud rate', () => {
    expect(lightsSetupSchema.parse({ driver: 'dollar', path: 'COM3' })).toMatchObject({ baudRate: 9600 });
    expect(lightsSetupSchema.parse({ driver: 'sa', path: 'COM3' })).toMatchObject({ baudRate: 19_200 });
  });

  test('a custom profile must tell stop from run, and a drive from a row of zeros', () => {
    for (const profile of Object.values(DRIVE_PROFILES)) expect(driveProfileSchema.parse(profile)).toEqual(profile);
    const { delta } = DRIVE_PROFILES;
    for (const change of [
      { command: { ...delta.command, stop: delta.command.forward } },
      { identity: [{ address: 1, min: 0, max: 9 }] },
      { state: { ...delta.state, stopped: [0, 3] } },
    ]) {
      expect(driveProfileSchema.safeParse({ ...delta, ...change }).success).toBe(false);
    }
  });

  test('two devices cannot share a serial port', () => {
    const belt = beltSetupSchema.parse({ driver: 'modbus', link, profile: 'delta' });
    const lux = luxSetupSchema.parse({ driver: 'modbus', link: { ...link, path: 'com3', station: 2 } });
    const lights = lightsSetupSchema.parse({ driver: 'sa', path: 'COM4' });
    expect(() => refuseSharedPorts([lights, belt, lux])).toThrow('Two devices are set to serial port com3');
    expect(() => refuseSharedPorts([lights, belt, { driver: 'none' }])).not.toThrow();
  });
});

describe.skipIf(NO_MODBUS_SERVER)('links', () => {
  test('a missing port is named as such', async () => {
    const path = join(scratchFolder(), 'absent');
    expect(await failureOf(openTextLine(path, 9600, 100))).toBe('serialPortMissing');
    for (const kind of ['rtu', 'ascii']) {
      expect(await failureOf(Modbus.open(modbusLinkSchema.parse({ kind, path })))).toBe('serialPortMissing');
    }
  });

  test.each(['rtu', 'ascii'] as const)('%s: a port in use, a refusal and a pulled cable', async (kind) => {
    const device = await startModbusDevice('lux', kind);
    const modbus = closedAfterTest(await Modbus.open(device.link));
    expect(await failureOf(Modbus.open(device.link))).toBe('serialPortBusy');
    await expect(modbus.read(0x2100)).rejects.toThrow('refused register 0x2100 (Modbus exception 2)');
    await device.unplug();
    expect(await failureOf(modbus.read(2))).toBe('linkLost');
  });

  test('an empty ASCII frame is no reply, and no crash', async () => {
    const device = await startModbusDevice('lux', 'ascii');
    await device.set({ replies: 'empty' });
    const modbus = closedAfterTest(await Modbus.open(impatient(device).link));
    expect(await failureOf(modbus.read(2))).toBe('linkSilent');
  });

  test('tcp: a garbled reply, and a server that goes away', async () => {
    const device = await startModbusDevice('lux');
    const modbus = closedAfterTest(await Modbus.open(impatient(device).link));
    await device.set({ replies: 'garbled' });
    await expect.poll(() => failureOf(modbus.read(2))).toBe('linkGarbled');
    await device.end();
    expect(await failureOf(modbus.read(2))).toBe('linkLost');
    expect(await failureOf(Modbus.open(device.link))).toBe('linkUnavailable');
  });
});
