<script setup lang="ts">
import { ElAlert } from 'element-plus';
import { computed } from 'vue';
import type { Check } from '#shared/calibration/checks.ts';
import { limitText, valueText, verdictText } from '#shared/calibration/presentation.ts';
import { t, tProblem } from '../app/i18n.ts';

const { checks } = defineProps<{ checks: Check[] }>();
const advice = computed(() => new Set(checks.flatMap((check) => (check.advice ? tProblem(check.advice) : []))));
</script>

<template>
  <div class="checks" role="status">
    <template v-for="{ name, value, passed } in checks" :key="name">
      <span>{{ t(`check.${name}`) }}</span>
      <strong>{{ valueText(name, value) }}</strong>
      <span class="muted">{{ limitText(name) }}</span>
      <strong :class="passed ? 'passed' : 'failed'">{{
        passed && !limitText(name) ? '' : verdictText(passed, t)
      }}</strong>
    </template>
  </div>
  <ElAlert v-for="line in advice" :key="line" type="error" :closable="false" :title="line" />
</template>

<style scoped>
.checks {
  display: grid;
  grid-template-columns: minmax(0, 1fr) repeat(3, auto);
  gap: 5px 12px;
  font-variant-numeric: tabular-nums;
}
.checks > :not(:nth-child(4n + 1)) {
  text-align: right;
}
.passed {
  color: var(--good);
}
.failed {
  color: var(--danger);
}
</style>
