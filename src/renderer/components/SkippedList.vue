<script setup lang="ts">
import type { Skipped } from '#shared/contract/dataset.ts';
import { t, tProblem } from '../app/i18n.ts';
import FactList from './FactList.vue';

const MOST_SHOWN = 500;

defineProps<{ skipped: Skipped[] }>();
</script>

<template>
  <template v-if="skipped.length > 0">
    <h2>{{ t('app.skipped', { count: skipped.length }) }}</h2>
    <FactList
      class="skipped"
      :facts="skipped.slice(0, MOST_SHOWN).map(({ file, problem }) => [file, tProblem(problem)])"
    />
    <p v-if="skipped.length > MOST_SHOWN" class="muted">
      {{ t('app.andMore', { count: skipped.length - MOST_SHOWN }) }}
    </p>
  </template>
</template>

<style scoped>
.skipped {
  grid-template-columns: fit-content(50%) minmax(0, 1fr);
  max-height: 260px;
  overflow-y: auto;
  overflow-wrap: anywhere;
}
</style>
