import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { INTENTS, intentsFile, withIntent } from '../support/intents.js';
import { connect } from '../support/mcp.js';
import { CLI, CONFIG, ENVIRONMENT, PLAN, Repository } from '../support/repository.js';

test('the instructions name every tool, and only tools that write nothing say so', async () => {
  const { client } = await connect(withIntent());
  const { tools } = await client.listTools();
  expect(Object.fromEntries(tools.map((it) => [it.name, it.annotations.readOnlyHint]))).toEqual({
    list_intents: true,
    select_active_intent: false,
    analyze_task: true,
    propose_plan: false,
    amend_plan: false,
    get_next_step: true,
    run_gate: true,
    add_lesson: false,
  });
  for (const { name } of tools) expect(client.getInstructions()).toContain(name);
});

test('selecting gives the XML and makes the selection that the command line sees', async () => {
  const repo = withIntent(undefined, { 'src/cart/total.ts': '' });
  const server = await connect(repo, { cwd: 'src/cart' });
  const context = await server.text('select_active_intent', { intent_id: 'INT-1' });
  expect(context).toMatch(/^<intent_context[^]*src\/cart\/\*\*/);
  expect(repo.json('intent', 'show').context).toBe(context);
  expect(await server.json('list_intents')).toMatchObject({
    selected: 'INT-1',
    intents: [{ id: 'INT-1' }],
  });
});

test('a client of the 2026 protocol is served too', async () => {
  const server = await connect(withIntent(), {
    versionNegotiation: { mode: { pin: '2026-07-28' } },
  });
  expect(server.client.getNegotiatedProtocolVersion()).toBe('2026-07-28');
  expect((await server.json('list_intents')).intents).toHaveLength(1);
});

test('an unknown id lists the ids that exist, and selects nothing', async () => {
  const repo = Repository.withBase({ [INTENTS]: intentsFile({ 'INT-1': ['a'], cart: ['b'] }) });
  const id = repo.propose('Reset links');
  const server = await connect(repo);
  expect(await server.error('select_active_intent', { intent_id: 'INT-9' })).toContain(
    `The ids are INT-1, cart and ${id}.`,
  );
  expect((await server.json('list_intents')).selected).toBeNull();
});

test('a risky change goes from blocked to passed, by a vote that came from elsewhere', async () => {
  const repo = Repository.withBase().write({ 'src/auth/reset.ts': 'export {};\n' });
  const server = await connect(repo);
  expect(
    await server.json('analyze_task', { task: 'Expire links', files: ['src/auth/reset.ts'] }),
  ).toMatchObject({ requires_corrum: true });
  expect((await server.json('run_gate', { task: 'Fix typo' })).verdict).toBe('blocked');

  const plan = { title: 'Reset links', content: PLAN, scope: ['src/auth/**'], planner: 'codex' };
  const { proposal_id } = await server.json('propose_plan', plan);
  const step = await server.json('get_next_step', { proposal_id });
  expect(step.next_action).toBe('request_review');
  expect(step.agent).not.toBe('codex');
  expect((await server.json('run_gate')).verdict).toBe('blocked');

  repo.vote(proposal_id, step.agent, 'APPROVE');
  const result = await server.json('run_gate');
  expect(result).toEqual(repo.json('gate'));
  expect(result.verdict).not.toBe('blocked');
});

test('the gate holds the work tree to a named intent, and writes nothing', async () => {
  const repo = withIntent().write({ 'src/shop.ts': 'export {};\n' });
  const before = repo.git('status', '--porcelain');
  const result = await (await connect(repo)).json('run_gate', { intent_ids: ['INT-1'] });
  expect(result.verdict).toBe('blocked');
  expect(JSON.stringify(result.requirements.find(({ name }) => name === 'scope'))).toContain(
    'src/shop.ts',
  );
  expect(repo.git('status', '--porcelain')).toBe(before);
});

test('an argument that could loosen an answer is refused by name', async () => {
  const server = await connect(withIntent());
  const loosening = { labels: ['x'], author: 'x', branch: 'x', base: 'HEAD', head: 'main' };
  for (const [name, value] of Object.entries(loosening)) {
    expect(await server.error('run_gate', { [name]: value })).toContain(`"${name}"`);
  }
  expect(await server.error('analyze_task', { task: 'x', skip: true })).toContain('"skip"');
});

test("a failure has Corrum's own message, and the next call reads the files afresh", async () => {
  const repo = withIntent().write({ [CONFIG]: '[corrum\n' });
  const server = await connect(repo);
  const { message } = repo.corrum(['intent', 'list', '--json']).json.error;
  expect(await server.error('list_intents')).toBe(message);
  expect(await server.error('select_active_intent', { intent_id: 7 })).toContain('intent_id');
  expect(await server.error('get_next_step', { proposal_id: 'a\0' })).toContain('NUL');
  repo.write({ [CONFIG]: '' });
  expect((await server.json('list_intents')).intents).toHaveLength(1);
});

test('it outlives bad lines, prints only protocol, and exits when its input closes', async () => {
  const child = spawn(process.execPath, [CLI, 'mcp'], { cwd: withIntent().root, env: ENVIRONMENT });
  const send = (message) =>
    child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  const clientInfo = { name: 'test', version: '1' };
  const params = { protocolVersion: '2025-06-18', capabilities: {}, clientInfo };
  send({ id: 1, method: 'initialize', params });
  child.stdin.write('not JSON\n{"no":"message"}\n');
  send({ id: 2, method: 'tools/call', params: { name: 'run_gate', arguments: {} } });

  const closed = once(child, 'close');
  const answers = [];
  for await (const line of createInterface({ input: child.stdout })) {
    if (answers.push(JSON.parse(line)) === 2) child.stdin.end();
  }
  expect(answers).toMatchObject([
    { id: 1, result: { serverInfo: { name: 'corrum' } } },
    { id: 2, result: { content: [{ text: expect.stringContaining('"verdict"') }] } },
  ]);
  expect(await closed).toEqual([0, null]);
});
