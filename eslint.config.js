import js from '@eslint/js';
import vue from 'eslint-plugin-vue';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const HOSTS = ['desktop', 'web', 'cli'];
const ADAPTERS = ['rig', 'store', 'formats'];
const NODE = {
  regex: '^(node:|koffi|serialport|modbus-serial|better-sqlite3|piscina|@napi-rs/)',
  message: 'No Node here.',
};
const ELECTRON = { regex: '^electron$', message: 'Only the desktop shell and the preload import Electron.' };
const BARE_BUILTIN = {
  regex: '^(fs|path|os|crypto|child_process|worker_threads)(/|$)',
  message: 'Use the node: prefix.',
};

/** Forbids the named layers, whether reached by their # name or by a relative path. */
function layer(folder, forbiddenLayers, ...patterns) {
  const upward = {
    regex: `^(#|(\\.\\./)+(main/)?)(${forbiddenLayers.join('|')})/`,
    message: 'Imports point one way: hosts, station, then rig, store and formats, then core, then shared.',
  };
  return {
    files: [`src/${folder}/**`],
    rules: { 'no-restricted-imports': ['error', { patterns: [upward, BARE_BUILTIN, ...patterns] }] },
  };
}

const otherThan = (names, own) => names.filter((name) => name !== own);
const ABOVE_CORE = ['renderer', 'preload', ...HOSTS, 'station', ...ADAPTERS];

export default defineConfig(
  { ignores: ['out', 'dist'] },
  js.configs.recommended,
  typescript.configs.strict,
  vue.configs['flat/essential'],
  { languageOptions: { globals: globals.node } },
  {
    files: ['src/**/*.{ts,vue}', 'build/**/*.ts'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, extraFileExtensions: ['.vue'] } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
      'no-alert': 'error',
      'no-restricted-syntax': [
        'error',
        {
          selector: ':matches(PropertyDefinition, MethodDefinition[kind!=constructor])[accessibility=private]',
          message: 'Write a private member with #.',
        },
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Randomness is an argument: use seededRandom.' },
        { object: 'koffi', property: 'view', message: 'Electron forbids buffers over native memory.' },
      ],
    },
  },
  ...vue.configs['flat/base'],
  {
    files: ['**/*.vue'],
    languageOptions: { globals: globals.browser, parserOptions: { parser: typescript.parser } },
    rules: {
      'vue/no-v-html': 'error',
      'vue/no-undef-components': 'error',
      'vue/no-bare-strings-in-template': 'error',
    },
  },
  { files: ['test/**', 'bench/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  layer('shared', ['main', 'preload', 'renderer', 'core'], NODE, ELECTRON, {
    regex: '^#',
    message: 'Shared sees no other layer.',
  }),
  layer('core', ABOVE_CORE, NODE, ELECTRON),
  ...ADAPTERS.map((name) => layer(`main/${name}`, otherThan(ABOVE_CORE, name), ELECTRON)),
  layer('main/station', ['renderer', 'preload', ...HOSTS], ELECTRON),
  layer('main/desktop', ['renderer', 'cli', 'web', ...ADAPTERS, 'core']),
  layer('main/web', ['renderer', 'cli', 'desktop', ...ADAPTERS, 'core'], ELECTRON),
  layer('main/cli', ['renderer', 'desktop', ...ADAPTERS, 'core'], ELECTRON),
  layer('main/api', otherThan(ABOVE_CORE, 'formats'), ELECTRON),
  layer('preload', [...otherThan(ABOVE_CORE, 'preload'), 'core'], NODE),
  layer('renderer', ['main', 'preload', 'core'], NODE, ELECTRON, {
    regex: '^#(?!shared/)',
    message: 'The renderer sees only shared.',
  }),
  {
    files: ['src/core/**', 'src/shared/**'],
    rules: { 'no-restricted-globals': ['error', 'process', 'Buffer', 'window', 'document', 'fetch'] },
  },
);
