// Builds dist/. `npm run bundle -- cli` builds one entry, which is quicker while developing.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { minify } from '@swc/core';
import ncc from '@vercel/ncc';
import { parse } from 'acorn';

const root = dirname(import.meta.dirname);
// Set by `npm run coverage`. The maps go there, and dist/ stays as it is published.
const coverage = process.env.CORRUM_COVERAGE;
const entries = {
  action: 'src/action/index.ts',
  cli: 'src/cli/index.ts',
  library: 'src/index.ts',
};

/** One file with only the types that the entry's signatures reach, so that it imports nothing. */
async function declarationsOf(entry) {
  const { generateDtsBundle } = await import('dts-bundle-generator');
  const output = { noBanner: true, exportReferencedTypes: false };
  const preferredConfigPath = join(root, 'scripts/tsconfig.declarations.json');
  return generateDtsBundle([{ filePath: join(root, entry), output }], { preferredConfigPath })[0];
}

/** Most of a short command's time goes into reading its bundle. ncc's `minify` skips the chunks. */
async function minified(script) {
  const { code } = await minify(script, {
    module: true,
    compress: { keep_classnames: true },
    mangle: { keep_classnames: true },
    // One character outside Latin-1 would double the size of the text that V8 scans.
    format: { asciiOnly: true },
  });
  return compiledEagerly(code);
}

/**
 * V8 skims a function when it loads the file, and parses it again at the first call, unless it is a
 * `function` in parentheses: https://v8.dev/blog/preparser#pife. A chunk's modules all run at once.
 */
function compiledEagerly(chunk) {
  const { body } = parse(chunk, { ecmaVersion: 'latest', sourceType: 'module' });
  const exported = body.flatMap(({ declaration }) => declaration?.declarations ?? []);
  const modules = exported.find(({ id }) => id.name === 'modules')?.init.properties ?? [];
  return modules.reduceRight((code, { start, end, key, value: { params, body } }) => {
    if (body.type !== 'BlockStatement') return code;
    const module = `function(${params.map(({ name }) => name)})${code.slice(body.start, body.end)}`;
    return `${code.slice(0, start)}${key.raw}:(${module})${code.slice(end)}`;
  }, chunk);
}

function withoutLinkToMap(code) {
  return String(code).replace(/\n\/\/# sourceMappingURL=\S*index\.js\.map$/, '');
}

function write(path, content, options) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content, options);
}

async function bundle(name) {
  const { code, map, assets } = await ncc(join(root, entries[name]), {
    cache: false,
    license: 'licenses.txt',
    quiet: true,
    sourceMap: Boolean(coverage),
    sourceMapRegister: false,
    // `npm run lint` checks the types once, instead of once for each entry.
    transpileOnly: true,
  });
  const folder = join(root, 'dist', name);
  rmSync(folder, { recursive: true, force: true });
  const files = {
    ...assets,
    'index.js': { source: code },
    ...(map && { 'index.js.map': { source: map } }),
  };
  for (const [file, { source }] of Object.entries(files)) {
    if (file.endsWith('.map')) write(join(coverage, 'maps', name, file), source);
    else if (!file.endsWith('.js')) write(join(folder, file), source);
    else {
      const readable = withoutLinkToMap(source);
      // The action runs with a token, so its bundle stays readable for whoever audits it.
      const script = name === 'cli' && !coverage ? await minified(readable) : readable;
      write(join(folder, file), script, { mode: script.startsWith('#!') ? 0o755 : 0o644 });
    }
  }
  if (name === 'library') {
    writeFileSync(join(folder, 'index.d.ts'), await declarationsOf(entries[name]));
  }
}

const asked = process.argv.slice(2);
try {
  for (const name of asked.length > 0 ? asked : Object.keys(entries)) await bundle(name);
} catch (error) {
  // Uncaught, it would come with its source line, which in ncc is three megabytes long.
  console.error(error.message);
  process.exitCode = 1;
}
