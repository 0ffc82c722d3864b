<script setup lang="ts">
import { ElButton, ElInput, ElOption, ElRadioButton, ElRadioGroup, ElSelect, ElSelectV2 } from 'element-plus';
import { computed, ref } from 'vue';
import { sum } from '#shared/arithmetic.ts';
import { type DatasetSummary, type Label, LABELS, PARTS } from '#shared/dataset.ts';
import { CONCERNS, CROP_ORDERS } from '#shared/dataset-views.ts';
import { localTime } from '#shared/presentation/numbers.ts';
import { call } from '../app/host.ts';
import { t } from '../app/i18n.ts';
import { oneAtATime } from '../app/one-at-a-time.ts';
import { useLoaded } from '../app/station.ts';
import { useDataset } from './store.ts';

const { summary } = defineProps<{ summary: DatasetSummary }>();
const dataset = useDataset();
const total = computed(() => sum(Object.values(summary.labels)));
const labels = computed(() =>
  LABELS.filter((label, index) => index < 2 || summary.labels[label] || dataset.filter.label === label),
);
const shelf = computed({
  get: () => (dataset.filter.binned ? 'bin' : (dataset.filter.label ?? 'all')),
  set: (value: Label | 'all' | 'bin') =>
    dataset.narrow({ label: value === 'all' || value === 'bin' ? undefined : value, binned: value === 'bin' }),
});

const LISTED = ['batchId', 'profileId', 'fromDay', 'toDay', 'part'] as const;
const isNarrowed = computed(() => [...LISTED, 'lump' as const].some((name) => dataset.filter[name]));
const wasOpened = ref(false);
const isOpen = computed(() => wasOpened.value || isNarrowed.value);
const loadChoices = oneAtATime(() => call('dataset.filterChoices'));
const choices = useLoaded('dataset', () => (isOpen.value ? loadChoices() : undefined), isOpen);
const options = computed(() => {
  const { batches = [], profiles = [], days = [] } = choices.value ?? {};
  const dayOptions = days.map((day) => ({ value: day, label: day }));
  return {
    batchId: batches.map(({ id, notes, createdAt }) => ({ value: id, label: `${localTime(createdAt)} ${notes}` })),
    profileId: profiles.map(({ id, name }) => ({ value: id, label: name })),
    fromDay: dayOptions,
    toDay: dayOptions,
    part: summary.split ? PARTS.map((part) => ({ value: part, label: t(`part.${part}`) })) : [],
  };
});

function toggle(): void {
  const { label, binned, concern } = dataset.filter;
  wasOpened.value = !isOpen.value;
  if (isNarrowed.value) dataset.filter = { label, binned, concern };
}
</script>

<template>
  <div class="row bar">
    <ElRadioGroup v-model="shelf" size="small">
      <ElRadioButton value="all">{{ t('dataset.all') }} {{ total }}</ElRadioButton>
      <ElRadioButton v-for="label in labels" :key="label" :value="label">
        {{ t(`label.${label}`) }} {{ summary.labels[label] }}
      </ElRadioButton>
      <ElRadioButton v-if="summary.binned || shelf === 'bin'" value="bin">
        {{ t('dataset.bin') }} {{ summary.binned }}
      </ElRadioButton>
    </ElRadioGroup>
    <span class="grow" />
    <ElSelect
      :model-value="dataset.filter.concern"
      size="small"
      clearable
      :placeholder="t('filter.concern')"
      :aria-label="t('filter.concern')"
      @update:model-value="dataset.narrow({ concern: $event })"
    >
      <ElOption v-for="concern in CONCERNS" :key="concern" :value="concern" :label="t(`concern.${concern}`)" />
    </ElSelect>
    <ElSelect v-model="dataset.order" size="small" :aria-label="t('filter.order')">
      <ElOption v-for="order in CROP_ORDERS" :key="order" :value="order" :label="t(`order.${order}`)" />
    </ElSelect>
    <ElButton size="small" :aria-expanded="isOpen" @click="toggle">
      {{ t(isNarrowed ? 'filter.clear' : 'filter.more') }}
    </ElButton>
  </div>
  <div v-if="isOpen" class="more">
    <ElSelectV2
      v-for="name in LISTED"
      :key="name"
      :model-value="dataset.filter[name]"
      :options="options[name]"
      :fit-input-width="name === 'batchId' ? 460 : true"
      size="small"
      clearable
      :placeholder="t(`filter.${name}`)"
      :aria-label="t(`filter.${name}`)"
      @update:model-value="dataset.narrow({ [name]: $event })"
    />
    <ElInput
      :model-value="dataset.filter.lump"
      size="small"
      clearable
      :placeholder="t('dataset.lump')"
      :aria-label="t('dataset.lump')"
      @update:model-value="dataset.narrow({ lump: $event })"
    />
  </div>
</template>

<style scoped>
.bar {
  flex-wrap: wrap;
  padding: 2px 4px;
}
.bar > .el-select {
  width: 156px;
}
.more {
  display: grid;
  grid-template-columns: minmax(0, 2fr) repeat(5, minmax(0, 1fr));
  gap: 8px;
  padding: 2px 4px;
}
</style>
