import { groupBy } from '../../collections.js';
import type { Initialized } from '../../commands/init.js';
import { listed } from '../../text/phrases.js';
import { printable } from '../../text/printable.js';
import { doneLine, paragraphs, warningLines } from './lines.js';
import type { Palette } from './palette.js';

const DONE = { created: 'Created', replaced: 'Replaced', updated: 'Updated' };

export function initText(result: Initialized, paint: Palette): string {
  const {
    files,
    conversion,
    paste,
    required_check: check,
    codeowners,
    agent_steps: steps,
  } = result;
  const fileLines = files.map(({ path, action }) =>
    action === 'kept'
      ? paint('faint', `- Kept ${printable(path)}`)
      : doneLine(`${DONE[action]} ${path}`, paint),
  );
  return paragraphs(
    [...fileLines, doneLine('Corrum initialized successfully!', paint)],
    result.team?.explanation ?? [],
    checkLines(result, paint),
    warningLines(result.warnings, paint),
    remarkLines(paint('caution', 'Not carried over:'), conversion?.not_carried ?? []),
    remarkLines(paint('caution', 'Carried over, with a difference:'), conversion?.changed ?? []),
    paste ? [paint('strong', 'The config was kept. To use these checks, paste this into it:')] : [],
    paste?.trimEnd().split('\n').map(printable) ?? [],
    [
      'To finish:',
      '  1. Commit these files to your default branch.',
      `  2. Make "${paint('strong', check)}" a required status check of that branch.`,
      '  3. Require review by code owners, and add to .github/CODEOWNERS, with your team for @OWNER:',
    ],
    codeowners.map((line) => `     ${printable(line)}`),
    steps.length > 0 ? ['For your agents:', ...steps.map((step) => `  - ${printable(step)}`)] : [],
  );
}

function checkLines(
  { detected, checks, setup, conversion }: Initialized,
  paint: Palette,
): string[] {
  if (checks.length === 0) return conversion ? ['No check was carried over.'] : [];
  const tools = detected.map(({ tool, folder }) =>
    folder === '.' ? tool : `${tool} in ${folder}/`,
  );
  const found = `Found ${listed(tools, 20) || 'no build, test, type or lint command'}.`;
  const rows = [...(setup ? [{ name: '(setup)', runs: setup }] : []), ...checks];
  const width = Math.max(...rows.map(({ name }) => name.length));
  return [
    printable(conversion ? 'The checks of the routine:' : `${found} The checks:`),
    ...rows.map(
      ({ name, runs }) => `  ${name.padEnd(width)}  ${paint('command', printable(runs))}`,
    ),
  ];
}

type Remarks = NonNullable<Initialized['conversion']>['changed'];

/** By file, and with the keys that share a reason on one line. */
function remarkLines(heading: string, remarks: Remarks): string[] {
  const lines = [...groupBy(remarks, ({ file }) => file)].flatMap(([file, inFile]) => {
    const reasons = [...groupBy(inFile, ({ reason }) => reason)].map(
      ([reason, alike]) =>
        `    ${alike.map(({ key }) => key || 'The preset').join(', ')}: ${reason}`,
    );
    return [`  ${file}`, ...reasons];
  });
  return lines.length > 0 ? [heading, ...lines.map(printable)] : [];
}
