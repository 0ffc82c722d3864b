<script setup lang="ts">
import { ElButton } from 'element-plus';
import { shallowRef } from 'vue';
import type { ModelHelp } from '#shared/dataset-views.ts';
import { call } from '../app/host.ts';
import { t } from '../app/i18n.ts';
import { useStation } from '../app/station.ts';
import { usePipelineSettings } from '../components/pipeline-settings.ts';
import { useDataset } from './store.ts';

const station = useStation();
const dataset = useDataset();
const pipeline = usePipelineSettings();
const help = shallowRef<ModelHelp>();

async function ask(): Promise<void> {
  help.value = await call('dataset.suggest', { source: pipeline.settings.split.source });
  const { coal, gangue } = help.value.suggested;
  dataset.showOnly({ concern: coal + gangue > 0 ? 'suggested' : 'doubted' });
}
</script>

<template>
  <section class="panel">
    <h2>{{ t('help.title') }}</h2>
    <p class="muted">
      {{
        help
          ? t('help.result', { ...help.suggested, fitted: help.fitted, percent: Math.round(100 * help.agreedShare) })
          : t('help.hint')
      }}
    </p>
    <ElButton :disabled="!!station.job('suggest')" @click="ask">{{ t('help.ask') }}</ElButton>
  </section>
</template>
