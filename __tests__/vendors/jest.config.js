import isolated from '../workflows/jest.config.js';

export default { ...isolated, testMatch: ['<rootDir>/__tests__/vendors/**/*.test.ts'] };
