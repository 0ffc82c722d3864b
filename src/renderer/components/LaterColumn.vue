<script setup lang="ts">
import { onMounted, ref } from 'vue';

// Filled in a task of its own, so that several columns of fields do not hold up the screen together.
const isDue = ref(false);
onMounted(() => setTimeout(() => (isDue.value = true)));
</script>

<template>
  <div class="column"><slot v-if="isDue" /></div>
</template>
