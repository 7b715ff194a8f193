import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import {
  CLI,
  CONFIG,
  ENVIRONMENT,
  PLAN,
  RECORDS,
  Repository,
  scratchFolder,
} from '../support/repository.js';
import { paste, pathWith } from '../support/shell.js';

const propose = (repo, flags, options) =>
  repo.corrum(['propose', '--title', 'plan', '--json', ...flags], options);
const editor = (script) => ({
  env: { EDITOR: 'edit --wait', PATH: pathWith({ edit: script }), TMPDIR: scratchFolder() },
});

test('a plan is read from a pipe, however slow its writer', () => {
  const repo = Repository.withBase();
  const { json } = paste(
    repo,
    '(sleep 1.5; echo "Rotate the keys.") | corrum propose --title plan',
  );
  expect(repo.read(json.file)).toContain('Rotate the keys.');
});

test('a caller that leaves standard input open is not waited for', async () => {
  const repo = Repository.withBase();
  const child = spawn(process.execPath, [CLI, 'propose', '--title', 'plan'], {
    cwd: repo.root,
    env: ENVIRONMENT,
  });
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test("a plan's own front matter is kept, and flags win over it", () => {
  const repo = Repository.withBase();
  const input = Buffer.from(
    `\uFEFF---\r\nplanner: gemini\r\nscope: [a]\r\nticket: SHOP-1\r\n---\r\n${PLAN}`,
    'utf16le',
  );
  const { json } = propose(repo, ['--scope', 'src/**'], { input });
  expect(repo.status(json.proposal_id)).toMatchObject({ planner: 'gemini', scope: ['src/**'] });
  expect(repo.read(json.file)).toContain('ticket: SHOP-1');
});

test('--edit records what the editor saved', () => {
  const repo = Repository.withBase();
  const { json } = propose(repo, ['--edit'], editor('echo noise; echo "Rotate the keys." >> "$2"'));
  expect(json.next_action).toBe('request_review');
  expect(repo.read(json.file)).toMatch(/## Risks.*Rotate the keys\./s);
});

test.each([
  ['fails', 'echo "An hour of work." >> "$2"; exit 1'],
  ['saves a broken proposal', 'printf -- "---\\nplanner: nobody\\n---\\nAn hour of work." > "$2"'],
])('when the editor %s, nothing is recorded and the text is not lost', (_, script) => {
  const repo = Repository.withBase();
  const { status, json } = propose(repo, ['--edit'], editor(script));
  const [, saved] = /Your text is in (.+)\.$/.exec(json.error.message);
  expect([status, repo.git('status', '--porcelain')]).toEqual([2, '']);
  expect(readFileSync(saved, 'utf8')).toContain('An hour of work.');
});

describe('templates', () => {
  const SECURITY =
    '---\ntitle: {{title}}\nreviewers: [gemini]\n---\n# {{title}} by {{planner}}\n\nName the threats.\n\n{{content}}\n';
  const withTemplates = () =>
    Repository.withBase({ [`${RECORDS}/templates/security.md`]: SECURITY });

  test.each(['security', `${RECORDS}/templates/security.md`])(
    '--template %s frames the plan',
    (name) => {
      const repo = withTemplates();
      const { json } = propose(repo, ['--template', name, '--content', 'Costs $& and {{title}}.']);
      expect(repo.read(json.file)).toContain(
        '# plan by claude\n\nName the threats.\n\nCosts $& and {{title}}.',
      );
      expect(repo.status(json.proposal_id)).toMatchObject({
        title: 'plan',
        reviewers: ['codex', 'gemini'],
      });
    },
  );

  test('a form whose own prose nobody added to is a draft', () => {
    const repo = withTemplates();
    expect(propose(repo, ['--template', 'security']).json.next_action).toBe('create_proposal');
    expect(propose(repo, ['--template', 'security', '--edit'], editor('')).json.next_action).toBe(
      'create_proposal',
    );
  });

  test('a mistyped template gets a suggestion', () => {
    expect(propose(withTemplates(), ['--template', 'securty']).json.error.message).toContain(
      'Did you mean "security"?',
    );
  });

  test("the project's templates shape reviews and decisions, and never drop the content", () => {
    const repo = Repository.withBase({
      [CONFIG]: '[templates]\nreview = "forms/r.md"\n',
      [`${RECORDS}/forms/r.md`]: '{{agent}} says {{vote}}\n',
      [`${RECORDS}/templates/decision.md`]: '> {{content}} ({{by}})\n',
    });
    const id = repo.propose('plan');
    const review = repo.vote(id, 'codex', 'REVISE', '--content', 'Too vague.').review_file;
    const decision = repo.json(
      'decide',
      '--proposal',
      id,
      '--outcome',
      'deferred',
      '--summary',
      'Later.',
    ).decision_file;
    expect(repo.read(review)).toContain('codex says REVISE\n\nToo vague.');
    expect(repo.read(decision)).toContain('> Later. (Test)');
  });
});
