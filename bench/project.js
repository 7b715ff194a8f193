// The repository that the scenarios start from, and the gate as a contender.
import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, ScratchRepository } from '../scripts/scratch-repository.js';

export const TASK = 'Expire password reset links';

/** `count` files of 40 lines under `folder`, 50 to a directory. */
export function sourceFiles(folder, count, version) {
  return Object.fromEntries(
    Array.from({ length: count }, (_, file) => {
      const lines = Array.from({ length: 39 }, (_, n) => `export const v${n} = ${file + n};\n`);
      const text = `${lines.join('')}export const version = ${version};\n`;
      return [`${folder}/part${Math.floor(file / 50)}/file${file}.js`, text];
    }),
  );
}

function approvePlan(repo, title) {
  const json = (...args) => JSON.parse(repo.corrum([...args, '--json']));
  const plan = [
    '--title',
    title,
    '--scope',
    'src/auth/**',
    '*.config.js',
    '--content',
    `${title}.`,
  ];
  const id = json('propose', ...plan).proposal_id;
  json('add-review', '--proposal', id, '--agent', 'codex', '--vote', 'APPROVE');
  return id;
}

/** Copies of a proposal under other ids, each with two reviews. Their digests are stale. */
function history(repo, id, count) {
  const read = (file) => readFileSync(join(repo.root, 'docs/corrum', file), 'utf8');
  const [proposal, review] = [read(`proposals/${id}.md`), read(`reviews/${id}-codex.md`)];
  const files = {};
  for (let n = 0; n < count; n++) {
    const copy = `${id}-${n}`;
    files[`docs/corrum/proposals/${copy}.md`] = `${proposal}\nPart ${n}.\n`;
    for (const agent of ['codex', 'gemini']) {
      const text = review.replaceAll(id, copy).replaceAll('codex', agent);
      files[`docs/corrum/reviews/${copy}-${agent}.md`] = text;
    }
  }
  return files;
}

/**
 * A project of `files` source files, `proposals` earlier plans, and `config` added to the starter
 * of edition 1. Its checked-out branch changes `changedFiles` more under src/auth/, and adds an approved plan
 * that covers them.
 */
export function projectWithChange({
  proposals = 10,
  changedFiles = 5,
  files = 500,
  filesOf = sourceFiles,
  config = '',
} = {}) {
  const repo = new ScratchRepository();
  repo.corrum(['init', '--edition', '1', '--vendors', 'claude', 'codex', 'gemini']);
  appendFileSync(join(repo.root, '.corrum-config.toml'), config);
  repo.commit('Start', {
    ...filesOf('src/shop', files, 1),
    ...sourceFiles('src/auth', changedFiles, 1),
  });
  repo.commit('Add plans', history(repo, approvePlan(repo, 'Earlier plan'), proposals - 1));
  proposeChange(repo, changedFiles);
  return repo;
}

/** Checks out a branch that changes this many files under src/auth/, with an approved plan. */
export function proposeChange(repo, changedFiles) {
  repo.git('switch', '-q', '-c', 'change');
  approvePlan(repo, TASK);
  repo.commit(TASK, sourceFiles('src/auth', changedFiles, 2));
  repo.git('gc', '-q'); // packed, as a clone is
}

/** The gate passing that change, judged as a commit or, with `workTree`, as the files on disk. */
export function gate(name, repo, { workTree = false } = {}) {
  const head = workTree ? [] : ['--head', 'HEAD'];
  return {
    name,
    repo,
    command: [process.execPath, CLI, 'gate', '--base', 'main', ...head, '--task', TASK, '--json'],
    output: /"verdict": ?"pass".*"status": ?"approved"/s,
  };
}
