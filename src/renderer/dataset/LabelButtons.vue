<script setup lang="ts">
import { ElButton } from 'element-plus';
import { type Label, LABELS } from '#shared/dataset.ts';
import { t } from '../app/i18n.ts';

defineProps<{ current?: Label }>();
defineEmits<{ choose: [label: Label] }>();
</script>

<template>
  <div class="row labels" role="group" :aria-label="t('edit.relabel')">
    <ElButton
      v-for="(label, index) in LABELS"
      :key="label"
      size="small"
      :type="label === current ? 'primary' : ''"
      @click="$emit('choose', label)"
    >
      {{ t(`label.${label}`) }}<kbd>{{ index + 1 }}</kbd>
    </ElButton>
  </div>
</template>

<style scoped>
.labels {
  flex-wrap: wrap;
  gap: 6px;
}
</style>
