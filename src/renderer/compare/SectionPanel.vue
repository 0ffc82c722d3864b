<script setup lang="ts">
import { ElAlert, ElButton } from 'element-plus';
import { computed } from 'vue';
import { markedIfSimulated } from '#shared/presentation/cautions.ts';
import type { NamedFigure } from '#shared/presentation/charts.ts';
import type { Section } from '#shared/presentation/sections.ts';
import type { Comparison } from '#shared/results.ts';
import { call } from '../app/host.ts';
import { t } from '../app/i18n.ts';
import { saveAs } from '../app/paths.ts';
import ChartCanvas from '../components/ChartCanvas.vue';
import DataTable from '../components/DataTable.vue';
import FactList from '../components/FactList.vue';
import InspectableTile from '../dataset/InspectableTile.vue';

const { section, comparison } = defineProps<{ section: Section; comparison: Comparison }>();
const emit = defineEmits<{ openCell: [entrant: number, truth: number, called: number] }>();

const figure = computed(() => section.blocks.find((block) => block.kind === 'figure')?.figure);
// Chart.js writes into what it draws, and the figure must stay plain data to be saved.
const drawn = computed(() => structuredClone(figure.value));

function saveChart(shown: NamedFigure): Promise<void> {
  return saveAs(
    t('compare.saveChart'),
    { extension: 'png', name: `comparison-${comparison.id}-${shown.name}` },
    (path) => call('charts.save', { path, figure: markedIfSimulated(shown, comparison, t) }),
  );
}
</script>

<template>
  <section class="panel">
    <slot>
      <div class="row">
        <h2 class="grow">{{ section.title }}</h2>
        <ElButton v-if="figure" text size="small" @click="saveChart(figure)">{{ t('compare.saveChart') }}</ElButton>
      </div>
    </slot>
    <template v-for="(block, index) in section.blocks" :key="index">
      <template v-if="block.kind === 'text'">
        <ElAlert v-if="block.tone === 'caution'" type="warning" :closable="false" :title="block.text" />
        <p v-else :class="`text-${block.tone}`">{{ block.text }}</p>
      </template>
      <FactList v-else-if="block.kind === 'facts'" :facts="block.facts" />
      <DataTable v-else-if="block.kind === 'table'" :table="block.table" />
      <ChartCanvas v-else-if="block.kind === 'figure'" :figure="drawn ?? block.figure" />
      <template v-else-if="block.kind === 'confusions'">
        <div class="confusions">
          <DataTable
            v-for="(table, entrant) in block.tables"
            :key="entrant"
            :table="table"
            @open="(truth, called) => emit('openCell', entrant, truth, called)"
          />
        </div>
        <p class="muted">{{ t('compare.openCell') }}</p>
      </template>
      <div v-else class="example-crops">
        <InspectableTile v-for="{ id, caption } in block.crops" :id="id" :key="id" :caption="caption" />
      </div>
    </template>
  </section>
</template>

<style scoped>
.confusions {
  gap: 14px;
  font-size: 12px;
}
</style>
