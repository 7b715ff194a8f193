// The commands and their flags, read from the bundle's own `--help`.
import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const CLI = fileURLToPath(new URL('../dist/cli/index.js', import.meta.url));

/** The terms under the headings that fit a pattern, each with its description on one line. */
function entries(help, heading) {
  const sections = [...help.matchAll(new RegExp(`^${heading}:\n((?: .*\n)+)`, 'gm'))];
  return sections
    .map(([, section]) => section)
    .join('')
    .split(/^ {2}(?=\S)/m)
    .filter(Boolean)
    .map((entry) => {
      const [term, ...lines] = entry.trim().split(/\s{2,}/);
      return { term, meaning: lines.join(' ') };
    });
}

/** The command that `words` name, and then every command below it. With no words, `corrum` itself. */
export async function readCommands(words = []) {
  const { stdout: help } = await promisify(execFile)(process.execPath, [CLI, ...words, '--help']);
  const [, usage, summary] = /^Usage: (.*)\n\n([^]*?)\n\n/.exec(help);
  const below = entries(help, '(?:Commands.*|\\w+ commands)')
    .map(({ term }) => term.split(' ')[0])
    .filter((name) => name !== 'help');
  const command = {
    words,
    below,
    usage: usage.replace(' [options]', ''),
    summary: summary.replaceAll('\n', ' '),
    operands: entries(help, 'Arguments'),
    flags: entries(help, 'Options'),
  };
  const others = await Promise.all(below.map((name) => readCommands([...words, name])));
  return [command, ...others.flat()];
}
