import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI } from '../../scripts/scratch-repository.js';
import { gate, projectWithChange } from '../project.js';

export const title = 'the audit of 1,000 and of 10,000 merges, beside one run of the gate';

export const mostRounds = 3;

const data = (text) => `data ${Buffer.byteLength(text)}\n${text}\n`;
const file = (path, text) => `M 100644 inline ${path}\n${data(text)}`;

/** The records of an approved plan for src/auth/, by their paths. */
function approvedPlan(repo) {
  const paths = repo.git('diff', '--name-only', 'main', 'change', '--', 'docs').trim().split('\n');
  return paths.map((path) => [path, readFileSync(join(repo.root, path), 'utf8')]);
}

/** Squashes and merge commits in turn, of three files each. One in five is risky, and has a plan. */
function history(count, records) {
  const [, id] = /proposals\/(.*)\.md/.exec(records[0][0]);
  let input = 'reset refs/heads/audited\nfrom refs/heads/main\n';
  for (let n = 1; n <= count; n++) {
    const isRisky = n % 5 === 0;
    const folder = isRisky ? 'src/auth' : `src/shop/part${n % 10}`;
    const files = [0, 1, 2].map((at) =>
      file(`${folder}/edit${(n + at) % 40}.js`, `export const n = ${n};\n`),
    );
    const digest = hash('sha256', `${id}-${n}\n${records[0][1].trimEnd()}`);
    const renamed = (text) => text.replaceAll(id, `${id}-${n}`).replace(/(?<=sha256:)\w+/, digest);
    const plan = records.map((record) => file(...record.map(renamed)));
    const content = [...files, ...(isRisky ? plan : [])].join('');
    const commit = (branch, mark, parent = '') =>
      `commit refs/heads/${branch}\nmark :${mark}\ncommitter A <a@example.invalid> ${1_700_000_000 + n * 3600} +0000\n${data(`Change ${mark}`)}${parent}${content}`;
    input +=
      n % 2 === 1
        ? commit('audited', n)
        : commit('side', count + n, `from :${n - 1}\n`) +
          commit('audited', n, `merge :${count + n}\n`);
  }
  return input;
}

function audited(count) {
  const repo = projectWithChange();
  const records = approvedPlan(repo);
  repo.git('switch', '-q', 'main');
  const config = readFileSync(join(repo.root, '.corrum-config.toml'), 'utf8');
  const edition2 = config.replace('[corrum]\n', '[corrum]\nedition = 2\n');
  repo.write({ '.corrum-config.toml': edition2 });
  repo.commit('Move to edition 2');
  // The audit starts at the first config, so the history starts afresh.
  repo.git('reset', '-q', repo.git('commit-tree', '-m', 'Start', 'HEAD^{tree}').trim());
  repo.run(['git', 'fast-import', '--quiet'], { input: history(count, records) });
  repo.git('gc', '-q');
  return {
    name: `audit, ${count.toLocaleString('en')} merges`,
    repo,
    command: [process.execPath, CLI, 'audit', '--base', 'audited', '--json'],
    output: new RegExp(`"approved": ${count / 5},\\s+"not_required": ${(count * 4) / 5},`),
  };
}

export function prepare() {
  return [gate('the gate', projectWithChange()), audited(1000), audited(10_000)];
}
