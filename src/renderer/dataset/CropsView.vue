<script setup lang="ts">
import { onMounted, onUnmounted } from 'vue';
import type { DatasetSummary } from '#shared/dataset.ts';
import { t } from '../app/i18n.ts';
import EmptyState from '../components/EmptyState.vue';
import CropGrid from './CropGrid.vue';
import FilterBar from './FilterBar.vue';
import { useDataset } from './store.ts';

defineProps<{ summary: DatasetSummary }>();
const dataset = useDataset();
onMounted(() => (dataset.isGridShown = true));
onUnmounted(() => (dataset.isGridShown = false));
</script>

<template>
  <section class="panel crops">
    <FilterBar :summary="summary" />
    <p v-if="dataset.filter.concern" class="muted">{{ t(`concernHint.${dataset.filter.concern}`) }}</p>
    <EmptyState v-if="dataset.found?.length === 0" class="grow" :text="t('dataset.noMatch')" />
    <CropGrid v-else />
    <p class="muted" :style="{ visibility: dataset.found ? 'visible' : 'hidden' }">
      {{ t('dataset.shown', { shown: dataset.ids.length, selected: dataset.selected.size }) }}
    </p>
  </section>
</template>

<style scoped>
.crops {
  flex: 1;
  gap: 4px;
  min-height: 0;
  padding: 8px 8px 4px;
}
p {
  padding-inline: 4px;
  font-size: 12px;
}
</style>
