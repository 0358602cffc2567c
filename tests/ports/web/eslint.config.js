import typescript from 'typescript-eslint';

export default [
  ...typescript.configs.strictTypeChecked,
  ...typescript.configs.stylisticTypeChecked,
  {
    languageOptions: {parserOptions: {project: 'tsconfig.json', tsconfigRootDir: import.meta.dirname}},
    rules: {
      'eqeqeq': 'error',
      'max-len': ['error', 120],
      '@typescript-eslint/restrict-template-expressions': ['error', {allowNumber: true}],
      '@typescript-eslint/no-floating-promises':
        ['error', {allowForKnownSafeCalls: [{from: 'package', package: 'node:test', name: 'test'}]}],
    },
  },
];
