<script setup lang="ts">
import { ElRadioButton, ElRadioGroup } from 'element-plus';
import { ref } from 'vue';
import { call } from '../app/host.ts';
import { t } from '../app/i18n.ts';
import { useLoaded, useStation } from '../app/station.ts';
import CropTile from '../components/CropTile.vue';
import PictureTile from '../components/PictureTile.vue';

const SHOWN_COUNT = 40;

const station = useStation();
const showing = ref<'latest' | 'setAside'>('latest');
const latest = useLoaded('dataset', () => call('dataset.list', { capturedOnly: true, count: SHOWN_COUNT }));
const setAside = useLoaded('dataset', () => call('dataset.setAside', { count: SHOWN_COUNT }));
</script>

<template>
  <section class="panel">
    <ElRadioGroup v-model="showing" size="small">
      <ElRadioButton value="latest">{{ t('capture.latest') }}</ElRadioButton>
      <ElRadioButton value="setAside">{{ t('capture.setAside') }}</ElRadioButton>
    </ElRadioGroup>
    <div v-if="showing === 'latest'" class="strip" role="list">
      <CropTile v-for="crop in latest?.crops" :key="crop.id" role="listitem" :crop="crop" />
      <p v-if="latest?.total === 0" class="muted">{{ t('capture.nothingYet') }}</p>
    </div>
    <div v-else class="strip" role="list">
      <PictureTile
        v-for="{ id, reason } in setAside"
        :key="id"
        role="listitem"
        :source="station.pictureUrl('set-aside', id)"
        :caption="t(`setAside.${reason}`)"
      />
      <p v-if="setAside?.length === 0" class="muted">{{ t('capture.nothingSetAside') }}</p>
    </div>
  </section>
</template>

<style scoped>
.panel {
  gap: 8px;
  padding-block: 8px 2px;
}
.strip {
  display: flex;
  align-items: start;
  gap: 6px;
  height: 112px;
  overflow-x: auto;
}
.strip > span {
  flex: 0 0 80px;
}
p {
  margin: auto;
}
</style>
