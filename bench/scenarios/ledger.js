import { createHash, randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, ScratchRepository } from '../../scripts/scratch-repository.js';
import { sourceFiles } from '../project.js';

export const title = 'trace and the gate with a ledger of 255 MiB, and with one over the limit';

export const mostRounds = 1;

const LEDGER = '.orchestration/agent_trace.jsonl';
const FILE = 'src/shop/total.js';

/** The record that the hook writes for a new file. */
function recordedEdit(repo) {
  const content = Array.from({ length: 10 }, (_, n) => `const total${n} = sum(${n});\n`).join('');
  repo.write({ [FILE]: content });
  const edit = { tool_name: 'Write', tool_input: { file_path: FILE, content }, model: 'model-a' };
  const input = JSON.stringify({ hook_event_name: 'PostToolUse', ...edit });
  repo.corrum(['hook', 'claude'], { input });
  return readFileSync(join(repo.root, LEDGER), 'utf8');
}

/** Records like `sample`, each with an id and hashes of its own, spread over 500 files. */
function recordsLike(sample, mebibytes) {
  const { id, metadata } = JSON.parse(sample);
  const [[content, lines]] = Object.entries(metadata.corrum.lines);
  const unspaced = metadata.corrum.unspaced_lines[content];
  const digest = (seed, outputLength, encoding) =>
    createHash('shake256', { outputLength }).update(seed).digest(encoding);
  const records = [];
  for (let [n, size] = [0, 0]; size < mebibytes * 2 ** 20; size += records[n++].length) {
    records.push(
      sample
        .replace(id, randomUUID())
        .replace(FILE, `src/shop/part${n % 10}/file${(n % 10) * 50 + (Math.floor(n / 10) % 50)}.js`)
        .replaceAll(content, `sha256:${digest(`content ${n}`, 32, 'hex')}`)
        .replace(lines, digest(`lines ${n}`, 60, 'base64url'))
        .replace(unspaced, digest(`unspaced ${n}`, 60, 'base64url')),
    );
  }
  return records;
}

export function prepare() {
  const repo = new ScratchRepository();
  repo.git('config', 'core.compression', '1');
  repo.commit('Start', { '.corrum-config.toml': '', ...sourceFiles('src/shop', 500, 1) });
  const own = recordedEdit(repo);
  const records = recordsLike(own, 255);
  repo.write({ [LEDGER]: records.join('') });
  repo.git('add', LEDGER);
  repo.git('commit', '-q', '-m', 'Earlier work');
  repo.commit('Work', { [LEDGER]: records.join('') + own });

  const corrum = (name, args, output, exit) => {
    return { name, repo, command: [process.execPath, CLI, ...args], output, exit };
  };
  const gate = (branch, lines, output, exit) => {
    repo.git('switch', '-q', '-c', branch, 'main');
    repo.commit('Change the ledger', { [LEDGER]: lines.join('') });
    return corrum(`gate, ${branch}`, ['gate', '--head', branch, '--json'], output, exit);
  };
  const passes = /"verdict": ?"pass"/;
  const gates = [
    gate('appended', [...records, own, own], passes),
    gate('reordered', [...records.toReversed(), own], passes),
    gate('rewritten', [own, ...records.map((line) => line.replace('-a"', '-b"'))], /alters/, 1),
    gate('over-the-limit', [own, ...records, ...recordsLike(own, 2)], /limit of 256 MiB/, 2),
  ];
  repo.git('switch', '-q', 'main');
  return [
    { name: 'bare node', repo, command: [process.execPath, '-e', '0'], output: /^$/ },
    corrum('trace', ['trace', FILE], /model-a/),
    corrum('trace --map', ['trace', '--map'], /Wrote/),
    ...gates,
  ];
}
