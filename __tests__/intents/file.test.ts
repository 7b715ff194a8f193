import { readIntents } from '../../src/records/intents.js';

const ENTRY = '{id: INT-1, owned_scope: [src/**]}';
const only = (entry) => readIntents(`active_intents:\n  - ${entry}`)[0];

test.each([
  `active_intents: [${ENTRY}]`,
  `version: 1\nintents:\n  - ${ENTRY}`,
  `- ${ENTRY}`,
  `orchestration:\n  activeIntents: [${ENTRY}]`,
  `active_intents:\n  intents: [${ENTRY}]`,
  'intents:\n  INT-1:\n    owned_scope: [src/**]',
  `---\nintents: [${ENTRY}]\n---\n`,
  `\`\`\`yaml\nintents: [${ENTRY}]\n\`\`\`\n`,
  'intents:\n\u00a0 -\u00a0id:\u00a0 INT-1\n    owned_scope:\u00a0[src/**]',
])('the root %j is read', (text) => {
  expect(readIntents(text)).toMatchObject([
    { id: 'INT-1', title: 'INT-1', status: null, scope: ['src/**'] },
  ]);
});

test.each(['', '# nothing yet', 'active_intents:', 'active_intents: []'])(
  '%j holds no intent',
  (text) => {
    expect(readIntents(text)).toEqual([]);
  },
);

test.each([
  ['ownedScope: [a, b]', ['a', 'b']],
  ['scope: "src/{a,b}/**"', ['src/{a,b}/**']],
  ['scope: "a/**, b/**"', ['a/**', 'b/**']],
  ['scope: The login form, owned_scope: [a]', ['a']],
  ['scope: {paths: [a], exclude: [a/b]}', ['a', '!a/b']],
  ['metadata: {scope: {files: [a], forbidden: [a/b]}}', ['a', '!a/b']],
  ['owned_scope: [{path: a, reason: why}]', ['a']],
  ["owned_scope: ['src\\auth']", ['src/auth']],
  ['owned_scope: []', []],
  ['name: Unbounded', null],
])('the scope in %j is %j', (fields, scope) => {
  expect(only(`{id: x, ${fields}}`).scope).toEqual(scope);
});

test.each([
  ['[One, Two]', ['One', 'Two']],
  ['One', ['One']],
  ['[{rule: One, level: must}]', ['rule: One; level: must']],
  ['{speed: Quick, safety: [A, B]}', ['speed: Quick', 'safety: A; B']],
])('the constraints %s are %j', (written, constraints) => {
  expect(only(`{id: x, constraints: ${written}}`).constraints).toEqual(constraints);
});

test('an id stays text, and a status has one spelling', () => {
  expect(only('{id: 007, Status: In-Progress}')).toMatchObject({
    id: '007',
    status: 'in_progress',
  });
});

test.each([
  [
    'intents:\n  - id: A\n  - id: B\n  - id: a',
    /yaml:4: Two intents have the id "a"; the first is on line 2/,
  ],
  ['intents:\n  - name: x', /Intent 1 has no id/],
  ['intents:\n  - id: A\n    scope:\n      - **/x', /yaml:4: .*Put patterns in quotes/],
  ['intents:\n  - id: A\n    scope: {notes: x}', /yaml:2: The scope of "A" names no paths/],
  ['intents:\n  - id: A\n    scope: [../x]', /yaml:2: .*root of the repository/],
  ['tasks: [a]', /under "active_intents:"/],
])('%j is refused with its cause', (text, message) => {
  expect(() => readIntents(text)).toThrow(message);
});
