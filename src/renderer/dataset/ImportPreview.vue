<script setup lang="ts">
import { ElAlert, ElButton, ElOption, ElSelect } from 'element-plus';
import { computed, reactive, ref, shallowRef, watch } from 'vue';
import { sum } from '#shared/arithmetic.ts';
import {
  type ImportPreview,
  type ImportRequest,
  SHEET_ENCODINGS,
  type SheetEncoding,
} from '#shared/contract/dataset.ts';
import { type Label, LABELS } from '#shared/dataset.ts';
import type { Fact } from '#shared/presentation/tables.ts';
import { attempt, type Outcome } from '#shared/problem.ts';
import { call } from '../app/host.ts';
import { t, tProblem } from '../app/i18n.ts';
import { oneAtATime } from '../app/one-at-a-time.ts';
import AppDialog from '../components/AppDialog.vue';
import FactList from '../components/FactList.vue';
import SkippedList from '../components/SkippedList.vue';

/** No sheet can have this name. */
const BY_FOLDERS = '/';

const { folder } = defineProps<{ folder: string }>();
defineEmits<{ close: []; start: [request: ImportRequest] }>();
const sheet = ref<string | null>();
const encoding = ref<SheetEncoding>('utf-8');
const meanings = reactive(new Map<string, Label>());
const request = computed(() => ({ folder, sheet: sheet.value, encoding: encoding.value, meanings: [...meanings] }));

const looked = shallowRef<{ asked: ImportRequest; outcome: Outcome<ImportPreview> }>();
const look = oneAtATime(async (asked = request.value) => {
  looked.value = { asked, outcome: await attempt(() => call('dataset.previewImport', asked)) };
});
watch(request, look, { immediate: true });

const outcome = computed(() => looked.value?.outcome);
const preview = computed(() => (outcome.value && 'value' in outcome.value ? outcome.value.value : undefined));
const problem = computed(() => (outcome.value && 'problem' in outcome.value ? outcome.value : preview.value)?.problem);
const total = computed(() => sum(Object.values(preview.value?.labels ?? {})));
const counts = computed(() =>
  LABELS.filter((label) => preview.value?.labels[label])
    .map((label) => `${t(`label.${label}`)} ${preview.value?.labels[label]}`)
    .join(' · '),
);
const examples = computed(() =>
  (preview.value?.examples ?? []).map(({ file, label, lump }): Fact => [
    file,
    t(`label.${label}`) + (lump === null ? '' : ` · ${t('dataset.lump')}: ${lump}`),
  ]),
);
</script>

<template>
  <AppDialog :title="t('import.title')" :width-px="680" :close-text="t('app.cancel')" @close="$emit('close')">
    <div class="column body">
      <p class="muted">{{ folder }}</p>
      <p v-if="!looked">{{ t('import.looking') }}</p>
      <div v-if="preview?.sheets.length" class="form">
        <span>{{ t('import.labelsFrom') }}</span>
        <ElSelect
          :model-value="preview.sheet ?? BY_FOLDERS"
          :aria-label="t('import.labelsFrom')"
          @update:model-value="sheet = $event === BY_FOLDERS ? null : $event"
        >
          <ElOption :value="BY_FOLDERS" :label="t('import.folderNames')" />
          <ElOption v-for="name in preview.sheets" :key="name" :value="name" />
        </ElSelect>
        <template v-if="preview.sheet && !/\.xlsx$/i.test(preview.sheet)">
          <span>{{ t('import.encoding') }}</span>
          <ElSelect v-model="encoding" :aria-label="t('import.encoding')">
            <ElOption v-for="name in SHEET_ENCODINGS" :key="name" :value="name" :label="t(`encoding.${name}`)" />
          </ElSelect>
        </template>
      </div>
      <template v-if="preview?.questions.length">
        <ElAlert type="warning" :closable="false" :title="t(preview.sheet ? 'import.askCells' : 'import.askFolders')" />
        <div class="form">
          <template v-for="{ name, pictures } in preview.questions" :key="name">
            <span>{{ t('import.question', { name, pictures }) }}</span>
            <ElSelect
              :model-value="meanings.get(name)"
              clearable
              :placeholder="t('import.noMeaning')"
              :aria-label="name"
              @update:model-value="$event ? meanings.set(name, $event) : meanings.delete(name)"
            >
              <ElOption v-for="label in LABELS" :key="label" :value="label" :label="t(`label.${label}`)" />
            </ElSelect>
          </template>
        </div>
      </template>
      <ElAlert v-else-if="problem" type="error" :closable="false" :title="tProblem(problem)" />
      <template v-if="preview && !problem">
        <h2>{{ counts }}</h2>
        <p v-if="total > 0 && preview.lumps === 0" class="muted">{{ t('import.noLumps') }}</p>
        <FactList class="examples" :facts="examples" />
        <SkippedList :skipped="preview.skipped" />
      </template>
    </div>
    <template #actions
      ><ElButton type="primary" :disabled="total === 0 || looked?.asked !== request" @click="$emit('start', request)">
        {{ t('import.start', { count: total }) }}
      </ElButton></template
    >
  </AppDialog>
</template>

<style scoped>
.body {
  max-height: 70vh;
  overflow-wrap: anywhere;
}
.body > * {
  flex: none;
}
.form,
.examples {
  grid-template-columns: fit-content(60%) minmax(0, 1fr);
}
</style>
