<script setup lang="ts">
import { Document, Folder, Top } from '@element-plus/icons-vue';
import { ElButton, ElIcon, ElInput } from 'element-plus';
import { computed, onMounted, ref, shallowRef } from 'vue';
import type { PathRequest } from '#shared/contract/index.ts';
import type { FolderListing } from '#shared/contract/project.ts';
import { hasExtension, withExtension } from '#shared/extensions.ts';
import AppDialog from '../components/AppDialog.vue';
import { call } from './host.ts';
import { t } from './i18n.ts';

const MOST_ENTRIES_SHOWN = 1000;

const { request } = defineProps<{ request: PathRequest }>();
const emit = defineEmits<{ answer: [path: string | null] }>();

const listing = shallowRef<FolderListing>();
const typedFolder = ref(request.folder);
const name = ref(request.name);

const fileName = computed(() => withExtension(name.value, request.extension));
const entries = computed(
  () => listing.value?.entries.filter((entry) => entry.isFolder || hasExtension(entry.name, request.extension)) ?? [],
);
const replaces = computed(
  () => request.kind === 'save' && entries.value.some((entry) => entry.name === fileName.value),
);

async function show(folder: string): Promise<FolderListing> {
  const typedBefore = typedFolder.value;
  listing.value = await call('files.list', { folder: folder || undefined });
  if (typedFolder.value === typedBefore) typedFolder.value = listing.value.folder;
  return listing.value;
}

async function confirm(): Promise<void> {
  const wasWarned = replaces.value;
  const { folder } = await show(typedFolder.value);
  if (request.kind === 'folder') emit('answer', folder.replace(/(?<=[^:])[\\/]$/, ''));
  // A typed folder may turn out to hold the file; the button then asks before it is replaced.
  else if (name.value && (wasWarned || !replaces.value)) emit('answer', folder + fileName.value);
}

onMounted(() => show(request.folder));
</script>

<template>
  <AppDialog :title="request.title" :width-px="620" :close-text="t('app.cancel')" @close="emit('answer', null)">
    <div class="row">
      <ElButton :icon="Top" :aria-label="t('picker.up')" @click="listing && show(listing.parent)" />
      <ElInput v-model="typedFolder" :aria-label="t('picker.folder')" @keydown.enter="show(typedFolder)" />
    </div>
    <div class="entries">
      <button
        v-for="entry in entries.slice(0, MOST_ENTRIES_SHOWN)"
        :key="entry.path"
        class="row"
        @click="entry.isFolder ? show(entry.path) : (name = entry.name)"
      >
        <ElIcon><component :is="entry.isFolder ? Folder : Document" /></ElIcon>{{ entry.name }}
      </button>
      <p v-if="entries.length === 0" class="muted">{{ t('picker.empty') }}</p>
    </div>
    <ElInput
      v-if="request.kind !== 'folder'"
      v-model="name"
      :aria-label="t('picker.name')"
      :placeholder="t('picker.name')"
      @keydown.enter="confirm"
    />
    <template #actions
      ><ElButton :type="replaces ? 'warning' : 'primary'" @click="confirm">
        {{ t(replaces ? 'picker.replace' : request.kind === 'save' ? 'picker.save' : 'picker.choose') }}
      </ElButton></template
    >
  </AppDialog>
</template>

<style scoped>
.entries {
  height: 280px;
  overflow-y: auto;
  border: 1px solid var(--line);
  border-radius: 4px;
  background: var(--page);
}
.entries > * {
  width: 100%;
  padding: 5px 10px;
}
.entries button:hover {
  background: var(--raised);
}
</style>
