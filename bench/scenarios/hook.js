import { CLI } from '../../scripts/scratch-repository.js';
import { projectWithChange } from '../project.js';

export const title = 'a hook beside 10,000 proposals and 100,000 ledger lines, and a bare node';

const FILE = 'src/auth/part0/file0.js';

export function prepare() {
  const repo = projectWithChange({ proposals: 10_000 });
  const hook = (name, event, tool, input, output = /^$/) => ({
    name,
    repo,
    command: [process.execPath, CLI, 'hook', 'claude'],
    input: JSON.stringify({ hook_event_name: event, tool_name: tool, tool_input: input }),
    output,
  });
  const edit = { file_path: FILE, old_string: 'version = 1', new_string: 'version = 2' };
  const traced = hook('after an edit', 'PostToolUse', 'Edit', edit);

  repo.corrum(['intent', 'select', 'expire-password']);
  repo.run(traced.command, traced);
  const ledger = '.orchestration/agent_trace.jsonl';
  repo.commit('Trace', { [ledger]: repo.run(['cat', ledger]).repeat(100_000) });

  const command = 'npm test | tail -n 20 && git reset --hard';
  return [
    { name: 'bare node', repo, command: [process.execPath, '-e', '0'], output: /^$/ },
    hook('before an edit, allowed', 'PreToolUse', 'Edit', edit),
    hook('before an edit, denied', 'PreToolUse', 'Write', { file_path: 'src/a.js' }, /"deny"/),
    hook('before a shell command', 'PreToolUse', 'Bash', { command }, /"ask"/),
    traced,
  ];
}
