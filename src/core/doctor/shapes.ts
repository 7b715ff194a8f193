// Whether a block by the gate fails a check. Only a short list of shapes is known to be sound.
import { RUNS_GATE } from '../runs-gate.js';
import { mappingOf, settingsIn, stringsOf, textOf, type Mapping } from './workflow-file.js';

const GATE_COMMAND = /^(\w+=\S* +)*(npx +(-\S+ +)*)?\S*corrum (ci|gate)\b/;
const SHELL_SYNTAX = /[|;&`()<]|^(exit|exec|trap|if|case|for|while|until)\b/;

/** A job's or a step's `if`, without the braces that it may have. */
export function conditionOf(part: Mapping): string {
  return (textOf(part.if) ?? '').replace(/^\s*\$\{\{([^]*)\}\}\s*$/, '$1').trim();
}

export function runsAlways(job: Mapping): boolean {
  return /^(always\(\)|!\s*cancelled\(\))$/.test(conditionOf(job));
}

export function mayFail(part: Mapping): boolean {
  return (part['continue-on-error'] ?? 'false') !== 'false';
}

/** The lines of a script, with no comment, and a word in place of each quotation or expression. */
function linesOf(script: unknown): string[] {
  return (textOf(script) ?? '')
    .replace(/\\\n|(?<!\S)#.*|\$\{\{.*?\}\}|"[^"]*"|'[^']*'/g, (part) =>
      /^[\\#]/.test(part) ? ' ' : 'TEXT',
    )
    .split('\n')
    .flatMap((line) => line.trim() || []);
}

/** Whether a script that runs the gate fails when the gate blocks. Undefined for any other shape. */
export function failsWithGate(script: unknown, hasPipefail = true): boolean | undefined {
  const lines = linesOf(script);
  const last = lines.at(-1) ?? '';
  if (!RUNS_GATE.test(last)) return undefined;
  if (/\|\|\s*(true|:|exit 0|echo\b[^|;&>]*)$/.test(last)) return false;
  if (!hasPipefail && !last.includes('&&') && /\|\s*tee\b[^|;&]*$/.test(last)) return false;
  const commandsIn = (line: string): string[] => line.split(/\s*&&\s*/);
  const isPlain = !lines.flatMap(commandsIn).some((command) => SHELL_SYNTAX.test(command));
  return (isPlain && commandsIn(last).some((command) => GATE_COMMAND.test(command))) || undefined;
}

/**
 * Whether a job that waits for the job `id` fails with it. Undefined for a shape that is not known.
 * A job that does not run after a failure is skipped, and GitHub takes that as a pass.
 */
export function failsWithJob(job: Mapping, id: string): boolean | undefined {
  const steps = [job.steps].flat().map(mappingOf);
  const afterFailure = conditionOf(job) === 'failure()';
  const readsResults = settingsIn(job).some(([, value]) => /\bneeds[.)]/.test(textOf(value) ?? ''));
  const mayRun = readsResults ? /always\(\)|!\s*cancelled\(\)|failure\(\)/ : /failure\(\)/;
  const echoes = ({ run }: Mapping): boolean =>
    run !== undefined && linesOf(run).every((line) => /^echo\b[^|;&]*$/.test(line));
  if (!mayRun.test(conditionOf(job)) || steps.every(echoes)) return false;

  const fails = (step: Mapping): boolean => {
    const [run, condition] = [textOf(step.run) ?? '', conditionOf(step)];
    const bare = (text: string): string => text.replace(/[\s"']/g, '');
    if (bare(run) === 'exit1') {
      const either = bare(condition).split('||');
      const known = ['contains(needs.*.result,failure)', `needs.${id}.result!=success`];
      return (afterFailure && condition === '') || known.some((each) => either.includes(each));
    }
    const result = `\${{needs.${id}.result}}`;
    // A copy of gate.yml has this in its job "result".
    if (bare(textOf(mappingOf(step.env).GATE) ?? '') === result)
      return /^block\(\)\{[^}]*;exit1;\}case\$GATEinsuccess\);;failure\)block/.test(bare(run));
    const comparison = `${result}=success`;
    return condition === '' && [`test${comparison}`, `[${comparison}]`].includes(bare(run));
  };
  const runs = stringsOf(job.needs).includes(id) && (afterFailure || runsAlways(job));
  return (runs && steps.some((step) => !mayFail(step) && fails(step))) || undefined;
}
