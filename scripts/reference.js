// Regenerates corrum.schema.json and the reference tables in docs/, in the current folder.
// With --check it writes nothing, and fails if one is stale. It asks the bundle for the schema
// and the commands.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { load } from 'js-yaml';
import { format, resolveConfig } from 'prettier';
import { readCommands } from './cli-help.js';

const root = dirname(import.meta.dirname);
const read = (file) => (existsSync(file) ? readFileSync(file, 'utf8') : '');
const code = (text) => `\`${text}\``;

function table(heading, rows) {
  const cell = (text = '') => text.trim().replace(/\s+/g, ' ').replaceAll('|', '\\|');
  const lines = [heading, heading.map(() => '---'), ...rows];
  return lines.map((cells) => `| ${cells.map(cell).join(' | ')} |`).join('\n');
}

/** A table of the config with its header in TOML, or nothing for a key that holds a plain value. */
function configTable(node, path) {
  if (node.properties) return { header: `[${path}]`, keys: node.properties };
  if (node.items?.properties) return { header: `[[${path}]]`, keys: node.items.properties };
  const entry = node.additionalProperties;
  return entry?.properties && configTable(entry, `${path}.NAME`);
}

/** A key with its default. A long list would drown the other keys, so it is left to `corrum config`. */
function keyWithDefault([key, { default: value }]) {
  const isShown =
    typeof value === 'object' ? value.length > 0 && value.length <= 3 : value !== undefined;
  return code(isShown ? `${key} = ${JSON.stringify(value)}` : key);
}

/** One item for each top-level table of the config, which names its keys. */
function configReference({ properties }) {
  const item = (title, keys) => `- ${title}: ${keys.map(keyWithDefault).join(', ')}`;
  const entries = Object.entries(properties);
  const plain = entries.filter(([key, node]) => !configTable(node, key));
  const tables = entries.flatMap(([key, node]) => configTable(node, key) ?? []);
  const items = [
    item('At the top level', plain),
    ...tables.map(({ header, keys }) => item(`**${code(header)}**`, Object.entries(keys))),
  ];
  return format(items.join('\n'), { parser: 'markdown', proseWrap: 'always', printWidth: 130 });
}

function actionReference({ inputs, outputs }) {
  const inputRows = Object.entries(inputs).map(([name, input]) => [
    code(name),
    input.default ? code(input.default) : '',
    input.description,
  ]);
  const outputRows = Object.entries(outputs).map(([name, { description }]) => [
    code(name),
    description,
  ]);
  return {
    inputs: table(['Input', 'Default', 'Meaning'], inputRows),
    outputs: table(['Output', 'Value'], outputRows),
  };
}

/** A row for each command that does something. Its flags are left to its `--help`. */
function commandReference(commands) {
  // Help is plain text, in which markdown would take `~` or `*` for markup.
  const sentence = (text) => `${text[0].toUpperCase()}${text.slice(1)}`.replace(/[~*_<$]/g, '\\$&');
  const rows = commands
    .filter(({ below }) => below.length === 0)
    .map(({ usage, summary }) => [code(usage), sentence(summary)]);
  return table(['Command', 'Purpose'], rows);
}

/** The page, with what stands between each pair of markers replaced. */
function filled(file, parts) {
  return Object.entries(parts).reduce((page, [name, content]) => {
    const [open, close] = [`<!-- reference: ${name} -->`, `<!-- end of reference: ${name} -->`];
    const [from, to] = [page.indexOf(open), page.indexOf(close)];
    if (from < 0 || to < from) throw new Error(`${file} needs the lines ${open} and ${close}.`);
    return `${page.slice(0, from)}${open}\n\n${content}\n\n${page.slice(to)}`;
  }, read(file));
}

try {
  const cli = [join(root, 'dist/cli/index.js'), 'config', 'schema'];
  const schema = execFileSync(process.execPath, cli, { encoding: 'utf8' });
  const pages = {
    'docs/configuration.md': { keys: await configReference(JSON.parse(schema)) },
    'docs/commands.md': { commands: commandReference(await readCommands()) },
    'docs/action.md': actionReference(load(read('action.yml'))),
  };
  const files = Object.entries(pages).map(([file, parts]) => [file, filled(file, parts)]);
  for (const [file, text] of [['corrum.schema.json', schema], ...files]) {
    const fresh = await format(text, {
      ...(await resolveConfig(join(root, file))),
      filepath: file,
    });
    if (fresh === read(file)) continue;
    if (process.argv.includes('--check')) {
      console.error(`${file} is stale. Run "npm run reference".`);
      process.exitCode = 1;
    } else {
      writeFileSync(file, fresh);
      console.log(`Wrote ${file}`);
    }
  }
} catch (error) {
  console.error(error.message);
  process.exitCode = 2;
}
