import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { LAYOUTS, PIXEL_TYPES } from '#rig/camera/mvs/abi.ts';
import { STATUS } from '#rig/camera/mvs/status.ts';
import { NO_MVS_STAND_IN, STAND_IN_SOURCES, standInDefines, type StandInBuild } from '../../support/mvs-stand-in.ts';
import vendor from './mvs-abi.json';

const numbers = (codes: Record<string, string>) =>
  Object.fromEntries(Object.entries(codes).map(([name, code]) => [name, Number(code)]));

test("the driver's layouts and codes are the vendor's", () => {
  expect(LAYOUTS).toEqual(vendor.layouts);
  expect(numbers(vendor.statuses)).toMatchObject(STATUS);
  const { Mono8, BayerRG8, BayerGR8, BayerGB8, BayerBG8, RGB8_Packed } = numbers(vendor.pixelTypes);
  expect(PIXEL_TYPES).toEqual({
    mono8: Mono8,
    bayerRG8: BayerRG8,
    bayerGR8: BayerGR8,
    bayerGB8: BayerGB8,
    bayerBG8: BayerBG8,
    rgb8: RGB8_Packed,
  });
});

function compileAssertions(build: StandInBuild, layout: Record<string, Record<string, number>>) {
  const assert = (condition: string) => `_Static_assert(${condition}, "${condition}");`;
  const source = [
    '#include "stand-in.h"',
    ...Object.entries(layout).flatMap(([struct, fields]) =>
      Object.entries(fields).map(([field, bytes]) =>
        assert(`${field === 'size' ? `sizeof(${struct})` : `offsetof(${struct}, ${field})`} == ${bytes}`),
      ),
    ),
    ...Object.entries(vendor.pixelTypes).map(([name, code]) => assert(`${name} == ${code}`)),
    ...Object.entries(vendor.statuses).map(
      ([name, code]) => `#ifdef MV_E_${name}\n${assert(`MV_E_${name} == ${code}`)}\n#endif`,
    ),
  ];
  const flags = ['-fsyntax-only', '-I', STAND_IN_SOURCES, ...standInDefines(build), '-xc', '-'];
  return spawnSync('cc', flags, { input: source.join('\n'), encoding: 'utf8' });
}

describe.skipIf(NO_MVS_STAND_IN)('the stand-in, as the compiler lays it out', () => {
  test.each(['linux', 'windows'] as const)("matches the vendor's %s layout", (layout) => {
    expect(compileAssertions({ layout }, vendor.layouts[layout])).toMatchObject({ status: 0, stderr: '' });
  });

  test("does not match the other system's", () => {
    expect(compileAssertions({ layout: 'linux' }, vendor.layouts.windows).stderr).toContain('nFrameNum');
  });
});
