<script setup lang="ts">
import { ref } from 'vue';
import { t } from '../app/i18n.ts';
import { useStation } from '../app/station.ts';
import PictureTile from '../components/PictureTile.vue';
import CropInspector from './CropInspector.vue';

/** A crop that a model got wrong is often labelled wrongly, so it opens where it stands. */
defineProps<{ id: number; caption: string; remark?: string }>();
const station = useStation();
const isOpen = ref(false);
</script>

<template>
  <button :title="t('dataset.inspect')" @click="isOpen = true">
    <PictureTile :source="station.pictureUrl('crop', id)" :caption="caption" :remark="remark" />
  </button>
  <CropInspector v-if="isOpen" :id="id" @close="isOpen = false" />
</template>

<style scoped>
button {
  min-width: 0;
  border-radius: 4px;
}

button:hover {
  box-shadow: 0 0 0 2px var(--accent);
}
</style>
