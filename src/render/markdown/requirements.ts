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

export function requirementsTable(requirements: readonly Requirement[], detail: Detail): string {
  const row = ({ name, status, reason }: Requirement): string[] => [
    status === 'failed' ? `**${name}**` : name,
    `${ICONS[status]}&nbsp;${status}`,
    prose(clipped(reason, detail.text)),
  ];
  return table(['Requirement', 'Result', 'Why'], requirements.map(row));
}

/** The command to paste, and the files at fault unless the reason or command names the only one. */
export function remedy(requirement: Requirement, detail: Detail): string {
  const { name, status, reason, command, actor, files } = requirement;
  const who = actor === 'human' ? ' (it takes a person)' : '';
  const named =
    files.length < 2 && files.every((file) => `${reason} ${command ?? ''}`.includes(file));
  return blocks(
    !!command && `**Next step for ${name}**${who}:`,
    !!command && commandBlock(command, detail),
    !named &&
      folded(
        `${count(files.length, 'file')} behind the ${status} <b>${name}</b>`,
        bullets(files, detail.files, code),
      ),
  );
}
