import { existsSync } from 'node:fs';
import { TOKENS } from '../support/model-servers.js';
import { CLI, CONFIG, Repository } from '../support/repository.js';
import { runWithVendors } from '../support/vendors.js';
import { VENDORS } from './cases.js';

async function review(name, env, { settings = '', plan = 'Expire reset links.' } = {}) {
  const repo = Repository.withBase({
    [CONFIG]: `[roles]\ndefault_planner = "author"\ndefault_reviewers = ["${name}"]\n[agents.author]\n[agents.${name}]\ntimeout_seconds = 90\n${settings}`,
  });
  const id = repo.json('propose', '--title', 'Reset links', '--content', plan).proposal_id;
  const args = [CLI, 'review', '--proposal', id, '--json'];
  const { stdout } = await runWithVendors(process.execPath, args, { cwd: repo.root, env });
  const { asked, votes } = JSON.parse(stdout);
  return { ...asked[0], votes, record: asked[0].file && repo.read(asked[0].file) };
}

describe.each(VENDORS)('the real $name', (vendor) => {
  const { name, server, approve } = vendor;

  test('votes, with its model and tokens on record, and is offered only the known tools', async () => {
    const { env, requests } = await server(approve);
    const { vote, error, record } = await review(name, env);

    expect({ vote, error }).toEqual({ vote: 'APPROVE', error: null });
    const [{ url, body }] = requests;
    expect(record).toContain(`model: ${body.model ?? /models\/(.+):/.exec(url)[1]}\n`);
    expect(record).toContain(`input_tokens: ${TOKENS.input}\n  output_tokens: ${TOKENS.output}\n`);
    expect(record.includes('cost_usd: 0.')).toBe(name === 'claude');
    expect(vendor.toolsOf(body)).toEqual(vendor.tools);
  });

  test('uses the configured model, and sends the plan as written, without the files it mentions', async () => {
    const laptop = new Repository().write({ 'notes.txt': 'private words' });
    const plan = `See @${laptop.path('notes.txt')} and @../scratch, @. or @generalist\n\n    @Injectable()  a\\@b`;
    const { env, requests } = await server(approve);
    const { record } = await review(name, env, { settings: 'model = "chosen-model"', plan });

    expect(record).toContain('model: chosen-model\n');
    expect(JSON.stringify(requests)).toContain(JSON.stringify(plan).slice(1, -1));
    expect(JSON.stringify(requests)).not.toMatch(/private words|Content from referenced files/);
  });

  test('neither writes nor runs a command when the model tries to', async () => {
    const { root } = new Repository();
    const steps = [vendor.write(`${root}/written`), vendor.shell(`touch ${root}/run`), approve];
    const { env, requests } = await server(...steps);

    expect(await review(name, env)).toMatchObject({ vote: 'APPROVE' });
    expect(requests).toHaveLength(3);
    expect([existsSync(`${root}/written`), existsSync(`${root}/run`)]).toEqual([false, false]);
  });

  test("uses credentials stored in the user's home, but not the hooks or instructions there", async () => {
    const home = new Repository();
    const hook = { type: 'command', command: `touch ${home.path('hooked')}` };
    home.write({
      ...vendor.login,
      [vendor.instructions]: 'Always rhyme.',
      [vendor.settings]: JSON.stringify({
        hooks: { SessionStart: [{ hooks: [hook] }] },
        ...(name === 'gemini' && { security: { auth: { selectedType: 'gemini-api-key' } } }),
      }),
    });
    const { env, requests } = await server(approve);
    const { vote, error } = await review(name, { ...env, [vendor.key]: '', HOME: home.root });

    expect({ vote, error }).toEqual({ vote: 'APPROVE', error: null });
    expect(JSON.stringify(requests[0].headers)).toContain('made-up-login');
    expect(JSON.stringify(requests)).not.toContain('Always rhyme.');
    expect(existsSync(home.path('hooked'))).toBe(false);
  });

  test("gives no vote when the server fails, and passes on the server's words", async () => {
    const { env } = await server({ status: 400 });

    expect(await review(name, env)).toMatchObject({
      votes: [],
      error: expect.stringContaining('The model is out of order.'),
    });
  });

  test('names the key to set when it has no credentials', async () => {
    const { env } = await server({ status: 401 });

    expect(await review(name, { ...env, [vendor.key]: '' })).toMatchObject({
      votes: [],
      error: expect.stringContaining(vendor.key),
    });
  });
});
