import type { GateResult, Requirement, ResultNode } from '../../core/result.js';
import { count, listed } from '../../text/phrases.js';
import { bullets, clipped, commandBlock, fileLink, remainder, type Detail } from './detail.js';
import { sentence } from './links.js';
import { blocks, code, folded, prose, table } from './syntax.js';

const LEAST_REQUIREMENTS = 6;

const ICONS: Record<Requirement['status'], string> = {
  passed: '✅',
  failed: '❌',
  skipped: '➖',
  overridden: '⚠️',
};

/** A team names its own rules, and markdown could act on such a name. */
export function nameOf(name: Requirement['name']): string {
  return name.startsWith('approvals.') ? code(name) : name;
}

/** A reason names a plan by its id, which tells a reader nothing while there is only one plan. */
export function reasonOf(
  { reason }: Requirement,
  { proposals: [plan, ...others] }: GateResult,
  detail: Detail,
): string {
  const id = others.length === 0 && plan?.proposal_id;
  const text = id ? reason.replaceAll(`${id}: It `, 'The plan ').replaceAll(`${id}: `, '') : reason;
  return sentence(clipped(text, detail.text), detail.links);
}

export function approversOf({ approvers = [] }: Requirement, detail: Detail): string {
  return prose(clipped(listed(approvers, Math.max(detail.items, 3), 'or'), detail.text));
}

export function commandsOf({ command, undo_command: undo }: Requirement, detail: Detail): string {
  return blocks(
    !!command && commandBlock(command, detail),
    undo && folded('To undo those edits instead', commandBlock(undo, detail)),
  );
}

/** Every requirement with its reason, and how those that are not met came to be so. */
export function requirementsSection(
  { requirements }: GateResult,
  detail: Detail,
  lead?: Requirement,
): string {
  const shown = mostTelling(requirements, detail);
  const row = ({ name, status, reason }: Requirement): string[] => [
    status === 'failed' ? `**${nameOf(name)}**` : nameOf(name),
    `${ICONS[status]}&nbsp;${status}`,
    prose(clipped(reason, detail.text)),
  ];
  return blocks(
    table(['Requirement', 'Result', 'Why'], shown.map(row)),
    remainder(requirements.length, shown.length),
    ...shown.map((each) => blocks(each !== lead && wayPast(each, detail), grounds(each, detail))),
  );
}

/** A team may have any number of rules. Those that do not apply are the first to be left out. */
function mostTelling(requirements: readonly Requirement[], { items }: Detail): Requirement[] {
  const order = ['failed', 'overridden', 'passed', 'skipped'];
  const kept = requirements
    .toSorted((one, other) => order.indexOf(one.status) - order.indexOf(other.status))
    .slice(0, Math.max(items, LEAST_REQUIREMENTS));
  return requirements.filter((requirement) => kept.includes(requirement));
}

function wayPast(requirement: Requirement, detail: Detail): string {
  const { name, command, actor, approvers = [] } = requirement;
  return blocks(
    !!command &&
      `**The step for ${nameOf(name)}**${actor === 'human' ? ' (it takes a person)' : ''}:`,
    commandsOf(requirement, detail),
    approvers.length > 0 &&
      `**Who can approve ${nameOf(name)}:** ${approversOf(requirement, detail)}`,
  );
}

/** The files outside the scope have a section of their own, and a lone file may be named already. */
function grounds(requirement: Requirement, detail: Detail): string {
  const { name, status, reason, command, files, children = [] } = requirement;
  const isNamed =
    name === 'scope' ||
    (files.length < 2 && files.every((file) => `${reason} ${command ?? ''}`.includes(file)));
  return blocks(
    children.length > 0 &&
      detail.items > 0 &&
      folded(`How <code>${name}</code> was decided`, treeLines(children, detail).join('\n')),
    !isNamed &&
      folded(
        `${count(files.length, 'file')} behind the ${status} <code>${name}</code>`,
        bullets(files, detail.files, (file) => fileLink({ file }, detail)),
      ),
  );
}

function treeLines(nodes: readonly ResultNode[], detail: Detail): string[] {
  const lines = nodes
    .slice(0, detail.items)
    .flatMap(({ name, status, reason, children = [] }) => [
      `- ${ICONS[status]} ${code(clipped(name, detail.text))} ${prose(clipped(reason, detail.text))}`,
      ...treeLines(children, detail).map((line) => `  ${line}`),
    ]);
  const rest = remainder(nodes.length, detail.items);
  return rest ? [...lines, `- ${rest}`] : lines;
}
