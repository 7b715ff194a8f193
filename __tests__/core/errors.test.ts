import { toCorrumError } from '../../src/errors.js';

test.each([
  ['text', 'out of luck', 'out of luck'],
  ['nothing', undefined, 'undefined'],
  ['null', null, 'null'],
  ['a plain object', { message: 'out of luck' }, 'out of luck'],
  ['an object that cannot be printed', Object.create(null), 'cannot be printed'],
])('throwing %s gives an error like any other', (_, thrown, cause) => {
  expect(toCorrumError(thrown)).toMatchObject({
    code: 'internal',
    message: expect.stringContaining(cause),
  });
});
