// What the agents are told. Each names commands and not MCP tools, so that it holds without the server.
import type { EditedFile, EditedFiles } from './edited-file.js';

const RULES = `## Corrum

Corrum gates this repository's pull requests.

- Run \`corrum review\` before you open a pull request, and commit what it writes. It finds your plan, gets the votes that are missing, and gives the gate's verdict with the next step.
- Before you edit, select what you work on: \`corrum intent list\`, then \`corrum intent select ID\`. Stay inside its scope.
- \`corrum analyze --task "..."\` says whether a task needs a reviewed plan. If so, write it where this project keeps its plans, or \`corrum propose\` one, and run \`corrum review\`.
- Never write a vote or a decision yourself, and never go round a denied edit through the shell.
`;

const PURPOSE = 'Take a task through Corrum, from its plan and review to the merge gate';

const STEPS = `Take the person's task through Corrum. \`corrum review\` does all that is due for the current change, and says what comes next. If they gave no task, run that and report.

1. Run \`corrum analyze --task "TASK" --files PATH...\` with the files that you expect to change.
2. If it needs a plan, write it where this project keeps its plans (OpenSpec, spec-kit, Kiro, Cursor or docs/plans), or else record it with \`corrum propose --title "TITLE" --scope GLOB... --content "PLAN"\`. Run \`corrum review\`, and answer any objection until the plan is approved. Stop at a step that is a person's.
3. Select the proposal, or the entry of \`corrum intent list\` that fits, with \`corrum intent select ID\`.
4. Make the change, inside that scope.
5. Run \`corrum check\` and \`corrum review\`, mend what they report, and commit the records with the change.

Never vote on your own plan, and leave \`corrum decide\` to a person.
`;

/** An agent adds what the person typed after the command's name. */
export const SKILL = `---\nname: corrum\ndescription: ${PURPOSE}\n---\n\n${STEPS}`;

export const GEMINI_COMMAND = `description = "${PURPOSE}"\nprompt = '''\n${STEPS}'''\n`;

export const INSTRUCTIONS = 'AGENTS.md';
const START = '<!-- corrum:start -->';
const END = '<!-- corrum:end -->';

/** Writes Corrum's rules between its two marks, and leaves the rest of the file alone. */
export function addRules(file: EditedFile): void {
  const block = `${START}\n\n${RULES}\n${END}`;
  const placeOf = (mark: string): number => file.text.search(new RegExp(`^${mark}`, 'm'));
  const [start, end] = [placeOf(START), placeOf(END)];
  if (start < 0 && end < 0) file.append(`${block}\n`);
  else if (start >= 0 && end > start) file.splice(start, end + END.length, block);
  else {
    const message = `Corrum's lines belong between ${START} and ${END}. Restore the pair, or remove this mark.`;
    throw file.fault(message, Math.max(start, end));
  }
}

/** Claude Code reads CLAUDE.md and not AGENTS.md, so the one must import the other. */
export function importRules(files: EditedFiles): void {
  const file = files.open('CLAUDE.md');
  if (file === files.open(INSTRUCTIONS)) return;
  // An import inside a code span or block is only text, and does not count.
  const prose = file.text.replace(/(`+)[^]*?\1/g, '');
  if (!/(^|\s)@(\.\/)?AGENTS\.md(\s|$)/.test(prose)) file.append(`@${INSTRUCTIONS}\n`);
}
