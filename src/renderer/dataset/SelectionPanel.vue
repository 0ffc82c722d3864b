<script setup lang="ts">
import { ElButton } from 'element-plus';
import { computed } from 'vue';
import { showDone } from '../app/feedback.ts';
import { call } from '../app/host.ts';
import { t } from '../app/i18n.ts';
import { useKeys } from '../app/keys.ts';
import { useLoaded, useStation } from '../app/station.ts';
import FactList from '../components/FactList.vue';
import { mainFacts } from './facts.ts';
import LabelButtons from './LabelButtons.vue';
import { LABEL_OF_KEY } from './label-keys.ts';
import { useDataset } from './store.ts';

const ACTIONS = ['accept', 'merge', 'mergeAlike', 'separate', 'notAlike', 'bin', 'restore'] as const;
type Action = (typeof ACTIONS)[number];
const KEYS: Record<Action, string> = {
  accept: 'A',
  merge: 'M',
  mergeAlike: 'M',
  separate: 'S',
  notAlike: 'N',
  bin: 'Del',
  restore: 'R',
};

const station = useStation();
const dataset = useDataset();
const onlyId = computed(() => (dataset.selected.size === 1 ? [...dataset.selected][0] : undefined));
const crop = useLoaded(
  'dataset',
  () => (onlyId.value ? call('dataset.details', { id: onlyId.value }) : undefined),
  onlyId,
);

const actions = computed(() => {
  const { binned, concern, label } = dataset.filter;
  const isMany = dataset.selected.size > 1;
  const isReviewingAlike = concern === 'alike' || concern === 'conflict';
  const offered: Record<Action, unknown> = {
    accept: isMany
      ? concern === 'suggested' || label === 'unlabelled'
      : crop.value?.label === 'unlabelled' && crop.value.suggestion,
    merge: isMany && !isReviewingAlike,
    mergeAlike: isMany && isReviewingAlike,
    separate: isMany || crop.value?.lump,
    notAlike: isMany ? isReviewingAlike : crop.value?.alikeGroup,
    bin: !binned,
    restore: binned,
  };
  return ACTIONS.filter((action) => dataset.selected.size > 0 && offered[action]);
});

async function act(action: Action): Promise<void> {
  const crops = await dataset.edit(action);
  // The other edits show in the grid.
  if (action === 'merge' || action === 'separate') showDone(t('edit.described', { what: t(`edit.${action}`), crops }));
}

const keys: Record<string, () => unknown> = { 'Ctrl+KeyA': dataset.selectAll };
for (const [code, label] of LABEL_OF_KEY) keys[code] = () => dataset.relabel(label);
for (const key of Object.values(KEYS)) {
  keys[key === KEYS.bin ? 'Delete' : `Key${key}`] = () => {
    // Accepting does not wait for the crop's details, so that its key can be pressed in quick succession.
    const action = [...actions.value, 'accept' as const].find((offered) => KEYS[offered] === key);
    return action && act(action);
  };
}
useKeys(keys);
</script>

<template>
  <section class="panel">
    <p v-if="dataset.selected.size === 0" class="muted">{{ t('dataset.selectHint') }}</p>
    <template v-else>
      <h2>
        {{ onlyId ? t('dataset.crop', { id: onlyId }) : t('dataset.selected', { count: dataset.selected.size }) }}
      </h2>
      <LabelButtons :current="crop?.label" @choose="dataset.relabel" />
      <div class="row actions">
        <ElButton
          v-for="action in actions"
          :key="action"
          size="small"
          :title="t(`editHint.${action}`)"
          @click="act(action)"
        >
          {{ t(`edit.${action}`) }}<kbd>{{ KEYS[action] }}</kbd>
        </ElButton>
      </div>
      <template v-if="crop">
        <div class="pair">
          <img :src="station.pictureUrl('crop', crop.id)" :alt="t('dataset.crop', { id: crop.id })" />
          <img v-if="crop.hasOverview" :src="station.pictureUrl('overview', crop.id)" :alt="t('dataset.wholeLump')" />
        </div>
        <FactList :facts="mainFacts(crop)" />
        <div class="row actions">
          <ElButton size="small" @click="dataset.inspectedId = crop.id">{{ t('dataset.inspect') }}</ElButton>
          <ElButton v-if="crop.lump" size="small" @click="dataset.showOnly({ lump: crop.lump })">
            {{ t('dataset.showLump') }}
          </ElButton>
        </div>
      </template>
    </template>
  </section>
</template>

<style scoped>
.actions {
  flex-wrap: wrap;
  gap: 6px;
}
img {
  width: 100%;
  aspect-ratio: 1;
  border-radius: 4px;
  background: #000;
  object-fit: contain;
}
</style>
