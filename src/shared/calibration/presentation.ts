import { localTime, significant } from '../presentation/numbers.ts';
import type { Fact, Table } from '../presentation/tables.ts';
import type { calibrationTexts } from '../texts/calibration.ts';
import type { TextValues } from '../texts/text.ts';
import { allPassed, type Check, CHECK_NAMES, type CheckName, limitOf } from './checks.ts';
import { namedSettings, type SettingName } from './departures.ts';
import type { DailyCheck, ProfileListing } from './profile.ts';

export type Translate = (key: keyof typeof calibrationTexts, values?: TextValues) => string;

const MISSING = '–';
const DAILY_CHECKS = ['brightness', 'evenness', 'colour', 'sharpness', 'newDust'] as const;

export function valueText(name: CheckName, value: number): string {
  const { unit, decimals } = limitOf(name);
  const isShare = unit.startsWith('%');
  const number = (isShare ? 100 * value : value).toFixed(decimals).replace(/^-(?=[0.]+$)/, '');
  return `${number}${isShare ? '' : ' '}${unit}`.trim();
}

export function limitText(name: CheckName): string {
  const { min, max } = limitOf(name);
  const short = (value: number): string => valueText(name, value).replace(/\.0+(?!\d)/, '');
  if (min === undefined) return max === undefined ? '' : `≤ ${short(max)}`;
  if (max === undefined) return `≥ ${short(min)}`;
  return min === -max ? `± ${short(max)}` : '';
}

export const verdictText = (passed: boolean, t: Translate): string => t(passed ? 'checks.passed' : 'checks.failed');

function valueAmong(checks: readonly Check[], wanted: CheckName): string {
  const check = checks.find(({ name }) => name === wanted);
  return check ? valueText(wanted, check.value) : MISSING;
}

export function checkTable(checks: readonly Check[], t: Translate): Table {
  return {
    columns: [t('checks.name'), t('checks.value'), t('checks.limit'), t('checks.verdict')],
    rows: checks.map(({ name, value, passed }) => [
      t(`check.${name}`),
      valueText(name, value),
      limitText(name),
      passed && !limitText(name) ? '' : verdictText(passed, t),
    ]),
  };
}

export function comparedChecks(profiles: ProfileListing[], t: Translate): Table {
  const rows = CHECK_NAMES.map((name) => [
    t(`check.${name}`),
    ...profiles.map(({ checks }) => valueAmong(checks, name)),
  ]);
  return {
    columns: [t('checks.name'), ...profiles.map(({ name }) => name)],
    rows: rows.filter(([, ...values]) => values.some((value) => value !== MISSING)),
  };
}

/** With more than one profile, a last column marks the settings that differ. */
export function settingsTable(profiles: ProfileListing[], t: Translate): Table {
  const all = profiles.map(({ settings }) => {
    const { xPx, yPx, widthPx, heightPx } = settings.imaging.region;
    return { ...namedSettings(settings), region: `${widthPx}×${heightPx} (${xPx}, ${yPx})` };
  });
  const isCompared = profiles.length > 1;
  return {
    columns: [t('profile.setting'), ...(isCompared ? [...profiles.map(({ name }) => name), ''] : [''])],
    rows: (Object.keys(all[0]) as SettingName[]).map((name) => {
      const values = all.map(({ [name]: value = MISSING }) =>
        typeof value === 'number' ? significant(value, 4) : value,
      );
      return [t(`profile.${name}`), ...values, ...(isCompared ? [new Set(values).size > 1 ? '≠' : ''] : [])];
    }),
  };
}

export function profileFacts({ createdAt, release, camera, beltDirection, id }: ProfileListing, t: Translate): Fact[] {
  return [
    [t('profile.made'), `${localTime(createdAt)}, GangueLab ${release}`],
    [t('profile.camera'), `${camera.model}, ${camera.serialNumber}`],
    [t('profile.direction'), t(`direction.${beltDirection}`)],
    [t('profile.id'), id],
  ];
}

export function dailyTable(history: DailyCheck[], t: Translate): Table {
  return {
    columns: [t('daily.time'), ...DAILY_CHECKS.map((name) => t(`daily.${name}`)), t('checks.verdict')],
    rows: history.map(({ createdAt, checks, restored }) => [
      restored ? t('daily.restored', { time: localTime(createdAt) }) : localTime(createdAt),
      ...DAILY_CHECKS.map((name) => valueAmong(checks, name)),
      verdictText(allPassed(checks), t),
    ]),
  };
}
