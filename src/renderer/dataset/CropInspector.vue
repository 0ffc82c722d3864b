<script setup lang="ts">
import { onMounted, onUnmounted } from 'vue';
import type { Label } from '#shared/dataset.ts';
import { localTime } from '#shared/presentation/numbers.ts';
import { call } from '../app/host.ts';
import { t } from '../app/i18n.ts';
import { useLoaded, useStation } from '../app/station.ts';
import AppDialog from '../components/AppDialog.vue';
import FactList from '../components/FactList.vue';
import FigurePanel from '../components/FigurePanel.vue';
import GreyPicture from '../components/GreyPicture.vue';
import HogGlyphs from './HogGlyphs.vue';
import { allFacts } from './facts.ts';
import { histogramFigure } from './figures.ts';
import { LABEL_OF_KEY } from './label-keys.ts';
import LabelButtons from './LabelButtons.vue';

const { id } = defineProps<{ id: number }>();
defineEmits<{ close: [] }>();
const station = useStation();
const crop = useLoaded('dataset', () => call('dataset.details', { id }));
const view = useLoaded('dataset', () => call('dataset.methodView', { id }));

const relabel = (label: Label): Promise<number> => call('dataset.relabel', { ids: [id], label });

// The screen's own keys rest while a dialog is open.
function onKey({ code }: KeyboardEvent): void {
  const label = LABEL_OF_KEY.get(code);
  if (label) void relabel(label);
}
onMounted(() => window.addEventListener('keydown', onKey));
onUnmounted(() => window.removeEventListener('keydown', onKey));
</script>

<template>
  <AppDialog :title="t('dataset.crop', { id })" :width-px="1180" @close="$emit('close')">
    <div v-if="crop && view" class="inspector">
      <div class="column">
        <div class="pictures">
          <figure v-if="crop.hasOverview">
            <img :src="station.pictureUrl('overview', id)" alt="" />
            <figcaption>{{ t('dataset.wholeLump') }}</figcaption>
          </figure>
          <figure>
            <img :src="station.pictureUrl('crop', id)" alt="" />
            <figcaption>{{ t('inspect.crop') }}</figcaption>
          </figure>
          <figure v-for="name in ['filtered', 'glyphs', 'lbpImage'] as const" :key="name">
            <HogGlyphs v-if="name === 'glyphs'" :glyphs="view.glyphs" :aria-label="t('inspect.glyphs')" />
            <GreyPicture v-else :levels="view[name]" :label="t(`inspect.${name}`)" />
            <figcaption>{{ t(`inspect.${name}`) }}</figcaption>
          </figure>
        </div>
        <div class="pair">
          <FigurePanel :figure="histogramFigure(t('inspect.hog'), view.hog)" />
          <FigurePanel :figure="histogramFigure(t('inspect.lbp'), view.lbp)" />
        </div>
      </div>
      <div class="column about">
        <LabelButtons :current="crop.label" @choose="relabel" />
        <FactList :facts="allFacts(crop)" />
        <h2>{{ t('inspect.history') }}</h2>
        <ol>
          <li v-for="({ label, origin, createdAt }, at) in crop.history.toReversed()" :key="at">
            <span class="muted">{{ localTime(createdAt) }}</span>
            {{ t(`origin.${origin}`, { label: t(`label.${label}`) }) }}
          </li>
        </ol>
      </div>
    </div>
  </AppDialog>
</template>

<style scoped>
.inspector {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 290px;
  gap: 16px;
}
.pair :deep(.chart) {
  height: clamp(140px, 100vh - 500px, 320px);
}

.about {
  max-height: min(540px, 100vh - 200px);
  font-size: 13px;
}
.pictures {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: 10px;
}
figure,
ol {
  margin: 0;
  padding: 0;
  list-style: none;
}
figure > :first-child {
  display: block;
  width: 100%;
  aspect-ratio: 1;
  border-radius: 4px;
  background: #000;
  object-fit: contain;
}
li > span {
  margin-right: 6px;
}
figcaption {
  margin-top: 4px;
  color: var(--muted);
  font-size: 12px;
}
</style>
