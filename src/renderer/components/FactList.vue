<script setup lang="ts">
defineProps<{ facts: [name: string, value: string][] }>();
</script>

<template>
  <dl class="facts">
    <template v-for="[name, value] in facts" :key="name">
      <dt>{{ name }}</dt>
      <dd>{{ value }}</dd>
    </template>
  </dl>
</template>
