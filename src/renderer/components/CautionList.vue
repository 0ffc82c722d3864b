<script setup lang="ts">
import { ElAlert } from 'element-plus';
import type { Caution } from '#shared/presentation/cautions.ts';
import { t } from '../app/i18n.ts';

defineProps<{ cautions: Caution[] }>();
</script>

<template>
  <ElAlert v-for="{ key, values } in cautions" :key="key" type="warning" :closable="false" :title="t(key, values)" />
</template>
