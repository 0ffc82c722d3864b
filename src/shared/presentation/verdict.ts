import { plantRates } from '../rates.ts';
import type { Comparison, Estimate } from '../results.ts';
import type { Translate } from '../texts/results.ts';
import { cautionsAbout } from './cautions.ts';
import { entrantHeading, shownEntrants } from './entrants.ts';
import { percent, percentSpread, points } from './numbers.ts';
import { type Findings, type Section, tableSection, text } from './sections.ts';
import { factsOf, type Table } from './tables.ts';

const MAX_WINNERS_NAMED = 4;
/** An unproven gap as large as this is no tie: it calls for more lumps. */
const NOTABLE_GAP = 0.03;
const LEAST_P_SHOWN = 0.001;

export function inPoints({ mean, low, high }: Estimate): Record<'gain' | 'low' | 'high', string> {
  return { gain: points(mean), low: points(low), high: points(high) };
}

/** The verdict in plain words, then what supports it. */
export function verdictOf(comparison: Comparison, t: Translate): string[] {
  const { intervals, pairs } = comparison.statistics;
  const names = shownEntrants(comparison, t).map(({ name }) => name);
  if (intervals.length === 0) return [t('verdict.oneRun')];
  if (pairs.length === 0) {
    const { mean, low, high } = intervals[0];
    return [t('verdict.alone', { name: names[0], mean: percent(mean), low: percent(low), high: percent(high) })];
  }
  const byGap = pairs.toSorted((a, b) => b.mean - a.mean);
  const unproven = byGap.find(({ isReal }) => !isReal);
  const doubt = unproven
    ? [t('verdict.largestGap', { ahead: names[unproven.ahead], behind: names[unproven.behind], ...inPoints(unproven) })]
    : [];
  const real = byGap.filter(({ isReal }) => isReal);
  if (real.length === 0) return [t(byGap[0].mean < NOTABLE_GAP ? 'verdict.tie' : 'verdict.open'), ...doubt];
  const wins = [...Map.groupBy(real, ({ ahead }) => ahead)].map(([ahead, own]) => {
    const beaten = own.map(({ behind, mean }) => t('verdict.beaten', { name: names[behind], gain: points(mean) }));
    return t('verdict.win', { name: names[ahead], beaten: beaten.join(t('result.separator')) });
  });
  return [t('verdict.real', { real: real.length, pairs: pairs.length }), ...wins.slice(0, MAX_WINNERS_NAMED), ...doubt];
}

export function summaryTable(comparison: Comparison, t: Translate): Table {
  const headings = ['trainAccuracy', 'testAccuracy', 'interval', 'coalRecall', 'gangueRecall'] as const;
  return {
    columns: [entrantHeading(comparison, t), ...headings.map((heading) => t(`result.${heading}`))],
    rows: shownEntrants(comparison, t).map(({ name, trainAccuracy, testAccuracy, confusion }, index) => {
      const interval = comparison.statistics.intervals.at(index);
      const { coalRecall, gangueRecall } = plantRates(confusion, comparison.settings.aim.gangueShare);
      return [
        name,
        ...[trainAccuracy, testAccuracy].map(percentSpread),
        interval ? t('result.range', { low: percent(interval.low), high: percent(interval.high) }) : '–',
        ...[coalRecall, gangueRecall].map(percent),
      ];
    }),
  };
}

export function summarySections({ comparison }: Findings, t: Translate): Section[] {
  const { data, settings } = comparison;
  const blocks: Section['blocks'] = [
    ...verdictOf(comparison, t).map((words, index) => text(index === 0 ? 'verdict' : 'plain', words)),
    ...cautionsAbout(data, settings.split).map(({ key, values }) => text('caution', t(key, values))),
    { kind: 'table', table: summaryTable(comparison, t) },
    text('note', t('result.summaryNote', { runs: settings.runs })),
    { kind: 'facts', facts: factsOf(comparison, t) },
  ];
  return [{ title: '', blocks }];
}

export function testSections({ comparison }: Findings, t: Translate): Section[] {
  const names = shownEntrants(comparison, t).map(({ name }) => name);
  const shownP = (p: number): string => (p < LEAST_P_SHOWN ? `< ${LEAST_P_SHOWN}` : p.toFixed(3));
  const rows = comparison.statistics.pairs.map((pair) => [
    `${names[pair.ahead]} − ${names[pair.behind]}`,
    points(pair.mean),
    t('result.range', inPoints(pair)),
    pair.t.toFixed(2),
    ...[pair.p, pair.holmP].map(shownP),
    t(pair.isReal ? 'test.real' : 'test.unproven'),
  ]);
  const columns = [t('test.pair'), t('test.gap'), t('result.interval'), 't', 'p', t('test.holm'), t('test.verdict')];
  if (rows.length === 0) return [{ title: t('test.title'), blocks: [text('note', t('test.none'))] }];
  return [
    tableSection(t('test.title'), { columns, rows }, text('note', t('test.note')), text('code', t('test.formula'))),
  ];
}
