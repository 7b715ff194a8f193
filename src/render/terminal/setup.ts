// What `init` and `config validate` print.
import { groupBy } from '../../collections.js';
import type { Validated } from '../../commands/config.js';
import type { Initialized } from '../../commands/init.js';
import type { ConversionNote } from '../../setup/conversion/converted-config.js';
import { count, grouped, listed, percent } from '../../text/phrases.js';
import { printable } from '../../text/quoting.js';
import { finishParagraphs, ON_FORGE } from './forge-steps.js';
import {
  columns,
  commandLine,
  doneLine,
  paragraphs,
  sharedPolicyLines,
  warningLines,
  type Cell,
  type Palette,
} from './lines.js';
import { totalsTable } from './tables.js';

const DONE = { created: 'Created', replaced: 'Replaced', updated: 'Updated' };
const FEW_COMMITS = 20;

export function initText(result: Initialized, paint: Palette): string {
  const { files, conversion, paste, agent_steps: steps } = result;
  const fileLines = files.map(({ path, action }) =>
    action === 'kept'
      ? paint('faint', `- Kept ${printable(path)}`)
      : doneLine(`${DONE[action]} ${path}`, paint),
  );
  return paragraphs(
    [...fileLines, doneLine('Corrum initialized successfully!', paint)],
    result.team ? [...result.team.explanation, ON_FORGE[result.forge].approvals] : [],
    checkLines(result, paint),
    warningLines(result.warnings, paint),
    triggerLines(result, paint),
    ...trialParagraphs(result, paint),
    noteLines(paint('caution', 'Not carried over:'), conversion?.not_carried ?? []),
    noteLines(paint('caution', 'Carried over, with a difference:'), conversion?.changed ?? []),
    paste ? [paint('strong', 'The config was kept. To use these checks, paste this into it:')] : [],
    paste?.trimEnd().split('\n').map(printable) ?? [],
    ...finishParagraphs(result, paint),
    secretLines(result, paint),
    exceptionLines(result),
    steps.length > 0 ? ['For your agents:', ...steps.map((step) => `  - ${printable(step)}`)] : [],
    ['Then check the installation:', commandLine('corrum doctor', paint)],
  );
}

/** Where the steps above do not hold. */
function exceptionLines({ forge, files }: Initialized): string[] {
  if (forge !== 'github') return [];
  const alone =
    "If you work alone, leave out step 3, since you could not give the owners' review. Read each edit of .github/ yourself.";
  const kept =
    'corrum.yml was kept. If init did not write it, its check may have another name than in step 2. The doctor gives that name.';
  const isKept = files.some(
    ({ path, action }) => path.endsWith('/corrum.yml') && action === 'kept',
  );
  return isKept ? [alone, kept] : [alone];
}

function secretLines({ secrets }: Initialized, paint: Palette): string[] {
  const rows = secrets.map(({ name, kind, purpose }): Cell[] => [
    `     ${kind}`,
    ['strong', name],
    purpose,
  ]);
  const step =
    '  4. For the review workflow, set these in Settings > Secrets and variables > Actions:';
  return rows.length > 0 ? [step, ...columns(rows, paint)] : [];
}

function checkLines(result: Initialized, paint: Palette): string[] {
  const { detected, checks, setup, conversion } = result;
  if (checks.length === 0) return conversion ? ['No check was carried over.'] : [];
  const tools = detected.map(({ tool, folder }) =>
    folder === '.' ? tool : `${tool} in ${folder}/`,
  );
  const found = `Found ${listed(tools, 20) || 'no build, test, type or lint command'}.`;
  const rows = [...(setup ? [{ name: '(setup)', runs: setup }] : []), ...checks];
  const cells = rows.map(({ name, runs }): Cell[] => [`  ${name}`, ['command', runs]]);
  const heading = conversion ? 'The checks of the routine:' : `${found} The checks:`;
  return [printable(heading), ...columns(cells, paint)];
}

function triggerLines({ triggers }: Initialized, paint: Palette): string[] {
  if (!triggers) return [];
  const signals = `These signals call for review: ${listed(triggers.signals, 20)}.`;
  const rows = triggers.paths.map(({ pattern, comment }): Cell[] => [
    `  ${pattern}`,
    ['faint', comment],
  ]);
  return rows.length > 0
    ? [signals, 'So does any change to these paths:', ...columns(rows, paint)]
    : [signals];
}

function trialParagraphs({ history }: Initialized, paint: Palette): string[][] {
  if (!history) return [];
  const { examined, stopped, totals, narrow } = history;
  const warnings = warningLines(history.warnings, paint);
  if (examined === 0)
    return [warnings.length > 0 ? warnings : ['There is no commit to try the config on yet.']];
  const summary = `This config would have stopped ${grouped(stopped)} of the last ${count(examined, 'commit')} (${percent(stopped / examined)}).`;
  const doubt = examined < FEW_COMMITS ? ', though of too few commits to be sure' : '';
  const advice = [
    paint('caution', `That is over a quarter${doubt}. To narrow it:`),
    ...narrow.map(({ advice }) => `  - ${printable(advice)}`),
    'To see each commit, and to try an edit:',
    commandLine(`corrum analyze --history ${examined}`, paint),
  ];
  return [
    [paint('strong', summary), ...totalsTable(totals, paint)],
    narrow.length > 0 ? advice : [],
    warnings,
  ];
}

/** Groups the notes by file, and puts the keys that share a reason on one line. */
function noteLines(heading: string, notes: readonly ConversionNote[]): string[] {
  const lines = [...groupBy(notes, ({ file }) => file)].flatMap(([file, inFile]) => {
    const reasons = [...groupBy(inFile, ({ reason }) => reason)].map(
      ([reason, alike]) =>
        `    ${alike.map(({ key }) => key || 'The preset').join(', ')}: ${reason}`,
    );
    return [`  ${file}`, ...reasons];
  });
  return lines.length > 0 ? [heading, ...lines.map(printable)] : [];
}

export function validatedText(validated: Validated, paint: Palette): string {
  const { files, warnings, shared_policy: shared } = validated;
  const verdict =
    files.length > 0
      ? `The config is valid: ${files.join(', ')}`
      : 'There is no config, so the defaults apply.';
  return paragraphs(
    [doneLine(verdict, paint), ...sharedPolicyLines(shared)],
    warningLines(warnings, paint),
  );
}
