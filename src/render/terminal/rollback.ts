import type { RolledBack } from '../../commands/rollback.js';
import { count, listed, shortCommit } from '../../text/phrases.js';
import { printable } from '../../text/printable.js';
import { doneLine, paragraphs, stepLines } from './lines.js';
import type { Palette } from './palette.js';

export function rollbackText(result: RolledBack, paint: Palette): string {
  const { branch, base, commits, files, decision_file: decision, gate } = result;
  const what = `${count(commits.length, 'commit')} of ${base} on the new branch ${branch}:`;
  return paragraphs(
    [
      result.dry_run ? printable(`Would undo ${what}`) : doneLine(`Undid ${what}`, paint),
      ...commits.map(
        ({ id, subject }) => `  ${paint('faint', shortCommit(id))} ${printable(subject)}`,
      ),
      printable(`Files: ${listed(files, 20)}`),
      ...(decision ? [doneLine(`Recorded ${decision}`, paint)] : []),
    ],
    [
      printable(
        `The gate ${gate.verdict === 'pass' ? 'passes' : 'blocks'} the revert. ${gate.reason}`,
      ),
    ],
    result.dry_run ? ['Nothing was changed. After a run without --dry-run:'] : [],
    stepLines(result, paint),
  );
}
