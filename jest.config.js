export default {
  testMatch: ['<rootDir>/__tests__/**/*.test.ts'],
  // These need act and the linters, so `npm run test:workflows` runs them.
  testPathIgnorePatterns: ['<rootDir>/__tests__/workflows/'],
  modulePathIgnorePatterns: ['<rootDir>/dist', '<rootDir>/.tools', '<rootDir>/bench'],
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: { '\\.ts$': ['@swc/jest', { jsc: { target: 'es2023' } }] },
  // Tests wait on child processes more than they compute, so no core is held back.
  maxWorkers: '100%',
  testTimeout: 120_000,
};
