<script setup lang="ts">
import { ElButton, ElDialog } from 'element-plus';
import { t } from '../app/i18n.ts';

/** Open for as long as it is rendered. The `actions` slot holds the buttons that follow the one that closes it. */
const { closeText } = defineProps<{ title: string; widthPx: number; closeText?: string }>();
defineEmits<{ close: [] }>();
</script>

<template>
  <ElDialog model-value :title="title" :width="widthPx" align-center append-to-body @close="$emit('close')">
    <slot />
    <template #footer>
      <div class="row">
        <ElButton @click="$emit('close')">{{ closeText ?? t('app.close') }}</ElButton>
        <slot name="actions" />
      </div>
    </template>
  </ElDialog>
</template>
