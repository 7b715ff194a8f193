// Whether coding agents call Corrum's hooks.
import { listed, quoted } from '../../text/phrases.js';
import { findingsOn, unlessFlawed, type DoctorFinding, type Trouble } from './finding.js';

export interface HookCall {
  file: string;
  event: string;
  matcher?: string;
  command: string;
  /** This and `name` are the words of a command "PROGRAM hook NAME". */
  program: string;
  name?: string;
  /** Whether the program is there. Absent unless it has a full path. */
  isFound?: boolean;
}

const { ok, warning, fault, unseen } = findingsOn('hooks');

/** Of an agent whose settings call Corrum at least once, or cannot be read. */
export type Hooks = { agent: string } & (
  | { trouble: Trouble }
  | {
      /** Each event, with the matcher that `init` writes for it. */
      events: Record<string, string | undefined>;
      calls: HookCall[];
      missingEvents: string[];
      /** Sentences that say what to mend, so that the agent runs its hooks. */
      switchedOff: string[];
      /** The same for what only may keep it from reading them. */
      obstacles: string[];
      /** Whether a hook runs `corrum` from PATH, and finds none. */
      lacksCommand: boolean;
    }
);

export function hookFindings(all: readonly Hooks[], install: string): DoctorFinding[] {
  if (all.length === 0)
    return [ok('No agent has hooks. They are optional: "corrum init --agent NAME" adds them.')];
  const flaws = all.flatMap(({ agent, ...hooks }) => {
    if ('trouble' in hooks) {
      const { message, ...place } = hooks.trouble;
      // A fault with no line is in the way to the file, such as a link that the agent may follow.
      return place.line
        ? fault(`${agent} cannot read its hooks.`, message, place)
        : unseen(`Could not see whether ${agent} has hooks.`, message, place);
    }
    const { events, calls, missingEvents, switchedOff, obstacles } = hooks;
    const message = `${agent} does not call Corrum at ${listed(missingEvents, 5, 'or')}.`;
    const command = `corrum init --agent ${agent}`;
    return [
      ...(missingEvents.length > 0 ? [fault(message, 'Add what is missing.', { command })] : []),
      ...calls.flatMap((call) => commandFlaws(call, agent)),
      ...Object.entries(events).flatMap(([event, wanted]) =>
        matcherFlaws(
          calls.filter((call) => call.event === event),
          agent,
          wanted,
        ),
      ),
      ...switchedOff.map((cure) => fault(`${agent} runs no hook.`, cure)),
      ...obstacles.map((cure) => warning(`${agent} may run no hook.`, cure)),
    ];
  });
  const stranded = all.flatMap((hooks) =>
    'lacksCommand' in hooks && hooks.lacksCommand ? hooks.agent : [],
  );
  if (stranded.length > 0) {
    const message = `"corrum" is not on PATH, so the hooks of ${listed(stranded)} let every call through.`;
    flaws.push(fault(message, 'Install it for every folder.', { command: install }));
  }
  return unlessFlawed(
    flaws,
    ok(`The hooks of ${listed(all.map(({ agent }) => agent))} are in place.`),
  );
}

function commandFlaws(call: HookCall, agent: string): DoctorFinding[] {
  const { file, command, program, name, isFound } = call;
  const runs = `A hook of ${agent} runs ${quoted(command, 200)}`;
  const cure = `Write "corrum hook ${agent}".`;
  if (isFound === false) return [fault(`${runs}, and there is no such program.`, cure, { file })];
  if (name !== undefined && name !== agent)
    return [fault(`${runs}, though its name is ${quoted(agent)}.`, cure, { file })];
  if (isFound || program === 'corrum') return [];
  const message = `${runs}. Could not see whether that starts Corrum.`;
  return [unseen(message, `Try it, or write "corrum hook ${agent}".`, { file })];
}

/** `calls` are those of one event, and `wanted` is the matcher that `init` writes for it. */
function matcherFlaws(calls: HookCall[], agent: string, wanted = ''): DoctorFinding[] {
  const [first] = calls;
  const matchers = calls.map(({ matcher = '*' }) => matcher);
  if (!first || matchers.some((matcher) => ['*', '.*'].includes(matcher))) return [];
  const toolsIn = (matcher: string): string[] | undefined =>
    /^(?:\^\()?([\w|]+)(?:\)\$)?$/.exec(matcher)?.[1]?.split('|');
  const lists = matchers.map(toolsIn);
  const lacking = toolsIn(wanted)?.filter((tool) => !lists.flat().includes(tool));
  if (lacking?.length === 0) return [];
  const { event, file } = first;
  const cure = wanted ? `Set its matcher to "${wanted}".` : 'Remove its matcher.';
  if (!lacking || lists.includes(undefined)) {
    const message = `Could not see whether ${agent} calls Corrum at each ${event} that counts.`;
    return [unseen(message, cure, { file })];
  }
  const message = `${agent} does not call Corrum at ${event} for ${listed(lacking, 5, 'or')}.`;
  return [fault(message, cure, { file })];
}
