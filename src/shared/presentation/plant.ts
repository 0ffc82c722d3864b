import type { Analysis, CropOutcome, Operation, Study } from '../analysis.ts';
import { CLASSES } from '../dataset.ts';
import { type Aim, GOALS } from '../experiment.ts';
import { accuracyOf, plantRates } from '../rates.ts';
import type { Comparison } from '../results.ts';
import type { Translate } from '../texts/results.ts';
import { axis, chartOf, line, toPercent } from './charts.ts';
import { entrantHeading, isCharted, type ShownEntrant, shownEntrants } from './entrants.ts';
import { percent, significant } from './numbers.ts';
import { figureSection, type Findings, type Section, tableSection, text } from './sections.ts';
import type { Table } from './tables.ts';
import { inPoints } from './verdict.ts';

const RATES = ['coalRecall', 'gangueRecall', 'gangueInCoal', 'coalLost', 'coalInReject'] as const;
/** A gain below this from doubling the lumps is not worth gathering them. */
const WORTHWHILE_GAIN = 0.01;

export function aimText({ goal, gangueShare, limit }: Aim, t: Translate): string {
  return t(`aim.${goal}`, { feed: `${toPercent(gangueShare)}%`, limit: `${toPercent(limit)}%` });
}

function rateTable(heading: string, rows: [string, Operation][], { gangueShare }: Aim, t: Translate): Table {
  return {
    columns: [heading, t('plant.threshold'), t('plant.accuracy'), ...RATES.map((rate) => t(`result.${rate}`))],
    rows: rows.map(([name, { medianThreshold, confusion }]) => {
      const rates = plantRates(confusion, gangueShare);
      return [
        name,
        medianThreshold.toFixed(2),
        ...[accuracyOf(confusion), ...RATES.map((rate) => rates[rate])].map(percent),
      ];
    }),
  };
}

function rocSection(entrants: ShownEntrant[], analysis: Analysis, t: Translate): Section {
  const datasets = analysis.entrants.flatMap(({ roc, areaUnderRoc }, index) => {
    if (!isCharted(entrants[index], entrants)) return [];
    const { name, style } = entrants[index];
    return line(
      `${name}, AUC ${areaUnderRoc.mean.toFixed(3)}`,
      style,
      roc.map((share, lost) => [lost, toPercent(share)]),
    );
  });
  const range = { type: 'linear', min: 0, max: 100 } as const;
  const scales = { x: { ...axis(t('plant.rocAcross')), ...range }, y: { ...axis(t('plant.rocUp')), ...range } };
  return figureSection({ name: 'roc', title: t('plant.roc'), chart: chartOf('line', { datasets }, scales) });
}

function learningSection({ settings }: Comparison, { name, style }: ShownEntrant, study: Study, t: Translate): Section {
  const unit = t(`learning.unit.${settings.split.mode}`);
  const curve = (sds: number): number[][] =>
    study.learningCurve.map(({ size, accuracy }) => [
      Number(significant(size)),
      toPercent(Math.min(1, accuracy.mean + sds * accuracy.sd)),
    ]);
  const edge = (label: string, sds: number): ReturnType<typeof line> => ({
    ...line(label, 0, curve(sds)),
    borderWidth: 1,
    borderDash: [4, 4],
  });
  const datasets = [line(name, style, curve(0), 4), edge(t('learning.above'), 1), edge(t('learning.below'), -1)];
  const scales = {
    x: { ...axis(t('learning.axis', { unit })), type: 'linear', min: 0 },
    y: axis(t('result.accuracyAxis')),
  } as const;
  const { gain } = study;
  const answer =
    gain &&
    (gain.low > 0 ? 'yes' : gain.high < WORTHWHILE_GAIN ? 'no' : gain.mean > WORTHWHILE_GAIN ? 'perhaps' : 'unclear');
  return figureSection(
    { name: 'learning-curve', title: t('learning.title'), chart: chartOf('line', { datasets }, scales) },
    text(
      'plain',
      gain && answer
        ? `${t(`learning.${answer}`, { unit })} ${t('learning.gain', { unit, runs: study.runs, ...inPoints(gain) })}`
        : t('verdict.oneRun'),
    ),
  );
}

export function plantSections({ comparison, analysis, study }: Findings, t: Translate): Section[] {
  if (!analysis) return [];
  const { aim, goals, focus } = analysis;
  const entrants = shownEntrants(comparison, t);
  const { name, confusion } = entrants[focus];
  const feed = `${toPercent(aim.gangueShare)}%`;
  const byEntrant = analysis.entrants.map(({ aimed }, index): [string, Operation] => [entrants[index].name, aimed]);
  const byGoal: [string, Operation][] = [
    [t('plant.boundary'), { medianThreshold: 0, confusion }],
    ...GOALS.map((goal): [string, Operation] => [aimText({ ...aim, goal }, t), goals[goal]]),
  ];
  return [
    tableSection(
      t('plant.rates', { feed }),
      rateTable(entrantHeading(comparison, t), byEntrant, aim, t),
      text('note', t('plant.ratesNote', { aim: aimText(aim, t) })),
      text('code', t('plant.formulas')),
    ),
    tableSection(
      t('plant.goals', { name }),
      rateTable(t('plant.aim'), byGoal, aim, t),
      text('note', t('plant.focusNote', { name })),
    ),
    rocSection(entrants, analysis, t),
    ...(study ? [learningSection(comparison, entrants[study.focus], study, t)] : []),
  ];
}

export function outcomeCaption({ id, tests }: CropOutcome, times: number): string {
  return `#${id} · ${times}/${tests}`;
}

export function errorSections({ comparison, analysis }: Findings, t: Translate): Section[] {
  if (!analysis) return [];
  const { name } = shownEntrants(comparison, t)[analysis.focus];
  const examples = CLASSES.map((label): Section => {
    const crops = analysis.errors
      .filter((crop) => crop.label === label)
      .map((crop) => ({ id: crop.id, caption: outcomeCaption(crop, crop.errors) }));
    const blocks: Section['blocks'] =
      crops.length > 0 ? [{ kind: 'crops', crops }, text('note', t('errors.note'))] : [text('note', t('errors.none'))];
    return { title: t(`errors.${label}`, { name }), blocks };
  });
  const groups = {
    columns: [t('errors.group'), t('errors.crops'), t('errors.tests'), t('errors.errors'), t('plant.accuracy')],
    rows: analysis.groups.map(({ factor, value, crops, tests, errors }) => [
      `${t(`factor.${factor}`)} ${value}`,
      ...[crops, tests, errors].map(String),
      percent(1 - errors / tests),
    ]),
  };
  return [...examples, tableSection(t('errors.groups', { name }), groups, text('note', t('errors.groupsNote')))];
}
