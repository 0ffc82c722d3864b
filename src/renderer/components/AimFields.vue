<script setup lang="ts">
import { ElInputNumber, ElOption, ElSelect } from 'element-plus';
import { computed } from 'vue';
import { type Aim, aimSchema, GOALS } from '#shared/experiment.ts';
import { toPercent } from '#shared/presentation/charts.ts';
import { t } from '../app/i18n.ts';

const aim = defineModel<Aim>({ required: true });

const shares = computed(() =>
  (aim.value.goal === 'purity' || aim.value.goal === 'yield'
    ? (['gangueShare', 'limit'] as const)
    : (['gangueShare'] as const)
  ).map((name) => {
    const { minValue, maxValue } = aimSchema.shape[name].unwrap();
    return { name, min: toPercent(minValue ?? 0), max: toPercent(maxValue ?? 1) };
  }),
);
</script>

<template>
  <span>{{ t('plant.aim') }}</span>
  <ElSelect :model-value="aim.goal" :aria-label="t('plant.aim')" @update:model-value="aim = { ...aim, goal: $event }">
    <ElOption v-for="goal in GOALS" :key="goal" :value="goal" :label="t(`goal.${goal}`)" />
  </ElSelect>
  <template v-for="{ name, min, max } in shares" :key="name">
    <span>{{ t(`compare.${name}`) }}</span>
    <ElInputNumber
      :model-value="toPercent(aim[name])"
      :min="min"
      :max="max"
      value-on-clear="min"
      controls-position="right"
      :aria-label="t(`compare.${name}`)"
      @change="aim = { ...aim, [name]: ($event ?? min) / 100 }"
    />
  </template>
</template>
