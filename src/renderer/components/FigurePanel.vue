<script setup lang="ts">
import type { Figure } from '#shared/presentation/charts.ts';
import ChartCanvas from './ChartCanvas.vue';

defineProps<{ figure: Figure }>();
</script>

<template>
  <section class="panel">
    <h2>{{ figure.title }}</h2>
    <ChartCanvas :figure="figure" />
  </section>
</template>
