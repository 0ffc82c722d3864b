<script setup lang="ts">
defineProps<{ text: string }>();
</script>

<template>
  <div class="empty">
    <p class="muted">{{ text }}</p>
    <div class="row"><slot /></div>
  </div>
</template>

<style scoped>
.empty {
  display: grid;
  place-content: center;
  justify-items: center;
  gap: 16px;
  height: 100%;
}
p {
  max-width: 440px;
  font-size: 15px;
  text-align: center;
}
</style>
