// What each agent's settings say about Corrum's hooks. No hook is started.
import { delimiter, isAbsolute } from 'node:path';
import { parse } from 'jsonc-parser';
import type { HookCall, Hooks } from '../core/doctor/hooks.js';
import { mappingOf, textOf } from '../core/doctor/workflow-file.js';
import type { WorkTree } from '../repo/work-tree.js';
import { EditedFiles, NOT_WRITTEN } from '../setup/agents/edited-file.js';
import { installedHooks } from '../setup/agents/install.js';
import { AGENT_NAMES, PROFILES, type AgentName } from '../setup/agents/profiles.js';
import { canRun } from '../setup/programs.js';
import { troubleOf } from './config.js';

export function readHooks(tree: WorkTree): Hooks[] {
  return AGENT_NAMES.flatMap((agent): Hooks | [] => {
    try {
      const [hooks, calls] = [installedHooks(tree, agent), callsOf(tree, agent)];
      if (!hooks && calls.length === 0) return [];
      const {
        usesPath = false,
        missingEvents = [],
        switchedOff = [],
        obstacles = [],
      } = hooks ?? {};
      const lacksCommand = usesPath && !canRun('corrum', agentsPath());
      const { events } = PROFILES[agent].hooks;
      return { agent, events, calls, missingEvents, switchedOff, obstacles, lacksCommand };
    } catch (thrown) {
      const { message, ...place } = troubleOf(thrown);
      return { agent, trouble: { message: message.replace(NOT_WRITTEN, '').trim(), ...place } };
    }
  });
}

function callsOf(tree: WorkTree, agent: AgentName): HookCall[] {
  const { file: shared, personal, events } = PROFILES[agent].hooks;
  const itemsOf = (value: unknown): ReturnType<typeof mappingOf>[] => [value].flat().map(mappingOf);
  return [shared, personal ?? []].flat().flatMap((file) => {
    const hooks = mappingOf(mappingOf(parse(new EditedFiles(tree).open(file).text)).hooks);
    return Object.keys(events).flatMap((event) =>
      itemsOf(hooks[event]).flatMap((entry) =>
        // Cursor has the command in the entry itself.
        itemsOf(entry.hooks ?? entry).flatMap((hook) => {
          const command = textOf(hook.command)?.trim() ?? '';
          if (!/corrum\S* +hook\b/.test(command)) return [];
          const [, quoted, program = quoted ?? '', name] =
            /^(?:"([^"$]+)"|([^\s$]+)) +hook +([\w-]+)$/.exec(command) ?? [];
          return {
            ...{ file, event, command, program, name, matcher: textOf(entry.matcher) },
            isFound: isAbsolute(program) ? canRun(program) : undefined,
          };
        }),
      ),
    );
  });
}

/** `npx` and `npm run` add folders to PATH that an agent does not have. */
function agentsPath(): string {
  const { PATH = '', npm_execpath: npm } = process.env;
  const isAdded = (folder: string): boolean => !!npm && /node_modules[/\\]\.bin$/.test(folder);
  return PATH.split(delimiter)
    .filter((folder) => !isAdded(folder))
    .join(delimiter);
}
