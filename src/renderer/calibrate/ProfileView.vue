<script setup lang="ts">
import { ElAlert, ElButton, ElOption, ElSelect } from 'element-plus';
import { computed, ref } from 'vue';
import { checkTable, comparedChecks, profileFacts, settingsTable } from '#shared/calibration/presentation.ts';
import { PROFILE_EXTENSION, type ProfileListing } from '#shared/calibration/profile.ts';
import { call } from '../app/host.ts';
import { language, t } from '../app/i18n.ts';
import { saveAs } from '../app/paths.ts';
import { useLoaded } from '../app/station.ts';
import DataTable from '../components/DataTable.vue';
import FactList from '../components/FactList.vue';
import FigurePanel from '../components/FigurePanel.vue';
import { historyFigure } from './figures.ts';

const { profile, all } = defineProps<{ profile: ProfileListing; all: ProfileListing[] }>();
const { id } = profile;
const history = useLoaded('profiles', () => call('profiles.dailyChecks', { id }));
const figure = computed(() => history.value?.length && historyFigure(history.value));
const others = computed(() => all.filter((other) => other.id !== id));
const otherId = ref<string>();
const shown = computed(() => [profile, ...others.value.filter((other) => other.id === otherId.value)]);

const name = profile.name.replace(/[^\p{L}\p{N}]+/gu, '-');
const exportProfile = (): Promise<void> =>
  saveAs(t('profiles.export'), { extension: PROFILE_EXTENSION, name }, (path) => call('profiles.export', { id, path }));
const saveCertificate = (): Promise<void> =>
  saveAs(t('profile.certificate'), { extension: 'html', name }, (path) =>
    call('profiles.certificate', { id, path, language: language.value }),
  );
</script>

<template>
  <section class="panel">
    <div class="row">
      <h1 class="grow">{{ profile.name }}</h1>
      <ElSelect
        v-if="others.length > 0"
        v-model="otherId"
        clearable
        :placeholder="t('profiles.compare')"
        :aria-label="t('profiles.compare')"
      >
        <ElOption v-for="other in others" :key="other.id" :value="other.id" :label="other.name" />
      </ElSelect>
      <ElButton @click="exportProfile">{{ t('profiles.export') }}</ElButton>
      <ElButton @click="saveCertificate">{{ t('profiles.certificate') }}</ElButton>
      <ElButton type="primary" @click="call('calibration.apply', { id })">{{ t('profiles.apply') }}</ElButton>
    </div>
    <ElAlert v-if="profile.simulated" type="warning" :closable="false" :title="t('profile.simulated')" />
    <FactList :facts="profileFacts(profile, t)" />
  </section>
  <FigurePanel v-if="figure" :figure="figure" />
  <div class="pair">
    <section class="panel">
      <DataTable :table="shown.length > 1 ? comparedChecks(shown, t) : checkTable(profile.checks, t)" />
    </section>
    <section class="panel"><DataTable :table="settingsTable(shown, t)" /></section>
  </div>
</template>

<style scoped>
h1 {
  overflow-wrap: anywhere;
}
.el-select {
  width: 190px;
}
</style>
