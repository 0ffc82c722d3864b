<script setup lang="ts">
defineProps<{ source: string; caption: string; remark?: string; mark?: string }>();
</script>

<template>
  <span class="tile">
    <img :src="source" alt="" loading="lazy" draggable="false" />
    <span v-if="mark" class="mark">{{ mark }}</span>
    <span class="caption">
      {{ caption }}<span class="muted">{{ remark }}</span>
    </span>
  </span>
</template>

<style scoped>
.tile {
  position: relative;
  display: block;
  overflow: hidden;
  border-radius: 4px;
  background: var(--raised);
  font-size: 11px;
  user-select: none;
}
img {
  display: block;
  width: 100%;
  aspect-ratio: 1;
  background: #000;
  object-fit: contain;
}
.caption {
  display: flex;
  justify-content: space-between;
  padding: 2px 6px;
  color: var(--tint, var(--text));
  white-space: nowrap;
}
.mark {
  position: absolute;
  top: 3px;
  right: 3px;
  padding: 0 4px;
  border-radius: 3px;
  background: #000a;
  color: var(--warning);
}
</style>
