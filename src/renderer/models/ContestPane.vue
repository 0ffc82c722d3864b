<script setup lang="ts">
import { ElAlert, ElOption, ElSelect } from 'element-plus';
import { computed, ref, shallowRef, watch } from 'vue';
import type { ModelContest } from '#shared/model.ts';
import { percent } from '#shared/presentation/numbers.ts';
import { confusionTable } from '#shared/presentation/tables.ts';
import { accuracyOf } from '#shared/rates.ts';
import { call } from '../app/host.ts';
import { t } from '../app/i18n.ts';
import { useStation } from '../app/station.ts';
import DataTable from '../components/DataTable.vue';
import JobProgress from '../components/JobProgress.vue';
import InspectableTile from '../dataset/InspectableTile.vue';
import { useModels } from './store.ts';

const MOST_SHOWN = 200;

const { id } = defineProps<{ id: number }>();
const station = useStation();
const models = useModels();
const job = computed(() => station.job('contest'));
const rivalIds = computed(() => (models.all ?? []).map((model) => model.id).filter((other) => other !== id));
const rivalId = ref(rivalIds.value.find((other) => other === models.inServiceId) ?? rivalIds.value.at(0));
const contest = shallowRef<ModelContest>();

watch(
  rivalId,
  async () => {
    contest.value = undefined;
    if (rivalId.value) contest.value = await call('models.contest', { ids: [id, rivalId.value] });
  },
  { immediate: true },
);

const aloneRight = (modelId: number): number =>
  contest.value?.disagreements.filter(({ rightModelId }) => rightModelId === modelId).length ?? 0;
</script>

<template>
  <p v-if="rivalIds.length === 0" class="muted">{{ t('models.noRival') }}</p>
  <div v-else class="row">
    <span class="muted">{{ t('models.rival') }}</span>
    <ElSelect v-model="rivalId" class="rival" :aria-label="t('models.rival')" :disabled="!!job">
      <ElOption v-for="other in rivalIds" :key="other" :value="other" :label="t('models.heading', { id: other })" />
    </ElSelect>
    <span v-if="contest?.crops" class="muted">
      {{ t('models.contestNote', { crops: contest.crops, lumps: contest.lumps }) }}
    </span>
  </div>
  <JobProgress v-if="job" :job="job" />
  <ElAlert v-else-if="contest?.crops === 0" type="warning" :closable="false" :title="t('models.noCommonCrops')" />
  <template v-else-if="contest">
    <div class="pair">
      <section v-for="model in contest.models" :key="model.id" class="panel">
        <h2>{{ t('models.heading', { id: model.id }) }}</h2>
        <div class="row">
          <strong class="figure grow">{{ percent(accuracyOf(model.confusion)) }}</strong>
          <p class="muted counts">
            {{ t('models.aloneRight', { count: aloneRight(model.id) }) }}<br />
            {{ t('models.unknownCount', { count: model.unknownCrops }) }}
          </p>
        </div>
        <DataTable :table="confusionTable('', model.confusion, t)" />
      </section>
    </div>
    <template v-if="contest.disagreements.length > 0">
      <h2>{{ t('models.disagreements') }}</h2>
      <div class="tiles">
        <InspectableTile
          v-for="{ cropId, label, rightModelId } in contest.disagreements.slice(0, MOST_SHOWN)"
          :id="cropId"
          :key="cropId"
          :caption="t(`label.${label}`)"
          :remark="t('models.rightModel', { id: rightModelId })"
        />
      </div>
      <p v-if="contest.disagreements.length > MOST_SHOWN" class="muted">
        {{ t('app.andMore', { count: contest.disagreements.length - MOST_SHOWN }) }}
      </p>
    </template>
  </template>
</template>

<style scoped>
.rival {
  width: 140px;
}
.counts {
  text-align: right;
}
</style>
