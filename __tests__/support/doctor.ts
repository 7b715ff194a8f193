import { execFileSync } from 'node:child_process';
import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CONFIG, ENVIRONMENT, scratchFolder } from './repository.js';
import { project } from './setup.js';

export const GATE = '.github/workflows/corrum.yml';
const STAND_INS = ['claude', 'codex', 'gemini', 'corrum'];

const find = (name) =>
  execFileSync('sh', ['-c', `command -v ${name}`], { env: ENVIRONMENT, encoding: 'utf8' }).trim();

/** A whole PATH: the real programs, and stand-ins that leave the file `ran` if anything starts them. */
export function pathWith(standIns = STAND_INS, real = ['git', 'ssh-keygen']) {
  const folder = scratchFolder();
  for (const name of real) symlinkSync(find(name), join(folder, name));
  for (const name of standIns)
    writeFileSync(join(folder, name), `#!/bin/sh\n: > '${folder}/ran'\n`, { mode: 0o755 });
  return folder;
}

const USUAL_PATH = pathWith();

/** A repository on which `init` has run with these flags, with all of it committed to main. */
export function installed(...flags) {
  const repo = project({ 'README.md': '# Shop\n' });
  repo.json('init', ...flags);
  repo.commit();
  return repo;
}

/** Replaces text that must be there, and commits. */
export function edit(repo, file, from, to) {
  const before = repo.read(file);
  const after = before.replace(from, () => to);
  if (after === before) throw new Error(`${file} lacks ${from}`);
  repo.commit({ [file]: after });
  return repo;
}

export function addConfig(repo, text) {
  repo.commit({ [CONFIG]: `${repo.read(CONFIG)}\n${text}\n` });
  return repo;
}

/** Runs the doctor. Each status gives its findings as lines of "topic: place message cure command". */
export async function examine(repo, env = {}, ...flags) {
  const { status, json, stdout, stderr } = await repo.start(['doctor', '--json', ...flags], {
    env: { PATH: USUAL_PATH, ...env },
  });
  if (!json.findings) throw new Error(stderr);
  const lineOf = ({ topic, file, line, message, cure, command }) =>
    [`${topic}:`, line ? `${file}:${line}` : file, message, cure, command]
      .filter(Boolean)
      .join(' ');
  const having = (wanted) => json.findings.filter((one) => one.status === wanted).map(lineOf);
  expect([status, json.healthy, stderr]).toEqual(
    having('fault').length > 0 ? [1, false, ''] : [0, true, ''],
  );
  expect(json.findings.filter((one) => one.status !== 'ok' && !one.cure)).toEqual([]);
  return {
    stdout,
    ok: having('ok'),
    faults: having('fault'),
    warnings: having('warning'),
    unseen: having('unseen'),
  };
}

/** Lines that match these patterns, and no others. */
export const lines = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));
export const including = (...patterns) => expect.arrayContaining(lines(...patterns));
