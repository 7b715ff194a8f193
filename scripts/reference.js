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

const PRESET_NOTE =
  'A preset also takes every key of `routine` and `checks`, as in `presets.NAME.checks.NAME.enabled`.';

function table(heading, rows) {
  const cell = (text = '') => text.trim().replace(/\s+/g, ' ').replaceAll('|', '\\|');
  const lines = [heading, heading.map(() => '---'), ...rows];
  return lines.map((cells) => `| ${cells.map(cell).join(' | ')} |`).join('\n');
}

/** The tables directly within a schema: itself, its entries by name, or the items of its list. */
function innerTable(node, path) {
  if (node.properties) return { node, path };
  const entry = node.additionalProperties;
  if (typeof entry === 'object') return innerTable(entry, `${path}.NAME`);
  return node.items && innerTable(node.items, `${path}[]`);
}

/** Every key below a table, however deep, by its path. */
function keysOf({ properties, required = [] }, prefix = '') {
  return Object.entries(properties).flatMap(([key, node]) => {
    const inner = innerTable(node, prefix + key);
    if (inner) return keysOf(inner.node, `${inner.path}.`);
    return [{ path: prefix + key, node, required: required.includes(key) }];
  });
}

function typeOf(node) {
  const choices = node.anyOf ?? node.oneOf;
  if (choices) return choices.map(typeOf).join(', or ');
  const values = node.enum ?? ('const' in node ? [node.const] : undefined);
  if (values) return values.map((value) => code(JSON.stringify(value))).join(', ');
  if (node.type === 'array') return `list of ${typeOf(node.items ?? {})}`;
  if (node.type === 'object') return `table of ${typeOf(node.additionalProperties ?? {})}`;
  if ('minimum' in node && node.maximum < Number.MAX_SAFE_INTEGER) {
    return `${node.minimum} to ${node.maximum}`;
  }
  return { string: 'text', integer: 'whole number' }[node.type] ?? node.type ?? 'anything';
}

/** One table for each top-level table of the config. A long default goes below it. */
function configReference(schema) {
  const sections = new Map();
  // A preset can hold every key of these two tables, which are listed once.
  const listed = keysOf(schema).filter(
    ({ path }) => !/^presets\.NAME\.(routine|checks)\./.test(path),
  );
  for (const key of listed) {
    const section = /^\w+(?=[.[])/.exec(key.path)?.[0] ?? '';
    sections.set(section, [...(sections.get(section) ?? []), key]);
  }
  const parts = [...sections].flatMap(([section, keys]) => {
    const notes = section === 'presets' ? [PRESET_NOTE] : [];
    const rows = keys.map(({ path, node, required }) => {
      let fallback = 'default' in node ? code(JSON.stringify(node.default)) : '';
      if (Array.isArray(node.default) && node.default.length > 3) {
        notes.push(`The default ${code(path)}: ${node.default.map(code).join(', ')}.`);
        fallback = 'see below';
      }
      return [code(path), typeOf(node), required ? 'required' : fallback, node.description];
    });
    const title = `### ${section ? code(section) : 'Above the first table'}`;
    return [title, table(['Key', 'Type', 'Default', 'Meaning'], rows), ...notes];
  });
  return parts.join('\n\n');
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

/** A section for each command that does something. The page itself tells of the shared flags. */
function commandReference(commands) {
  const shared = ['--json', '--text', '-h, --help'];
  // Help is plain text, in which markdown would take `~` or `*` for markup.
  const sentence = (text) => `${text[0].toUpperCase()}${text.slice(1)}`.replace(/[~*_<$]/g, '\\$&');
  const parts = commands
    .filter(({ below }) => below.length === 0)
    .flatMap(({ usage, summary, operands, flags }) => {
      const rows = [...operands, ...flags]
        .filter(({ term }) => !shared.includes(term))
        .map(({ term, meaning }) => [code(term), sentence(meaning)]);
      const details = rows.length > 0 ? [table(['Argument', 'Meaning'], rows)] : [];
      return [`### ${code(usage)}`, `${sentence(summary)}.`, ...details];
    });
  return parts.join('\n\n');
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
    'docs/configuration.md': { keys: configReference(JSON.parse(schema)) },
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
