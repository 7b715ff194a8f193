import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  addConfig,
  edit,
  examine,
  including,
  installed,
  lines,
  pathWith,
} from '../support/doctor.js';
import { CONFIG, Repository, scratchFolder } from '../support/repository.js';

const CLEAN = { faults: [], warnings: [] };

describe('reviewers', () => {
  const API =
    '[agents.codex]\napi = "openai"\nmodel = "m"\nmodel_family = "openai"\nbase_url = "http://127.0.0.1:1/v1"';

  test('that are not installed are a fault only if every plan waits for them here', async () => {
    const PATH = pathWith(['claude']);
    expect(await examine(installed(), { PATH })).toMatchObject({
      faults: lines(/codex cannot review on this machine, since "codex" was not found/),
      warnings: lines(/gemini cannot review/),
    });
    expect((await examine(installed('--ci-review'), { PATH })).faults).toEqual([]);
  });

  test('over an API need their key, which is never shown', async () => {
    const repo = addConfig(installed(), API);
    expect(await examine(repo)).toMatchObject(CLEAN);
    addConfig(repo, 'key_env = "SHOP_KEY"');
    expect((await examine(repo)).faults).toEqual(lines(/since SHOP_KEY is not set/));
    const seen = await examine(repo, { SHOP_KEY: 'made-up-model-key' });
    expect(seen).toMatchObject({ ...CLEAN, unseen: including(/corrum review --check$/) });
    expect(seen.stdout).not.toContain('made-up-model-key');

    const pasted = await examine(edit(repo, CONFIG, 'SHOP_KEY', 'MadeUpKey123'));
    expect(pasted.faults).toEqual(lines(/the variable in agents.codex.key_env is not set/));
    expect(pasted.stdout).not.toContain('MadeUpKey123');
  });

  test('whose key the review workflow cannot hand on are a fault', async () => {
    const repo = addConfig(installed('--ci-review'), `${API}\nkey_env = "SHOP_KEY"`);
    expect((await examine(repo)).faults).toEqual(lines(/cannot hand SHOP_KEY to codex/));
  });

  test('need a key that may sign under trust "signed"', async () => {
    const repo = installed();
    const start = 'corrum.project_id = "shop"\nrules.trust = "signed"\n';
    repo.commit({ [CONFIG]: `${start}roles.arbiters = ["gemini"]\n` });
    expect(await examine(repo)).toMatchObject({
      faults: lines(/codex has no key that may sign.*corrum keygen --agent codex$/),
      warnings: lines(/gemini has no key/, /No maintainer.*corrum keygen --maintainer$/),
    });
    const made = repo.json(
      'keygen',
      '--maintainer',
      '--agent',
      'codex',
      'gemini',
      '--out',
      scratchFolder(),
    );
    repo.commit({ [CONFIG]: start + made.config });
    expect(await examine(repo)).toMatchObject(CLEAN);
    expect((await examine(repo, { PATH: pathWith(undefined, ['git']) })).faults).toEqual(
      lines(/need ssh-keygen/),
    );
    const { public_key: key } = made.keys.find(({ owner }) => owner === 'codex');
    addConfig(repo, `[keys]\nrevoked = ["${key}"]`);
    expect((await examine(repo)).faults).toEqual(lines(/codex has no key that may sign/));
  });
});

describe('hooks', () => {
  const SETTINGS = '.claude/settings.json';

  test('need the command on the PATH that an agent has', async () => {
    const repo = installed('--agent', 'claude', 'cursor');
    const PATH = pathWith(['claude', 'codex', 'gemini']);
    const stranded = lines(/"corrum" is not on PATH, so the hooks of claude and cursor/);
    expect((await examine(repo, { PATH })).faults).toEqual(stranded);

    const added = new Repository().write({ 'node_modules/.bin/x': '' }).path('node_modules/.bin');
    writeFileSync(join(added, 'corrum'), '#!/bin/sh\n', { mode: 0o755 });
    const npx = { PATH: `${added}:${PATH}`, npm_execpath: 'npm-cli.js' };
    expect((await examine(repo, npx)).faults).toEqual(stranded);

    for (const file of [SETTINGS, '.cursor/hooks.json'])
      repo.write({ [file]: repo.read(file).replaceAll('"corrum hook', '"npx corrum hook') });
    expect((await examine(repo, { PATH })).faults).toEqual([]);
  });

  test('that are incomplete are mended by the printed command', async () => {
    const repo = edit(installed('--agent', 'claude'), SETTINGS, 'PreToolUse', 'Stop');
    expect((await examine(repo)).faults).toEqual(
      lines(/claude does not call Corrum at PreToolUse.*corrum init --agent claude$/),
    );
    repo.json('init', '--agent', 'claude');
    expect((await examine(repo)).faults).toEqual([]);
  });

  test.each([
    ['faults', /at PreToolUse for Write, Edit, MultiEdit or Note/, /"[\w|]+\|Bash"/, '"Bash"'],
    ['unseen', /at each PreToolUse that counts/, /"[\w|]+\|Bash"/, '"W.*"'],
    ['faults', /there is no such program/, /"corrum hook/g, '"/no/such/corrum hook'],
    ['faults', /"corrum hook claud", though its name is "claude"/, /hook claude/g, 'hook claud'],
    ['unseen', /whether that starts Corrum/, /hook claude/g, 'hook claude || true'],
  ])('are among the %s with %s', async (status, finding, from, to) => {
    const seen = await examine(edit(installed('--agent', 'claude'), SETTINGS, from, to));
    expect(seen[status]).toEqual(
      lines(...(status === 'unseen' ? [/^reviewers/, finding, /^required/] : [finding])),
    );
    expect(seen.ok).not.toEqual(including(/^hooks: /));
  });

  test('may have a full path and a wider matcher', async () => {
    const repo = installed('--agent', 'claude', 'codex', 'gemini', 'cursor');
    edit(repo, SETTINGS, /"corrum hook/g, `"${pathWith()}/corrum hook`);
    edit(repo, SETTINGS, '|Bash', '|Bash|Read');
    expect((await examine(repo)).ok).toEqual(including(/The hooks of .* are in place/));
  });

  test('that are switched off or unreadable are a fault', async () => {
    const repo = installed('--agent', 'claude', 'gemini');
    repo.write({ '.claude/settings.local.json': '{ "disableAllHooks": true }' });
    edit(repo, '.gemini/settings.json', /\}\s*$/, '');
    expect((await examine(repo)).faults).toEqual(
      lines(
        /claude runs no hook. Remove "disableAllHooks" from .claude\/settings.local.json/,
        /settings.json:\d+ gemini cannot read its hooks.*try again\.$/,
      ),
    );
  });

  test("are not looked for in settings that are someone else's", async () => {
    const repo = installed().write({ [SETTINGS]: '{ "hooks": ' });
    expect(await examine(repo)).toMatchObject({ ...CLEAN, ok: including(/No agent has hooks/) });
  });
});
