<script setup lang="ts">
import { ElButton } from 'element-plus';
import { t } from '../app/i18n.ts';
import { goTo } from '../app/navigation.ts';
import { useSummary } from '../app/station.ts';
import EmptyState from './EmptyState.vue';

/** `text` says what to do once there are crops of both classes. */
defineProps<{ text: string }>();
const dataset = useSummary();
</script>

<template>
  <EmptyState v-if="dataset.summary?.labels.coal && dataset.summary.labels.gangue" :text="text" />
  <EmptyState v-else :text="t('compare.needsCrops')">
    <ElButton type="primary" @click="goTo('dataset')">{{ t('compare.goToDataset') }}</ElButton>
  </EmptyState>
</template>
