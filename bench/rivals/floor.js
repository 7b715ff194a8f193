// The least that any gate written for Node must do: start, and ask git for the facts.
import { execFileSync } from 'node:child_process';

const git = (args, input) => execFileSync('git', args, { input, encoding: 'utf8' });

const base = git(['merge-base', 'main', 'HEAD']).trim();
const diff = git(['diff-tree', '-r', '--no-renames', '--raw', '--numstat', base, 'HEAD']);
git(['ls-tree', '-r', base, 'docs/corrum']);

const records = [...diff.matchAll(/ (\w+) [AM]\tdocs\/corrum\//g)].map(([, blob]) => blob);
const wanted = [`${base}:.corrum-config.toml`, `${base}:.intentignore`, ...records];
process.stdout.write(git(['cat-file', '--batch'], `${wanted.join('\n')}\n`));
