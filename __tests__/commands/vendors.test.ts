import { chmodSync, existsSync, symlinkSync } from 'node:fs';
import { CONFIG, Repository } from '../support/repository.js';
import { project } from '../support/setup.js';

const ANSWER = { vote: 'APPROVE', summary: 'The plan is sound.', findings: [] };

/** A folder to be the whole PATH: git, and a stand-in for each vendor that notes when it is run. */
function programs(vendors) {
  const bin = new Repository();
  symlinkSync(bin.run('sh', ['-c', 'command -v git']).stdout.trim(), bin.path('git'));
  for (const name of vendors) {
    const lines = REPLIES[name].map((line) => `printf '%s\\n' '${JSON.stringify(line)}'`);
    const script = [
      '#!/bin/sh',
      `: > '${bin.path('ran')}'`,
      'while read -r _; do :; done',
      ...lines,
    ];
    chmodSync(bin.write({ [name]: `${script.join('\n')}\n` }).path(name), 0o755);
  }
  return bin;
}

const text = JSON.stringify(ANSWER);
const REPLIES = {
  claude: [
    {
      type: 'result',
      subtype: 'success',
      is_error: false,
      result: text,
      structured_output: ANSWER,
    },
  ],
  codex: [
    { type: 'item.completed', item: { type: 'agent_message', text } },
    { type: 'turn.completed', usage: { input_tokens: 1, output_tokens: 1 } },
  ],
  gemini: [{ response: text }],
};

test.each([
  [['claude', 'codex', 'gemini'], [], 'codex', 'gemini settles a dispute'],
  [['claude', 'gemini'], [], 'gemini', "each reviews the other's plans"],
  [['codex', 'gemini'], ['--planner', 'gemini'], 'codex', "each reviews the other's plans"],
  [['claude'], [], 'claude', 'reviews its own plans'],
  [['gemini'], [], 'gemini', 'reviews its own plans'],
  [[], [], 'maintainer', 'a person reviews'],
])(
  'with %j on PATH, a plan %j gets through the gate by the vote of %s',
  (vendors, flags, reviewer, said) => {
    const bin = programs(vendors);
    const env = { PATH: bin.root };
    const repo = project();
    expect(repo.corrum(['init'], { env }).stdout).toContain(said);
    expect(existsSync(bin.path('ran'))).toBe(false);
    repo.commit();
    repo.git('switch', '-q', '-c', 'feature');
    repo.write({ 'src/auth/reset.ts': 'export {};\n' });
    const id = repo.propose('plan', '--scope', 'src/**', ...flags);
    expect(repo.gate()).toMatchObject({ exit: 1, proposals: [{ reviewers: [reviewer] }] });

    if (vendors.length === 0) repo.vote(id, reviewer, 'APPROVE');
    else expect(repo.corrum(['review', '--proposal', id], { env })).toMatchObject({ status: 0 });
    expect(repo.gate().exit).toBe(0);
  },
);

test('with no vendor, review says how a person votes', () => {
  const env = { PATH: programs([]).root };
  const repo = project();
  repo.corrum(['init'], { env });
  repo.commit();
  const id = repo.propose('plan', '--scope', 'src/**');
  const { stdout, stderr } = repo.corrum(['review', '--proposal', id, '--text'], { env });
  expect(stdout + stderr).toMatch(/corrum add-review .*--agent maintainer/);
});

test('a folder or a file that cannot be run is no program', () => {
  const bin = programs([]).write({ claude: 'notes', 'codex/readme': 'notes' });
  const { json } = project().corrum(['init', '--json'], { env: { PATH: bin.root } });
  expect(json.team.vendors).toEqual([]);
});

test('an unknown vendor is refused before anything is written', () => {
  const repo = project();
  expect(repo.corrum(['init', '--vendors', 'codx']).stderr).toContain('codex');
  expect(existsSync(repo.path(CONFIG))).toBe(false);
});
