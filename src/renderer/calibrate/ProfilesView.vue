<script setup lang="ts">
import { ElButton } from 'element-plus';
import { computed, ref } from 'vue';
import { allPassed } from '#shared/calibration/checks.ts';
import { verdictText } from '#shared/calibration/presentation.ts';
import { PROFILE_EXTENSION } from '#shared/calibration/profile.ts';
import { call } from '../app/host.ts';
import { t } from '../app/i18n.ts';
import { choosePath } from '../app/paths.ts';
import { useLoaded, useStation } from '../app/station.ts';
import EmptyState from '../components/EmptyState.vue';
import StoredList from '../components/StoredList.vue';
import DailyPanel from './DailyPanel.vue';
import ProfileView from './ProfileView.vue';

const station = useStation();
const profiles = useLoaded('profiles', () => call('profiles.list'));
const inForceId = computed(() => station.rig?.profile?.id);
const pickedId = ref<string>();
const chosenAt = computed({
  get: () => Math.max(0, profiles.value?.findIndex(({ id }) => id === (pickedId.value ?? inForceId.value)) ?? 0),
  set: (at) => (pickedId.value = profiles.value?.[at].id),
});
const chosen = computed(() => profiles.value?.at(chosenAt.value));
const entries = computed(() =>
  (profiles.value ?? []).map(({ id, name, createdAt, checks }, at) => ({
    id: at,
    createdAt,
    heading: name,
    detail: [verdictText(allPassed(checks), t), ...(id === inForceId.value ? [t('profiles.inForce')] : [])].join(' · '),
  })),
);

async function importProfile(): Promise<void> {
  const path = await choosePath('open', t('profiles.import'), { extension: PROFILE_EXTENSION });
  if (path) pickedId.value = (await call('profiles.import', { path })).id;
}
</script>

<template>
  <div class="screen side-left">
    <div class="column">
      <section class="panel">
        <ElButton type="primary" size="large" @click="call('calibration.begin')">{{ t('calibrate.begin') }}</ElButton>
        <ElButton @click="importProfile">{{ t('profiles.import') }}</ElButton>
      </section>
      <StoredList v-model="chosenAt" :title="t('profiles.title')" :entries="entries" />
    </div>
    <div class="column">
      <DailyPanel v-if="station.rig && chosen && chosen.id === inForceId" :rig="station.rig" />
      <ProfileView v-if="chosen && profiles" :key="chosen.id" :profile="chosen" :all="profiles" />
      <EmptyState v-else-if="profiles" :text="t('calibrate.empty')" />
    </div>
  </div>
</template>
