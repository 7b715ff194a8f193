import type { Requirement } from '../../core/result.js';
import { count } from '../../text/phrases.js';
import { bullets, clipped, commandBlock, type Detail } from './detail.js';
import { blocks, code, folded, prose, table } from './syntax.js';

const ICONS: Record<Requirement['status'], string> = {
  passed: '✅',
  failed: '❌',
  skipped: '➖',
  overridden: '⚠️',
};

/**
 * A reason may end in the command that records a vote. It is too wide for a table. Only plain
 * words are taken for it, so that text quoted in a reason cannot pose as something to paste.
 */
const FOLLOW_UP = /: (corrum add-review(?: --[a-z]+ [\p{L}\p{N}_.:-]+)+)$/u;

function followUp({ command, reason }: Requirement): string | undefined {
  return command ? FOLLOW_UP.exec(reason)?.[1] : undefined;
}

export function requirementsTable(requirements: readonly Requirement[], detail: Detail): string {
  const row = (requirement: Requirement): string[] => {
    const { name, status, reason } = requirement;
    const why = followUp(requirement)
      ? reason.replace(FOLLOW_UP, ' the second command below.')
      : reason;
    return [
      status === 'failed' ? `**${name}**` : name,
      `${ICONS[status]}&nbsp;${status}`,
      prose(clipped(why, detail.text)),
    ];
  };
  return table(['Requirement', 'Result', 'Why'], requirements.map(row));
}

/** The commands to paste, and the files at fault unless the reason or command names the only one. */
export function remedy(requirement: Requirement, detail: Detail): string {
  const { name, status, reason, command, actor, files } = requirement;
  const who = actor === 'human' ? ' (it takes a person)' : '';
  const second = followUp(requirement);
  const named =
    files.length < 2 && files.every((file) => `${reason} ${command ?? ''}`.includes(file));
  return blocks(
    !!command && `**Next step for ${name}**${who}:`,
    !!command && commandBlock(command, detail),
    second && commandBlock(second, detail),
    !named &&
      folded(
        `${count(files.length, 'file')} behind the ${status} <b>${name}</b>`,
        bullets(files, detail.files, code),
      ),
  );
}
