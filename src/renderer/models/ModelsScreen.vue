<script setup lang="ts">
import { ElButton, ElOption, ElSelect } from 'element-plus';
import { computed } from 'vue';
import { METHOD_NAMES, METHODS } from '#shared/experiment.ts';
import { percent } from '#shared/presentation/numbers.ts';
import { t } from '../app/i18n.ts';
import { useStation } from '../app/station.ts';
import JobProgress from '../components/JobProgress.vue';
import NextStep from '../components/NextStep.vue';
import PipelineFields from '../components/PipelineFields.vue';
import StoredList from '../components/StoredList.vue';
import ModelView from './ModelView.vue';
import ServicePanel from './ServicePanel.vue';
import { useModels } from './store.ts';

const station = useStation();
const models = useModels();
const job = computed(() => station.job('train'));
const entries = computed(() =>
  (models.all ?? []).map(({ id, card: { createdAt, settings, result } }) => ({
    id,
    createdAt,
    heading: t('models.heading', { id }) + (id === models.inServiceId ? ` · ${t('models.inService')}` : ''),
    detail: t('models.entry', { method: METHOD_NAMES[settings.method], accuracy: percent(result.testAccuracy) }),
  })),
);
</script>

<template>
  <!-- A file dropped beside the model would otherwise replace the page. -->
  <div class="screen side-left" @dragover.prevent @drop.prevent>
    <div class="column">
      <section class="panel">
        <h2>{{ t('models.new') }}</h2>
        <PipelineFields>
          <span>{{ t('result.method') }}</span>
          <ElSelect v-model="models.method" :aria-label="t('result.method')">
            <ElOption v-for="method in METHODS" :key="method" :value="method" :label="METHOD_NAMES[method]" />
          </ElSelect>
        </PipelineFields>
        <ElButton type="primary" size="large" :disabled="!!job" @click="models.train">{{ t('models.train') }}</ElButton>
      </section>
      <ServicePanel v-if="entries.length > 0" />
      <StoredList v-model="models.chosenId" :title="t('models.stored')" :entries="entries" />
    </div>
    <div class="column">
      <JobProgress v-if="job" :job="job" />
      <ModelView v-if="models.chosen" :key="models.chosen.id" :model="models.chosen" />
      <NextStep v-else-if="!job && models.all?.length === 0" :text="t('models.empty')" />
    </div>
  </div>
</template>
