// Two task runners as contenders. Each runs `commands`, a map from name to line, all at once.
// Both are started by node itself, which spares them the time that `npm run` takes.
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { installed } from './installed.js';

export function concurrently(repo, commands) {
  const lines = Object.values(commands);
  return {
    name: 'concurrently',
    repo,
    command: [process.execPath, installed('concurrently'), ...lines],
    output: new RegExp(`(exited with code 0.*){${lines.length}}`, 's'),
  };
}

export function wireit(repo, commands) {
  const names = Object.keys(commands);
  const manifest = {
    scripts: Object.fromEntries(['all', ...names].map((name) => [name, 'wireit'])),
    // With no `files`, wireit hashes nothing and runs each command every time.
    wireit: {
      all: { dependencies: names },
      ...Object.fromEntries(names.map((name) => [name, { command: commands[name] }])),
    },
  };
  repo.write({ 'package.json': JSON.stringify(manifest) });
  appendFileSync(join(repo.root, '.git/info/exclude'), 'package.json\n.wireit/\n');
  return {
    name: 'wireit',
    repo,
    command: [process.execPath, installed('wireit')],
    // What `npm run all` would tell it.
    env: {
      npm_command: 'run-script',
      npm_lifecycle_event: 'all',
      npm_package_json: join(repo.root, 'package.json'),
      npm_config_user_agent: 'npm/10.0.0',
      WIREIT_PARALLEL: String(names.length),
    },
    output: new RegExp(`Ran ${names.length} scripts and skipped 0`),
  };
}
