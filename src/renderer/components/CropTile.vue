<script setup lang="ts">
import { computed } from 'vue';
import type { CropListing } from '#shared/dataset.ts';
import { t } from '../app/i18n.ts';
import { useStation } from '../app/station.ts';
import { LABEL_COLOURS } from '../app/verdicts.ts';
import PictureTile from './PictureTile.vue';

const { crop } = defineProps<{ crop: CropListing }>();
const station = useStation();
const suggestion = computed(() =>
  crop.suggestion ? t('dataset.maybe', { label: t(`label.${crop.suggestion}`) }) : '',
);
const isSuggested = computed(() => crop.label === 'unlabelled' && crop.suggestion !== null);
const remark = computed(() => {
  if (isSuggested.value) return t('dataset.modelMark');
  return suggestion.value || (crop.part ? t(`part.${crop.part}`) : '');
});
const mark = computed(() =>
  [crop.alikeGroup && `≈ ${crop.alikeGroup}`, crop.simulated && t('dataset.simulatedMark')].filter(Boolean).join(' '),
);
</script>

<template>
  <PictureTile
    :class="{ suggested: isSuggested }"
    :style="{ '--tint': LABEL_COLOURS[crop.label] }"
    :source="station.pictureUrl('crop', crop.id)"
    :caption="isSuggested ? suggestion : t(`label.${crop.label}`)"
    :remark="remark"
    :mark="mark"
  />
</template>

<style scoped>
.suggested {
  font-style: italic;
}
</style>
