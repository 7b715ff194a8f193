import { stripComments } from 'jsonc-parser';
import type { WorkTree } from '../../repo/work-tree.js';
import { requireChoice } from '../../project/arguments.js';
import { encodingOf } from '../../text/decode.js';
import { EditedFiles, type EditedFile } from './edited-file.js';
import { addRules, INSTRUCTIONS } from './instructions.js';
import { JsonSettings } from './json-settings.js';
import { AGENT_NAMES, GEMINI_SETTINGS, PROFILES, type AgentName } from './profiles.js';

interface Installation {
  /** Changed in memory only. */
  files: EditedFile[];
  /** What the person still has to do. */
  steps: string[];
}

const ON_PATH =
  'Everyone who uses these agents here needs "corrum" on PATH. Without it the hooks let every call through.';

export function planInstallation(
  tree: WorkTree,
  named: readonly string[],
  force: boolean,
): Installation {
  const chosen = named.map((name) => requireChoice('agent', name, AGENT_NAMES));
  if (chosen.length === 0) return { files: [], steps: [] };

  const files = new EditedFiles(tree);
  addRules(files.open(INSTRUCTIONS));
  const steps = [ON_PATH];
  for (const name of AGENT_NAMES.filter((agent) => chosen.includes(agent))) {
    const profile = PROFILES[name];
    profile.connect(files);
    steps.push(...addHooks(files, name), profile.step);
    const command = files.open(profile.command.file);
    if (force || command.text === '') command.splice(0, command.text.length, profile.command.text);
  }
  return { files: files.all(), steps: [...files.all().flatMap(obstaclesIn), ...steps] };
}

/** Adds the agent's hooks. Returns a step for the user if a setting turns all hooks off. */
function addHooks(files: EditedFiles, name: AgentName): string[] {
  const { hooks } = PROFILES[name];
  const settings = new JsonSettings(files.open(hooks.file));
  for (const [event, matcher] of Object.entries(hooks.events)) {
    if (callsIn(settings, event, name).length === 0)
      settings.push(['hooks', event], hooks.entry(`corrum hook ${name}`, matcher));
  }
  return switchedOff(settings, hooks.file, name);
}

/** Users may have added the hook in their own way, such as with npx or a full path. */
function callsHook(text: string, name: AgentName): boolean {
  return new RegExp(`corrum\\S* +hook +${name}\\b`).test(text);
}

function callsIn(settings: JsonSettings, event: string, name: AgentName): string[] {
  return settings.stringsAt(['hooks', event]).filter((text) => callsHook(text, name));
}

function switchedOff(settings: JsonSettings, file: string, name: AgentName): string[] {
  const { off } = PROFILES[name].hooks;
  if (!off || settings.scalarAt(off.keys) !== off.value) return [];
  return [`Remove "${off.keys.join('.')}" from ${file}: it turns every hook off.`];
}

export interface InstalledHooks {
  missingEvents: string[];
  /** This and `obstacles` are sentences that say what to mend. */
  switchedOff: string[];
  obstacles: string[];
  /** Whether a hook names `corrum` with no folder. */
  usesPath: boolean;
}

/** Undefined where the agent's settings never call Corrum. It throws if they do and are broken. */
export function installedHooks(tree: WorkTree, name: AgentName): InstalledHooks | undefined {
  const { file, personal, events } = PROFILES[name].hooks;
  const edited = new EditedFiles(tree);
  const files = [file, personal ?? []].flat().map((path) => edited.open(path));
  const calling = files.filter(({ text }) => callsHook(text, name));
  if (calling.length === 0) return undefined;
  const all = files.map((each) => ({ path: each.path, settings: new JsonSettings(each) }));
  const callsAt = (event: string): string[] =>
    all.flatMap(({ settings }) => callsIn(settings, event, name));
  return {
    missingEvents: Object.keys(events).filter((event) => callsAt(event).length === 0),
    switchedOff: all.flatMap(({ settings, path }) => switchedOff(settings, path, name)),
    obstacles: calling.flatMap(obstaclesIn),
    usesPath: Object.keys(events)
      .flatMap(callsAt)
      .some((call) => /^\s*corrum /.test(call)),
  };
}

/** Corrum keeps a file as it was saved, though the agent may not read it so. */
function obstaclesIn({ path, text, saved, mark }: EditedFile): string[] {
  const isJson = path.endsWith('.json');
  if (encodingOf(saved) !== 'utf-8' || (isJson && mark))
    return [`Save ${path} as UTF-8 without a byte order mark, or the agent may not read it.`];
  if (isJson && path !== GEMINI_SETTINGS && stripComments(text, ' ') !== text)
    return [`Remove the comments from ${path}, or the agent may not read it.`];
  return [];
}
