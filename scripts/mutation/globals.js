// Gives mocha the globals that the tests take from jest.
import { expect } from 'expect';
import { bind } from 'jest-each';

const test = (title, body) => globalThis.it(title, body);
test.each = bind(test, false);
Object.assign(globalThis, { expect, test });

// mocha assigns `describe` anew for each file.
let group;
Object.defineProperty(globalThis, 'describe', {
  get: () => Object.assign(group, { each: bind(group, false) }),
  set(given) {
    group = given;
  },
});
