<script setup lang="ts">
import { ElPagination } from 'element-plus';
import { computed, ref } from 'vue';
import type { ClassLabel } from '#shared/dataset.ts';
import { shownEntrants } from '#shared/presentation/entrants.ts';
import { outcomeCaption } from '#shared/presentation/plant.ts';
import type { Comparison } from '#shared/results.ts';
import { call } from '../app/host.ts';
import { t } from '../app/i18n.ts';
import { useLoaded } from '../app/station.ts';
import AppDialog from '../components/AppDialog.vue';
import InspectableTile from '../dataset/InspectableTile.vue';

export interface Cell {
  entrant: number;
  truth: ClassLabel;
  called: ClassLabel;
}

const CROPS_A_PAGE = 24;

const { comparison, cell } = defineProps<{ comparison: Comparison; cell: Cell }>();
defineEmits<{ close: [] }>();

const page = ref(1);
const crops = useLoaded('comparisons', () => call('comparisons.cell', { id: comparison.id, ...cell }));
const title = computed(() =>
  t('compare.cell', {
    name: shownEntrants(comparison, t)[cell.entrant].name,
    truth: t(`label.${cell.truth}`),
    called: t(`label.${cell.called}`).toLowerCase(),
    count: crops.value?.length ?? '…',
  }),
);
</script>

<template>
  <AppDialog :title="title" :width-px="1040" @close="$emit('close')">
    <div class="example-crops">
      <InspectableTile
        v-for="crop in crops?.slice((page - 1) * CROPS_A_PAGE, page * CROPS_A_PAGE)"
        :id="crop.id"
        :key="crop.id"
        :caption="outcomeCaption(crop, crop.times)"
      />
    </div>
    <div class="row">
      <p class="grow muted">{{ t(crops?.length === 0 ? 'errors.none' : 'compare.cellNote') }}</p>
      <ElPagination
        v-model:current-page="page"
        :total="crops?.length ?? 0"
        :page-size="CROPS_A_PAGE"
        layout="prev, pager, next"
        hide-on-single-page
      />
    </div>
  </AppDialog>
</template>
