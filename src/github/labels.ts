import { PRESET_OVERRIDE } from '../core/presets.js';
import { STATUSES, type GateResult, type Status } from '../core/result.js';
import type { Client } from './client.js';
import { labelList, shaped } from './shape.js';

export const BLOCKED = 'corrum:blocked';
const APPROVED = 'corrum:approved';
const OVERRIDDEN = 'corrum:overridden';
const PAGE = 100;
const needs = 'pull-requests: write';

const statusLabel = (status: Status): string => `corrum:${status.replace('_', '-')}`;
const OWN = new Set([BLOCKED, APPROVED, OVERRIDDEN, ...STATUSES.map(statusLabel)]);

/** By exact name, not by prefix: `corrum:skip` is a person's. */
export function isOwnLabel(name: string): boolean {
  return OWN.has(name.toLowerCase());
}

export function labelsFor({ verdict, requirements, proposals, warnings }: GateResult): string[] {
  // An approved plan has no label of its own: beside "blocked" it would read as a verdict.
  const status = proposals
    .filter((proposal) => proposal.status !== 'approved')
    .slice(0, 1)
    .map((proposal) => statusLabel(proposal.status));
  if (verdict === 'blocked') return [BLOCKED, ...status];
  const overridden =
    requirements.some((each) => each.status === 'overridden') ||
    warnings.some(({ code }) => code === PRESET_OVERRIDE);
  if (overridden) return [OVERRIDDEN, ...status];
  const approved = requirements.some(
    (each) => each.name === 'approval' && each.status === 'passed',
  );
  return approved ? [APPROVED, ...status] : status;
}

/**
 * Makes `wanted` the only labels of Corrum's. Setting the whole list would lose a label that a
 * person adds meanwhile. Without `create`, a pull request that has none of them stays so.
 */
export async function keepLabels(
  client: Client,
  number: number,
  wanted: readonly string[],
  { create }: { create: boolean },
): Promise<void> {
  const present = (await labelsOn(client, number)).filter(isOwnLabel);
  if (present.length === 0 && !create) return;
  // Removals go first, so that a failure half way leaves no stale "approved".
  for (const name of present.filter((label) => !wanted.includes(label.toLowerCase()))) {
    await removeLabel(client, number, name);
  }
  for (const name of wanted) {
    if (present.some((label) => label.toLowerCase() === name)) continue;
    const route = 'POST /repos/{owner}/{repo}/issues/{issue_number}/labels';
    await client.call({ route, parameters: { issue_number: number, labels: [name] }, needs });
  }
}

export async function removeLabel(client: Client, number: number, name: string): Promise<void> {
  const route = 'DELETE /repos/{owner}/{repo}/issues/{issue_number}/labels/{name}';
  await client.call({
    route,
    parameters: { issue_number: number, name },
    needs,
    mayBeGone: true,
  });
}

/** One page is all: GitHub allows an issue 100 labels. */
async function labelsOn(client: Client, number: number): Promise<string[]> {
  const route = 'GET /repos/{owner}/{repo}/issues/{issue_number}/labels';
  const parameters = { issue_number: number, per_page: PAGE };
  const reply = await client.call({ route, parameters, needs });
  return shaped(labelList, reply, 'The list of labels').map(({ name }) => name);
}
