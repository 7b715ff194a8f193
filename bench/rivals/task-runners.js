// Two task runners as contenders. Each runs `commands`, a map from name to line, all at once.
import { appendFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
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

/** As people must start it, through npm, and then with npm's own time left out. */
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
  const program = installed('wireit');
  const output = new RegExp(`Ran ${names.length} scripts and skipped 0`);
  const env = {
    PATH: `${dirname(program)}${delimiter}${process.env.PATH}`,
    WIREIT_PARALLEL: String(names.length),
    npm_config_update_notifier: 'false',
  };
  const fromNpm = {
    npm_command: 'run-script',
    npm_lifecycle_event: 'all',
    npm_package_json: join(repo.root, 'package.json'),
    npm_config_user_agent: 'npm/10.0.0',
  };
  return [
    { name: 'wireit, by npm run', repo, command: ['npm', 'run', 'all'], env, output },
    {
      name: 'wireit, without npm',
      repo,
      command: [process.execPath, program],
      env: { ...env, ...fromNpm },
      output,
    },
  ];
}
