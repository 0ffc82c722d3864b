<script setup lang="ts">
import type { CropListing } from '#shared/dataset.ts';
import { t } from '../app/i18n.ts';
import { useStation } from '../app/station.ts';
import PictureTile from './PictureTile.vue';

defineProps<{ crop: CropListing }>();
const station = useStation();
</script>

<template>
  <PictureTile
    :class="crop.label"
    :source="station.pictureUrl('crop', crop.id)"
    :caption="t(`label.${crop.label}`)"
    :remark="crop.part ? t(`part.${crop.part}`) : ''"
    :mark="crop.simulated ? t('dataset.simulatedMark') : ''"
  />
</template>

<style scoped>
.coal {
  --tint: var(--coal);
}
.gangue {
  --tint: var(--gangue);
}
</style>
