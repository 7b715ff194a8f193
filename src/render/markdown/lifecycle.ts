import type { Status } from '../../core/result.js';
import { codeBlock } from './syntax.js';

export const STATUS_NAMES: Record<Status, string> = {
  draft: 'Draft',
  pending_review: 'In review',
  revision: 'Needs revision',
  disputed: 'With the arbiter',
  escalated: 'Needs a maintainer',
  approved: 'Approved',
  rejected: 'Rejected',
  deferred: 'Deferred',
  implemented: 'Implemented',
};

const GREEN = '#1a7f37';
const AMBER = '#9a6700';
const COLOURS: Partial<Record<Status, string>> = {
  approved: GREEN,
  implemented: GREEN,
  rejected: '#cf222e',
};

/** The usual way, the detour that the proposal is on if any, and its place. No user's text. */
export function lifecycle(status: Status): string {
  const node = (each: Status): string => `${each}([${STATUS_NAMES[each]}])`;
  const way: Status[] = ['draft', 'pending_review', 'approved', 'implemented'];
  const arrow = status === 'revision' ? '<-->' : '-->';
  const colour = COLOURS[status] ?? AMBER;
  return codeBlock('mermaid', [
    'flowchart LR',
    `  ${way.map(node).join(' --> ')}`,
    ...(way.includes(status) ? [] : [`  pending_review ${arrow} ${node(status)}`]),
    `  style ${status} fill:${colour},stroke:${colour},color:#fff`,
  ]);
}
