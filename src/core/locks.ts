// What a lock means for the parts of a verdict that no key of the config holds.
import type { Config } from '../config/schema.js';
import { BUILT_IN_RULE } from '../text/approvers.js';
import type { MatchedRules, Warning } from './result.js';
import { conditionsIn, isAboutWholeChange } from './triggers.js';

export function isLockedRule({ locks }: Config, name: string): boolean {
  return !!locks && Object.hasOwn(locks.keys, `approvals.${name}`);
}

/** Whether the project added this agent although its reviewers are locked. It gets no seat on a panel. */
export function isOutsider({ locks }: Config, agent: string): boolean {
  return locks?.outsiders.includes(agent) ?? false;
}

/** A locked trigger that is about the whole change leaves no file for `.intentignore` to excuse. */
export function overrulesIgnoreList(config: Config, matched: MatchedRules): boolean {
  return isAboutWholeChange(matched) && isLockedRule(config, BUILT_IN_RULE);
}

/** Whether a lock rests on a signal. If so, a project cannot hide files by marking them as generated. */
export function locksSignals(config: Config): boolean {
  const { locks, approvals, triggers } = config;
  const locked = Object.entries(approvals).filter(([name]) => isLockedRule(config, name));
  const asks = conditionsIn({ approvals: Object.fromEntries(locked) }).some((when) => when.signals);
  return asks || (triggers.signals.length > 0 && locks?.keys['triggers.signals'] !== undefined);
}

export function lockWarnings({ locks }: Config): Warning[] {
  return (locks?.overruled ?? [])
    .filter(({ key, file }) => file !== undefined || key.endsWith('.keys'))
    .map(({ key, ...place }) => ({
      code: 'locked_key',
      message: `${key} is held by the locks of ${locks?.keys[key] ?? ''}, so what would weaken or replace it has no effect. Remove that, or change the shared file.`,
      ...place,
    }));
}
