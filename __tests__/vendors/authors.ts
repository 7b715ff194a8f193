// The vendors' programs as a person starts them in a project, once they have trusted it.
import { chmodSync } from 'node:fs';
import { CLI, Repository } from '../support/repository.js';
import { runWithVendors, vendorEnvironment } from '../support/vendors.js';
import { VENDORS } from './cases.js';

const [claude, codex, gemini] = VENDORS;
const patched = (...lines) => {
  const patch = ['*** Begin Patch', ...lines, '*** End Patch', ''].join('\n');
  return { tool: 'exec', input: `text(await tools.apply_patch(${JSON.stringify(patch)}))` };
};
const replacing =
  (tool, more = {}) =>
  (file_path, old_string, new_string) => ({
    tool,
    input: { file_path, old_string, new_string, ...more },
  });
const SELECT = { intent_id: 'INT-1' };

export const AUTHORS = [
  {
    ...claude,
    command: '/corrum',
    home: () => ({}),
    flags: [...['--permission-mode', 'acceptEdits', '--allowed-tools', 'Bash,mcp__corrum'], '-p'],
    replace: replacing('Edit'),
    select: { tool: 'mcp__corrum__select_active_intent', input: SELECT },
  },
  {
    ...codex,
    command: '$corrum',
    home: (root, env) => ({
      '.codex/config.toml': `model_provider = "ours"
[model_providers.ours]
name = "ours"
base_url = "${env.OPENAI_BASE_URL}"
env_key = "OPENAI_API_KEY"
supports_websockets = false
[projects."${root}"]
trust_level = "trusted"
`,
    }),
    // In place of the person's consent under /hooks, which needs a terminal.
    flags: ['exec', '--sandbox', 'workspace-write', '--dangerously-bypass-hook-trust'],
    replace: (file, old, text) => patched(`*** Update File: ${file}`, '@@', `-${old}`, `+${text}`),
    select: {
      tool: 'exec',
      // It tells the model of a server's tools only when a script asks.
      input: `text(ALL_TOOLS.map(({ name }) => name));
        text(await tools.mcp__corrum__select_active_intent(${JSON.stringify(SELECT)}))`,
    },
  },
  {
    ...gemini,
    command: '/corrum',
    home: (root) => ({
      '.gemini/settings.json': '{"security":{"auth":{"selectedType":"gemini-api-key"}}}',
      '.gemini/trustedFolders.json': JSON.stringify({ [root]: 'TRUST_FOLDER' }),
    }),
    flags: ['--model', 'gemini-2.5-pro', '--approval-mode', 'yolo', '-p'],
    replace: replacing('replace', { instruction: 'Mend it.' }),
    select: { tool: 'mcp_corrum_select_active_intent', input: SELECT },
  },
];

/** One session, in which the model takes these steps. Gives each request's text, and the model. */
export async function session(author, repo, prompt, ...steps) {
  const { env, requests } = await author.server(...steps, { text: 'Done.' });
  const home = new Repository().write({
    ...author.home(repo.root, env),
    'bin/corrum': `#!/bin/sh\nexec '${process.execPath}' '${CLI}' "$@"\n`,
  });
  chmodSync(home.path('bin/corrum'), 0o755);
  const PATH = `${home.path('bin')}:${vendorEnvironment().PATH}`;
  const args = [...author.flags, prompt];
  const run = await runWithVendors(author.name, args, {
    cwd: repo.root,
    env: { ...env, PATH, HOME: home.root },
  });
  if (run.status !== 0) throw new Error(`${author.name} failed: ${run.stdout}${run.stderr}`);
  const sent = requests.map(({ body }) => JSON.stringify(body));
  return { sent, model: requests[0].body.model ?? /models\/(.*):/.exec(requests[0].url)[1] };
}
