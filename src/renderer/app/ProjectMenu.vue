<script setup lang="ts">
import { ArrowDown } from '@element-plus/icons-vue';
import { ElDropdown, ElDropdownItem, ElDropdownMenu, ElIcon } from 'element-plus';
import { shallowRef, watch } from 'vue';
import { call, host } from './host.ts';
import { t } from './i18n.ts';
import { chooseProject } from './projects.ts';
import { useStation } from './station.ts';

const station = useStation();
const recent = shallowRef<string[]>([]);

watch(
  () => station.project,
  async (project) => (recent.value = (await host.recentProjects()).filter((path) => path !== project?.path)),
  { immediate: true },
);
</script>

<template>
  <ElDropdown trigger="click" placement="bottom-start" @command="$event()">
    <button class="row" :title="station.project?.path">
      <span>{{ station.project?.name ?? t('project.none') }}</span>
      <ElIcon><ArrowDown /></ElIcon>
    </button>
    <template #dropdown>
      <ElDropdownMenu>
        <ElDropdownItem v-for="action in ['new', 'open'] as const" :key="action" :command="() => chooseProject(action)">
          {{ t(`project.${action}`) }}
        </ElDropdownItem>
        <ElDropdownItem
          v-for="(path, at) in recent"
          :key="path"
          :divided="at === 0"
          :command="() => call('project.open', { path })"
        >
          {{ path }}
        </ElDropdownItem>
      </ElDropdownMenu>
    </template>
  </ElDropdown>
</template>

<style scoped>
button {
  gap: 6px;
  padding: 6px 10px;
  border-radius: 4px;
  background: var(--raised);
}

span {
  max-width: 220px;
  overflow: hidden;
  line-height: 1.4;
  text-overflow: ellipsis;
}
</style>
