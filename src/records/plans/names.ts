// What an adopted plan and its proposal are called.
import { FENCED_CODE } from '../../text/markdown.js';
import { fileNameOf } from '../../text/paths.js';
import { slugOf } from '../../text/slug.js';
import { undated, type PlanPlace } from './formats.js';
import type { Plan } from './read-plan.js';

const MAX_TITLE = 200;
const FRONT_MATTER = /^\s*---[ \t]*\n([^]*?)\n---[ \t]*$/my;
const NAMED = /^(?:title|name): *(["']?)(.*[\p{L}\p{N}].*?)\1 *$/imu;
const HEADING = /^# +(.+)|^(\S.*)\n=+ *$/m;
/** The words that the tools' templates put before or after a title. */
const LABEL =
  /^(?:feature specification|implementation plan|change proposal|change|proposal|plan|spec) *(?::|$)|(?: [-–—:])? implementation plan$/i;

export function titleOf({ path, files: [main], place }: Plan): string {
  const text = main?.text.slice(0, 16_000) ?? '';
  const named = NAMED.exec(text.match(FRONT_MATTER)?.[0] ?? '')?.[2];
  const heading = place?.format.hasStockHeadings
    ? null
    : HEADING.exec(text.replace(FRONT_MATTER, '').replace(FENCED_CODE, ''));
  const written = named ?? (heading?.[1] ?? heading?.[2])?.trim().replace(LABEL, '');
  const fallback = stemOf(undated(fileNameOf(path)));
  return (written?.trim() ?? '').slice(0, MAX_TITLE) || fallback;
}

/**
 * The part of an id after its date. It comes from the plan's name and never from its title, so that
 * the gate finds the proposal of a plan without opening all the others.
 */
export function slugFor({ name }: PlanPlace): string {
  return slugOf(stemOf(name)) || 'plan';
}

export function isMadeFrom(id: string, slug: string): boolean {
  const rest = /^\d{8}-(.*)$/.exec(id)?.[1] ?? '';
  return rest === slug || rest.replace(/-\d+$/, '') === slug;
}

function stemOf(name: string): string {
  return name.replace(/(\.plan)?\.(md|markdown)$/i, '') || name;
}
