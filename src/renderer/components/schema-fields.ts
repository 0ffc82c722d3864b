import { z } from 'zod';

type Schema = z.core.JSONSchema.JSONSchema;
type Values = Record<string, unknown>;
type Update = (value: unknown) => void;

export type Field = { key: string; name: string; value: unknown; update: Update } & (
  | { kind: 'number'; min?: number; max?: number; isWhole: boolean }
  | { kind: 'choice'; choices: (string | number)[] }
  | { kind: 'text' | 'switch' | 'json' | 'heading' | 'optionalHeading' }
);

export function toFormSchema(schema: z.ZodType): Schema {
  return z.toJSONSchema(schema, { io: 'input' });
}

const propertiesOf = (schema: Schema): [string, Schema][] =>
  Object.entries(schema.properties ?? {}) as [string, Schema][];

function defaultsOf(schema: Schema): unknown {
  if (schema.oneOf) return defaultsOf(schema.oneOf[0]);
  if (schema.type !== 'object') return schema.default ?? schema.const;
  return Object.fromEntries(propertiesOf(schema).map(([name, inner]) => [name, defaultsOf(inner)]));
}

function membersOf(schema: Schema, values: Values, key: string, update: Update): Field[] {
  // Groups come last, or the fields after one would seem to belong to it.
  const isGroup = ([, inner]: [string, Schema]): number => Number((inner.anyOf?.[0] ?? inner).type === 'object');
  const properties = propertiesOf(schema).toSorted((a, b) => isGroup(a) - isGroup(b));
  return properties.flatMap(([name, inner]) =>
    fieldsOf(inner, values[name], (value) => update({ ...values, [name]: value }), `${key}.${name}`),
  );
}

/** Objects told apart by their first property, such as a device's driver. */
function variantFields(variants: Schema[], values: Values, key: string, update: Update): Field[] {
  const [[name]] = propertiesOf(variants[0]);
  const choices = variants.map((variant) => propertiesOf(variant)[0][1].const as string);
  const variantOf = (choice: unknown): Schema => variants[choices.indexOf(choice as string)];
  const choose: Update = (choice) => update(defaultsOf(variantOf(choice)));
  return [
    { key, name, kind: 'choice', choices, value: values[name], update: choose },
    ...membersOf(variantOf(values[name]), values, key, update),
  ];
}

/** The rows of a form for a value, so that limits and choices are stated only in the schema. */
export function fieldsOf(schema: Schema, value: unknown, update: Update, key = ''): Field[] {
  const base = { key, name: key.slice(key.lastIndexOf('.') + 1), value, update };
  const [first, second] = schema.anyOf ?? [];
  if (schema.const !== undefined) return [];
  if (schema.oneOf) return variantFields(schema.oneOf, value as Values, key, update);
  if (second?.type === 'null') {
    const toggle: Update = (isOn) => update(isOn ? defaultsOf(first) : null);
    const members = value ? membersOf(first, value as Values, key, update) : [];
    return [{ ...base, kind: 'optionalHeading', value: value !== null, update: toggle }, ...members];
  }
  if (first?.enum) {
    // A named preset, or the same written out as JSON.
    const isCustom = typeof value === 'object';
    const choices = [...(first.enum as string[]), 'custom'];
    const choose: Update = (choice) => update(choice === 'custom' ? {} : choice);
    const choice: Field = { ...base, kind: 'choice', choices, value: isCustom ? 'custom' : value, update: choose };
    return isCustom ? [choice, { ...base, key: `${key}.custom`, name: 'custom', kind: 'json' }] : [choice];
  }
  if (schema.enum) return [{ ...base, kind: 'choice', choices: schema.enum as string[] }];
  if (schema.type === 'object') {
    const members = membersOf(schema, value as Values, key, update);
    return key ? [{ ...base, kind: 'heading' }, ...members] : members;
  }
  if (schema.type === 'boolean') return [{ ...base, kind: 'switch' }];
  if (schema.type === 'string') return [{ ...base, kind: 'text' }];
  return [{ ...base, kind: 'number', min: schema.minimum, max: schema.maximum, isWhole: schema.type === 'integer' }];
}
