<script setup lang="ts" generic="Value">
import { ElCheckbox, ElInput, ElInputNumber, ElOption, ElSelect } from 'element-plus';
import { computed, useId } from 'vue';
import type { z } from 'zod';
import { fail, messageOf } from '#shared/problem.ts';
import { tOr } from '../app/i18n.ts';
import { type Field, fieldsOf, toFormSchema } from './schema-fields.ts';

const { schema, suggestions = {} } = defineProps<{ schema: z.ZodType; suggestions?: Record<string, string[]> }>();
const model = defineModel<Value>({ required: true });
const formId = useId();

const formSchema = computed(() => toFormSchema(schema));
const fields = computed(() => fieldsOf(formSchema.value, model.value, (value) => Object.assign(model, { value })));
const labelOf = ({ name }: Field): string => tOr(`setting.${name}`, name);

function updateFromJson(field: Field, { target }: Event): void {
  try {
    field.update(JSON.parse((target as HTMLTextAreaElement).value));
  } catch (error) {
    fail('settingInvalid', { setting: labelOf(field), message: messageOf(error) });
  }
}
</script>

<template>
  <div class="form">
    <template v-for="field in fields" :key="field.key">
      <h2 v-if="field.kind === 'heading'" class="wide">{{ labelOf(field) }}</h2>
      <ElCheckbox
        v-else-if="field.kind === 'switch' || field.kind === 'optionalHeading'"
        class="wide"
        :model-value="field.value as boolean"
        :label="labelOf(field)"
        @update:model-value="field.update"
      />
      <template v-else>
        <span>{{ labelOf(field) }}</span>
        <ElInputNumber
          v-if="field.kind === 'number'"
          :model-value="field.value as number"
          :min="field.min"
          :max="field.max"
          :precision="field.isWhole ? 0 : undefined"
          :controls="false"
          align="left"
          :aria-label="labelOf(field)"
          @change="field.update($event ?? undefined)"
        />
        <ElSelect
          v-else-if="field.kind === 'choice'"
          :model-value="field.value as string"
          :aria-label="labelOf(field)"
          @update:model-value="field.update"
        >
          <ElOption
            v-for="choice in field.choices"
            :key="choice"
            :value="choice"
            :label="tOr(`choice.${choice}`, `${choice}`)"
          />
        </ElSelect>
        <textarea
          v-else-if="field.kind === 'json'"
          class="el-textarea__inner"
          rows="8"
          :aria-label="labelOf(field)"
          :value="JSON.stringify(field.value, null, 1)"
          @change="updateFromJson(field, $event)"
        />
        <ElInput
          v-else
          :model-value="field.value as string"
          :list="`${formId}-${field.name}`"
          :aria-label="labelOf(field)"
          @update:model-value="field.update"
        />
      </template>
    </template>
    <datalist v-for="(values, name) in suggestions" :id="`${formId}-${name}`" :key="name">
      <option v-for="value in values" :key="value" :value="value" />
    </datalist>
  </div>
</template>

<style scoped>
.form {
  grid-template-columns: repeat(2, minmax(0, 1fr));
  align-content: start;
  gap: 6px 12px;
}
.wide {
  grid-column: 1 / -1;
  height: auto;
  margin: 6px 0 0;
  white-space: normal;
}
.wide:first-child {
  margin-top: 0;
}
textarea {
  border: 1px solid var(--el-border-color);
  background: var(--page);
  font-family: monospace;
}
</style>
