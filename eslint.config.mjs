import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const NODE_GLOBALS = ['Buffer', 'process', 'global', 'require', 'setImmediate', '__dirname', '__filename'];

export default defineConfig(
  { ignores: ['dist', 'out'] },
  js.configs.recommended,
  {
    files: ['{client,server}/**/*.{ts,tsx}'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    // All the rest runs in a browser too.
    files: ['{client,server}/**/*.{ts,tsx}'],
    ignores: ['server/src/cli/**', 'server/src/entry/{cli,installed-manual,worker-host,worker-process}.ts'],
    rules: { 'no-restricted-globals': ['error', ...NODE_GLOBALS] },
  },
  {
    files: ['bench/**/*.ts', 'test/**', 'scripts/**', '*.{mjs,cjs}'],
    extends: [typescript.configs.recommended],
    languageOptions: { globals: { ...globals.node, ...globals.mocha } },
  },
);
