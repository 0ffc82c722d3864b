<script setup lang="ts">
import type { DeviceView } from '../app/devices.ts';

defineProps<{ tone: DeviceView['tone'] }>();
</script>

<template>
  <i :class="tone" />
</template>

<style scoped>
i {
  flex: none;
  width: 8px;
  height: 8px;
  border-radius: 50%;
  background: var(--muted);
}
.good {
  background: var(--good);
}
.warning {
  background: var(--warning);
}
.danger {
  background: var(--danger);
  box-shadow: 0 0 6px var(--danger);
}
</style>
