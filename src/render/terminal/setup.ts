import type { Initialized } from '../../commands/init.js';
import { printable } from '../../text/printable.js';
import { doneLine, paragraphs } from './lines.js';
import type { Palette } from './palette.js';

export function initText(
  { files, required_check: check, codeowners }: Initialized,
  paint: Palette,
): string {
  const fileLines = files.map(({ path, action }) =>
    action === 'kept'
      ? paint('faint', `- Kept ${printable(path)}`)
      : doneLine(`${action === 'created' ? 'Created' : 'Replaced'} ${path}`, paint),
  );
  return paragraphs(
    [...fileLines, doneLine('Corrum initialized successfully!', paint)],
    [
      'To finish:',
      '  1. Commit these files to your default branch.',
      `  2. Make "${paint('strong', check)}" a required status check of that branch.`,
      '  3. Require review by code owners, and add to .github/CODEOWNERS, with your team for @OWNER:',
    ],
    codeowners.map((line) => `     ${printable(line)}`),
  );
}
