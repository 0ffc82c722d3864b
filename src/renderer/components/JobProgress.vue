<script setup lang="ts">
import { ElButton, ElProgress } from 'element-plus';
import { computed } from 'vue';
import type { Job } from '#shared/contract/project.ts';
import { call } from '../app/host.ts';
import { t } from '../app/i18n.ts';

const { job } = defineProps<{ job: Job }>();

const timeLeft = computed(() => {
  if (job.secondsLeft === undefined) return '';
  return job.secondsLeft < 100
    ? t('app.secondsLeft', { seconds: Math.ceil(job.secondsLeft) })
    : t('app.minutesLeft', { minutes: Math.round(job.secondsLeft / 60) });
});
</script>

<template>
  <section class="panel">
    <div class="row">
      <h2>{{ t(`job.${job.kind}`) }}</h2>
      <ElProgress class="grow" :percentage="Math.floor(100 * job.doneShare)" :stroke-width="8" />
      <span class="muted">{{ timeLeft }}</span>
      <ElButton @click="call('jobs.cancel', { kind: job.kind })">{{ t('app.cancel') }}</ElButton>
    </div>
  </section>
</template>
