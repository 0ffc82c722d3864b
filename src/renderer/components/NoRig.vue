<script setup lang="ts">
import { ElButton } from 'element-plus';
import { t } from '../app/i18n.ts';
import { goTo } from '../app/navigation.ts';
import EmptyState from './EmptyState.vue';
</script>

<template>
  <EmptyState :text="t('rig.none')">
    <ElButton type="primary" @click="goTo('rig')">{{ t('screen.rig') }}</ElButton>
  </EmptyState>
</template>
