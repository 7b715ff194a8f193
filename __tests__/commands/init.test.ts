import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SIGNALS } from '../../src/config/defaults.js';
import { CONFIG, PROJECT, RECORDS, Repository } from '../support/repository.js';
import { initialized } from '../support/setup.js';

function fresh() {
  const repo = new Repository();
  repo.git('init', '-q', '-b', 'main');
  return repo;
}

test('init writes a working setup, and says what is left to do on GitHub', () => {
  const repo = fresh();
  const { status, stdout } = repo.corrum(['init']);

  expect(status).toBe(0);
  expect(stdout).toContain(`✓ Created ${RECORDS}/proposals/`);
  expect(stdout).toContain('Make "corrum / result" a required status check');
  expect(stdout).toContain('/.github/ @OWNER');
  expect(stdout).toContain("A maintainer's Approve on a pull request stands in for a plan");
  for (const name of ['corrum.yml', 'corrum-relay.yml', 'corrum-approvals.yml']) {
    expect(repo.read(`.github/workflows/${name}`)).toBe(
      readFileSync(join(PROJECT, 'workflows-templates', name), 'utf8'),
    );
  }
  expect(repo.gate()).toMatchObject({ exit: 0, warnings: [] });
});

test('--ci-review writes the review workflow too, and names the secrets of the config in force', () => {
  const repo = fresh();
  const workflow = '.github/workflows/corrum-review.yml';
  const secrets = () => repo.json('init', '--ci-review').secrets.map(({ name }) => name);
  const APP = ['CORRUM_APP_ID', 'CORRUM_APP_KEY'];
  expect(repo.json('init', '--vendors', 'claude', 'codex').secrets).toEqual([]);
  expect(existsSync(repo.path(workflow))).toBe(false);

  const { stdout } = repo.corrum(['init', '--ci-review']);

  expect(stdout).toMatch(/secret +CODEX_API_KEY +For codex, which reviews\./);
  expect(repo.read(workflow)).toBe(
    readFileSync(join(PROJECT, 'workflows-templates/corrum-review.yml'), 'utf8'),
  );
  expect(secrets()).toEqual(['CODEX_API_KEY', 'ANTHROPIC_API_KEY', ...APP]);
  for (const name of secrets()) expect(repo.read(workflow)).toContain(`s.${name} }}`);

  const llama = 'agents.llama = { command = ["ask"], env = ["REVIEWER_API_KEY"] }';
  repo.write({ [CONFIG]: `roles.default_reviewers = ["llama"]\n${llama}\n` });
  expect(secrets()[0]).toBe('REVIEWER_API_KEY');
});

test('--ci-review warns when only people review', () => {
  const { warnings } = fresh().json('init', '--ci-review', '--vendors', 'none');
  expect(warnings).toContainEqual(expect.objectContaining({ code: 'not_asked' }));
});

test('init writes edition 2, with a comment on each signal and on each sensitive path of the project', () => {
  const { repo, said, corrum, triggers } = initialized({
    'prisma/schema.prisma': '',
    'src/cart.js': '',
    'ignored/db/schema.rb': '',
    '.gitignore': 'ignored/\n',
  });
  expect(corrum.edition).toBe(2);
  expect(triggers).toEqual({ signals: SIGNALS, file_patterns: ['prisma/schema.prisma'] });
  expect(said.triggers).toMatchObject({
    signals: SIGNALS,
    paths: [{ pattern: 'prisma/schema.prisma' }],
  });
  for (const entry of [...SIGNALS, ...triggers.file_patterns]) {
    expect(repo.read(CONFIG)).toContain(`"${entry}", # `);
  }
});

test("after init, a plan and its review pass the gate, and .intentignore exempts no signal's file", () => {
  const { repo } = initialized({ 'src/auth/login.js': '' });
  repo.commit();
  repo.git('switch', '-q', '-c', 'feature');
  repo.write({ 'src/cart.js': 'export const items = [];\n' });
  expect(repo.gate('--task', 'Drop the password from the API').exit).toBe(0);

  expect(repo.write({ 'src/auth/login.js': 'export const tries = 3;\n' }).gate().exit).toBe(1);
  repo.approved('Limit tries', 'src/**');
  expect(repo.write({ 'README.md': 'Three tries.\n' }).gate().exit).toBe(0);

  const source = { resolved: 'https://mirror.example.invalid/a/-/a-1.0.0.tgz' };
  const lock = JSON.stringify({ packages: { 'node_modules/a': source } }, null, 2);
  expect(repo.write({ 'package-lock.json': lock }).gate().scope).toMatchObject({
    status: 'failed',
    files: ['package-lock.json'],
  });
});

test('an unknown edition is refused before anything is written', () => {
  const repo = fresh();
  expect(repo.corrum(['init', '--edition', '3']).stderr).toMatch(/1, 2/);
  expect(existsSync(repo.path(CONFIG))).toBe(false);
});

test('the config of edition 1 makes everyday words weak', () => {
  const repo = fresh();
  repo.json('init', '--edition', '1');
  expect(repo.read(CONFIG)).not.toMatch(/edition|signals/);
  const needsReview = (task) =>
    repo.json('analyze', '--task', task, '--files', 'a.ts').requires_corrum;
  expect(['Remove dead code', 'Remove the public route', 'Rotate tokens'].map(needsReview)).toEqual(
    [false, true, true],
  );
});

test('init keeps what is there, and follows the folders of a kept config', () => {
  const config = '[paths]\nbase_dir = "plans"\n';
  const repo = fresh().write({ [CONFIG]: config, '.intentignore': 'mine\n' });
  const { files } = repo.json('init');

  expect(files).toContainEqual({ path: 'plans/reviews/', action: 'created' });
  expect([repo.read(CONFIG), repo.read('.intentignore')]).toEqual([config, 'mine\n']);
  expect(new Set(repo.json('init').files.map(({ action }) => action))).toEqual(new Set(['kept']));
});

test('--force replaces the setup, even a broken one, and no record', () => {
  const record = `${RECORDS}/proposals/plan.md`;
  const repo = fresh().write({ [CONFIG]: 'broken', [record]: 'Mine.' });
  repo.json('init', '--force');
  expect(repo.read(CONFIG)).toContain('[triggers]');
  expect(repo.read(record)).toBe('Mine.');
});
