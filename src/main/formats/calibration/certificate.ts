import { allPassed } from '#shared/calibration/checks.ts';
import {
  checkTable,
  dailyTable,
  profileFacts,
  settingsTable,
  type Translate,
} from '#shared/calibration/presentation.ts';
import type { DailyCheck, Profile } from '#shared/calibration/profile.ts';
import { type Block, type Section, text } from '#shared/presentation/sections.ts';
import { calibrationTexts } from '#shared/texts/calibration.ts';
import { formatText, type Language } from '#shared/texts/text.ts';
import { htmlReport } from '../report/html.ts';

const SIGNATURE_LINE = '_'.repeat(40);

export function certificateOf(profile: Profile, history: DailyCheck[], language: Language): Promise<string> {
  const t: Translate = (key, values) => formatText(calibrationTexts[key], language, values);
  const chapter = (title: string, ...blocks: Block[]): { title: string; sections: Section[] } => ({
    title,
    sections: [{ title: '', blocks }],
  });
  const chapters = [
    chapter(
      t('profile.summary'),
      allPassed(profile.checks) ? text('verdict', t('profile.passed')) : text('caution', t('profile.failed')),
      ...(profile.simulated ? [text('caution', t('profile.simulated'))] : []),
      { kind: 'facts', facts: [...profileFacts(profile, t), [t('profile.signature'), SIGNATURE_LINE]] },
    ),
    chapter(t('profile.measurements'), { kind: 'table', table: checkTable(profile.checks, t) }),
    chapter(t('profile.settings'), { kind: 'table', table: settingsTable([profile], t) }),
    ...(history.length > 0 ? [chapter(t('daily.history'), { kind: 'table', table: dailyTable(history, t) })] : []),
  ];
  return htmlReport({
    language,
    title: t('profile.certificate'),
    subtitle: profile.name,
    chapters,
    pictures: new Map(),
  });
}
