import { readDate } from '../../text/dates.js';
import type { Document } from '../front-matter.js';
import { fieldsOf } from './fields.js';
import { blocksOf, type Block } from './markdown.js';
import { scopeIn } from './scope.js';

/** What a proposal's body says of the things that front matter would. */
export interface ProposalProse {
  title?: string;
  /** Each one that is named, with its line. */
  planners: { name: string; line: number }[];
  reviewers: string[];
  created?: string;
  scope?: string[];
  constraints: string[];
  acceptance: string[];
}

export function readProposalProse(document: Document): ProposalProse {
  const blocks = blocksOf(document).filter(({ quoted }) => !quoted);
  const fields = fieldsOf(blocks).filter(({ marked }) => marked);
  const labelled = (label: RegExp): typeof fields =>
    fields.filter((field) => label.test(field.label));
  return {
    title: blocks.find(({ level }) => level === 1)?.text.replace(/^proposal\s*[:–—-]\s*/i, ''),
    planners: labelled(/^(planner|planned by)$/).flatMap(({ value, line }) =>
      agentsIn(value)
        .slice(0, 1)
        .map((name) => ({ name, line })),
    ),
    reviewers: labelled(/^reviewers?$/).flatMap(({ value }) => agentsIn(value)),
    created: labelled(/^(created|date)$/)
      .map(({ value }) => readDate(value))
      .find(Boolean),
    scope: scopeIn(blocks),
    constraints: itemsUnder(/^constraints\b/i, blocks),
    acceptance: itemsUnder(/^acceptance\b/i, blocks),
  };
}

/** "Claude Code (Opus) and @codex" names claude and codex. A placeholder names nobody. */
function agentsIn(value: string): string[] {
  return value
    .slice(0, 500)
    .toLowerCase()
    .replace(/\([^()]*\)|\[[^[\]]*\]|\{\{[^{}]*\}\}/g, '')
    .split(/[,&+]| and /)
    .flatMap((part) => /[\p{L}\p{N}_]+(\/a)?/u.exec(part)?.[0] ?? [])
    .filter((name) => !['tbd', 'todo', 'none', 'pending', 'n/a'].includes(name));
}

function itemsUnder(title: RegExp, blocks: readonly Block[]): string[] {
  return blocks
    .filter(({ item, headings }) => item && headings.some(({ text }) => title.test(text)))
    .map(({ text }) => text.replace(/^\[[ x]\] /i, ''));
}
