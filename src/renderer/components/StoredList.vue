<script setup lang="ts">
import { localTime } from '#shared/presentation/numbers.ts';

defineProps<{ title: string; entries: { id: number; heading: string; detail: string; createdAt: string }[] }>();
const chosenId = defineModel<number>();
</script>

<template>
  <section v-if="entries.length > 0" class="panel">
    <h2>{{ title }}</h2>
    <button v-for="entry in entries" :key="entry.id" :aria-current="entry.id === chosenId" @click="chosenId = entry.id">
      <span class="row">
        <strong class="grow">{{ entry.heading }}</strong>
        <span class="muted">{{ localTime(entry.createdAt) }}</span>
      </span>
      <span class="muted">{{ entry.detail }}</span>
    </button>
  </section>
</template>

<style scoped>
.panel {
  gap: 4px;
}
button {
  margin: 0 -6px;
  padding: 6px 10px;
  border-radius: 4px;
  text-align: left;
}
button:hover,
button[aria-current='true'] {
  background: var(--raised);
}
button[aria-current='true'] {
  box-shadow: inset 3px 0 var(--accent);
}
</style>
