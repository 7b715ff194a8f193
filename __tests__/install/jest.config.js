import project from '../../jest.config.js';

export default {
  ...project,
  rootDir: '../..',
  testMatch: ['<rootDir>/__tests__/install/**/*.test.ts'],
  testPathIgnorePatterns: [],
};
