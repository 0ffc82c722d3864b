<script setup lang="ts">
import { ElButton, ElPagination, ElRadioButton, ElRadioGroup } from 'element-plus';
import { computed } from 'vue';
import { LABELS, PARTS } from '#shared/dataset.ts';
import { t } from '../app/i18n.ts';
import { goTo } from '../app/navigation.ts';
import { useStation, useSummary } from '../app/station.ts';
import CropTile from '../components/CropTile.vue';
import EmptyState from '../components/EmptyState.vue';
import JobProgress from '../components/JobProgress.vue';
import ImportButton from './ImportButton.vue';
import SelectionPanel from './SelectionPanel.vue';
import SplitPanel from './SplitPanel.vue';
import { PAGE_SIZE, useDataset } from './store.ts';

const station = useStation();
const dataset = useDataset();
const counted = useSummary();
const importing = computed(() => station.job('import'));
const counts = computed(() => counted.summary?.labels);
const total = computed(() => Object.values(counts.value ?? {}).reduce((sum, crops) => sum + crops, 0));
const labels = computed(() =>
  LABELS.filter((label, index) => index < 2 || counts.value?.[label] || dataset.label === label),
);
</script>

<template>
  <div v-if="counted.summary" class="screen side-right">
    <div class="column">
      <div class="row filters">
        <ImportButton />
        <span class="grow" />
        <ElRadioGroup v-model="dataset.label">
          <ElRadioButton value="all">{{ t('dataset.all') }} {{ total }}</ElRadioButton>
          <ElRadioButton v-for="label in labels" :key="label" :value="label">
            {{ t(`label.${label}`) }} {{ counts?.[label] }}
          </ElRadioButton>
        </ElRadioGroup>
        <ElRadioGroup v-if="counted.summary.split" v-model="dataset.part">
          <ElRadioButton value="all">{{ t('dataset.all') }}</ElRadioButton>
          <ElRadioButton v-for="part in PARTS" :key="part" :value="part">{{ t(`part.${part}`) }}</ElRadioButton>
        </ElRadioGroup>
      </div>
      <JobProgress v-if="importing" :job="importing" />
      <section class="panel crops">
        <EmptyState v-if="total === 0" :text="t('dataset.empty')">
          <ElButton @click="goTo('capture')">{{ t('screen.capture') }}</ElButton>
        </EmptyState>
        <EmptyState v-else-if="dataset.listing?.total === 0" :text="t('dataset.noMatch')" />
        <div
          v-else
          :key="dataset.page"
          class="grid grow"
          role="listbox"
          aria-multiselectable="true"
          :aria-label="t('dataset.crops')"
        >
          <button
            v-for="crop in dataset.listing?.crops"
            :key="crop.id"
            role="option"
            :aria-selected="dataset.selectedIds.includes(crop.id)"
            @click="dataset.select(crop.id, $event)"
          >
            <CropTile :crop="crop" />
          </button>
        </div>
        <ElPagination
          v-model:current-page="dataset.page"
          size="small"
          layout="->, total, prev, pager, next"
          hide-on-single-page
          :page-size="PAGE_SIZE"
          :total="dataset.listing?.total ?? 0"
        />
      </section>
    </div>
    <div class="column">
      <SplitPanel :summary="counted.summary" />
      <SelectionPanel v-if="total > 0" />
    </div>
  </div>
</template>

<style scoped>
.filters {
  flex-wrap: wrap;
}
.crops {
  flex: 1;
  gap: 4px;
  min-height: 0;
  padding: 8px;
}
.grid {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(100px, 1fr));
  align-content: start;
  gap: 8px;
  padding: 4px;
  overflow-y: auto;
}
.grid button[aria-selected='true'] {
  border-radius: 4px;
  box-shadow: 0 0 0 3px var(--accent);
}
</style>
