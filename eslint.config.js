import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import ts from 'typescript-eslint';

const SOURCE = ['apps/*/src/**/*.{ts,tsx}', 'libs/**/*.ts'];

/** Where a role may be tested: `visibility` decides who sees what, and the other two who may do what. */
const KNOW_ROLES = ['libs/*/src/visibility/**', 'libs/campaign/src/engine/permission.ts', 'apps/mastro/src/access/**'];
const ROLE_TESTS = [
  ':matches(MemberExpression, ObjectPattern > Property) > Identifier[name="isGm"]',
  ':matches(BinaryExpression, SwitchCase) > Literal[value=/^(gm|player|viewer)$/]',
  'BinaryExpression > :matches(Identifier[name="audience"], MemberExpression[property.name="audience"])',
].map((selector) => ({ selector, message: 'Ask the Reader what it sees, or the permissions what a sender may do.' }));

export default defineConfig(
  { ignores: ['dist', 'coverage', 'libs/dice/src/expression/parser.js'] },
  js.configs.recommended,
  ts.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: SOURCE,
    ignores: ['**/*.spec.ts'],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/await-thenable': 'error',
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-misused-promises': 'error',
    },
  },
  {
    files: ['libs/{dice,ruleset,rules-*}/**/*.ts'],
    ignores: ['**/*.spec.ts'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'process', 'crypto'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'Rules are pure.' }],
    },
  },
  {
    files: ['apps/mastro/src/**/*.ts', 'libs/**/*.ts'],
    ignores: ['**/*.spec.ts', ...KNOW_ROLES],
    rules: { 'no-restricted-syntax': ['error', ...ROLE_TESTS] },
  },
  {
    files: ['apps/web/src/**/*.{ts,tsx}'],
    extends: [reactHooks.configs.flat.recommended],
    languageOptions: { globals: globals.browser },
  },
  {
    files: ['**/*.spec.ts', 'test/**'],
    languageOptions: { globals: globals.jest },
    rules: { '@typescript-eslint/no-explicit-any': 'off' },
  },
);
