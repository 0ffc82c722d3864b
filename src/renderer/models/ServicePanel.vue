<script setup lang="ts">
import { ElButton } from 'element-plus';
import { localTime } from '#shared/presentation/numbers.ts';
import { call } from '../app/host.ts';
import { t } from '../app/i18n.ts';
import { useModels } from './store.ts';

const models = useModels();
</script>

<template>
  <section class="panel" :aria-label="t('models.inService')">
    <h2>{{ t('models.inService') }}</h2>
    <p v-if="models.standing.length > 0">
      {{ t('models.serviceSince', { id: models.standing[0].modelId, time: localTime(models.standing[0].startedAt) }) }}
    </p>
    <p v-else class="muted">{{ t('models.noService') }}</p>
    <ElButton v-if="models.standing.length > 1" @click="call('models.rollBack')">
      {{ t('models.rollBack', { id: models.standing[1].modelId }) }}
    </ElButton>
  </section>
</template>
