import project from '../../jest.config.js';

export default {
  ...project,
  rootDir: '../..',
  testMatch: ['<rootDir>/__tests__/workflows/**/*.test.ts'],
  testPathIgnorePatterns: [],
};
