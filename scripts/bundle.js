// Builds dist/. `npm run bundle -- cli` builds one entry, which is quicker while developing.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ncc from '@vercel/ncc';

const root = dirname(import.meta.dirname);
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

/**
 * V8 skims a function when it loads a file and parses it again when it is called, unless it is
 * written as `(function`. Nearly every module is called at once, so this spares one pass over it.
 */
function compiledEagerly(code) {
  return String(code).replace(/^\/\*\*\*\/ \(\((.*)\) => \{$/gm, '/***/ (function($1) {');
}

async function bundle(name) {
  const { code, assets } = await ncc(join(root, entries[name]), {
    cache: false,
    license: 'licenses.txt',
    quiet: true,
    // `npm run lint` checks the types once, instead of once for each entry.
    transpileOnly: true,
  });
  const folder = join(root, 'dist', name);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'index.js'), compiledEagerly(code), {
    mode: code.startsWith('#!') ? 0o755 : 0o644,
  });
  for (const [file, { source }] of Object.entries(assets)) {
    writeFileSync(join(folder, file), file.endsWith('.js') ? compiledEagerly(source) : source);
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
