// Other tools give `.intentignore` other meanings: paths to protect, or intents to switch off.
import { quoted } from '../text/phrases.js';
import type { Warning } from './result.js';

const FILE = '.intentignore';
const MOST = 5;
const NO_PATH = /^(?:(?:INT|INTENT|REQ|TASK)-[\d*]+(?:\s|$)|[a-z_]+:|- |\[[a-z _]{4,}\]$)/i;
const PROTECTS =
  /^#.*\b(?:protected|never (?:be )?(?:modif|edit|touch)|must not (?:be )?(?:modif|edit|touch))/i;

/** The lines that are plainly something else than a path to exempt. */
export function misreadExemptions(text: string): Warning[] {
  const warnings = text.split('\n').flatMap((written, index) => {
    const line = written.trim();
    const fault =
      (NO_PATH.test(line) && `${quoted(line)} is not a path. Remove it`) ||
      (PROTECTS.test(line) && 'To protect a path, move it to triggers.file_patterns');
    const message = `${fault || ''}: this file lists paths that may change outside any scope.`;
    return fault ? [{ code: 'not_an_exemption', message, file: FILE, line: index + 1 }] : [];
  });
  return warnings.slice(0, MOST);
}
