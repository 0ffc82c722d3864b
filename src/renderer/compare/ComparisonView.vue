<script setup lang="ts">
import { ElButton, ElDropdown, ElDropdownItem, ElDropdownMenu, ElPopconfirm, ElTabPane, ElTabs } from 'element-plus';
import { computed, type Ref, ref, type ShallowRef, shallowRef, watchEffect } from 'vue';
import { REPORT_EXTENSIONS, type ReportExtension } from '#shared/contract/experiments.ts';
import { CLASSES } from '#shared/dataset.ts';
import type { Section } from '#shared/presentation/sections.ts';
import { type Topic, TOPIC_NAMES, TOPICS } from '#shared/presentation/topics.ts';
import { type Comparison, entrantsOf } from '#shared/results.ts';
import { showError } from '../app/feedback.ts';
import { call } from '../app/host.ts';
import { language, t } from '../app/i18n.ts';
import { goTo } from '../app/navigation.ts';
import { saveAs } from '../app/paths.ts';
import { useStation } from '../app/station.ts';
import AimFields from '../components/AimFields.vue';
import JobProgress from '../components/JobProgress.vue';
import LaterColumn from '../components/LaterColumn.vue';
import { usePipelineSettings } from '../components/pipeline-settings.ts';
import CellDialog, { type Cell } from './CellDialog.vue';
import SectionPanel from './SectionPanel.vue';

const TABS = TOPIC_NAMES.filter((name) => name !== 'summary');
/** With more than this, a chart needs the screen's whole width. */
const MAX_ENTRANTS_BESIDE = 4;

const { comparison } = defineProps<{ comparison: Comparison }>();
const { id } = comparison;
const station = useStation();
const pipeline = usePipelineSettings();
const topic = ref<Topic>('accuracy');
const aim = shallowRef(comparison.settings.aim);
const cell = shallowRef<Cell>();

/** Loads when first needed, and again when what `load` reads changes. A late answer is dropped. */
function useAsked<Value>(isNeeded: Ref<boolean>, load: () => Promise<Value>): ShallowRef<Value | undefined> {
  const loaded = shallowRef<Value>();
  let asked = 0;
  watchEffect(() => {
    if (!isNeeded.value) return;
    const turn = ++asked;
    void load().then((value) => turn === asked && (loaded.value = value), showError);
  });
  return loaded;
}

const needsAnalysis = computed(() => topic.value === 'plant' || topic.value === 'errors');
const needsStudy = computed(() => topic.value === 'plant' || topic.value === 'search');
const analysis = useAsked(needsAnalysis, () => call('comparisons.analyse', { id, aim: aim.value }));
const study = useAsked(needsStudy, () => call('comparisons.study', { id }));
const jobs = computed(() => station.jobs.filter(({ kind }) => kind === 'study' || kind === 'report'));
const summary = computed(() => TOPICS.summary({ comparison }, t)[0]);
const sections = computed(() => TOPICS[topic.value]({ comparison, analysis: analysis.value, study: study.value }, t));

function isNarrow({ blocks: [first] }: Section): boolean {
  return (
    (first.kind === 'figure' || first.kind === 'confusions') && entrantsOf(comparison).length <= MAX_ENTRANTS_BESIDE
  );
}

function save(extension: ReportExtension): Promise<void> {
  return saveAs(t('compare.save'), { extension, name: `comparison-${id}` }, async (path) => {
    const files = await call('comparisons.saveReport', { id, path, language: language.value, aim: aim.value });
    return files.length > 1 ? `${files[0]} …` : files[0];
  });
}

function makeModel(): void {
  const { recipe, split, tuning } = comparison.settings;
  pipeline.settings = structuredClone({ recipe, split, tuning, aim: aim.value });
  goTo('models');
}
</script>

<template>
  <SectionPanel class="summary" :section="summary" :comparison="comparison">
    <div class="row">
      <h1 class="grow">{{ t('compare.heading', { id }) }}</h1>
      <ElPopconfirm :title="t('compare.deleteQuestion')" width="240" @confirm="call('comparisons.delete', { id })">
        <template #reference
          ><ElButton text>{{ t('compare.delete') }}</ElButton></template
        >
      </ElPopconfirm>
      <ElButton @click="save('html')">{{ t('compare.save') }}</ElButton>
      <ElDropdown trigger="click" @command="save">
        <ElButton>{{ t('compare.formats') }}</ElButton>
        <template #dropdown>
          <ElDropdownMenu>
            <ElDropdownItem v-for="extension in REPORT_EXTENSIONS" :key="extension" :command="extension">
              {{ t(`compare.format.${extension}`) }}
            </ElDropdownItem>
          </ElDropdownMenu>
        </template>
      </ElDropdown>
      <ElButton @click="makeModel">{{ t('compare.toModel') }}</ElButton>
    </div>
  </SectionPanel>
  <ElTabs v-model="topic">
    <ElTabPane v-for="name in TABS" :key="name" :name="name" :label="t(`topic.${name}`)" />
  </ElTabs>
  <JobProgress v-for="job in jobs" :key="job.kind" :job="job" />
  <section v-if="topic === 'plant'" class="panel">
    <div class="form aim"><AimFields v-model="aim" /></div>
  </section>
  <LaterColumn class="sections"
    ><div class="pair">
      <SectionPanel
        v-for="section in sections"
        :key="section.title"
        :class="{ wide: !isNarrow(section) }"
        :section="section"
        :comparison="comparison"
        @open-cell="(entrant, truth, called) => (cell = { entrant, truth: CLASSES[truth], called: CLASSES[called] })"
      /></div
  ></LaterColumn>
  <CellDialog v-if="cell" :comparison="comparison" :cell="cell" @close="cell = undefined" />
</template>

<style scoped>
.sections {
  flex: none;
}
.summary {
  gap: 8px;
}
.summary :deep(.facts) {
  grid-template-columns: repeat(2, max-content auto);
}
.el-tabs {
  flex: none;
  padding-inline: 14px;
}
.el-tabs :deep(.el-tabs__header) {
  margin: 0;
}
.pair {
  align-content: start;
  /* So that the page does not jump while a tab's figures are fetched. */
  min-height: 60vh;
}
.pair :deep(.chart) {
  height: clamp(300px, 36vh, 420px);
}
.wide {
  grid-column: 1 / -1;
}
.aim {
  grid-template-columns: max-content 240px repeat(2, max-content 110px);
}
</style>
