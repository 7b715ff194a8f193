import { count, listed } from '../../text/phrases.js';
import type { Warning } from '../result.js';
import { planTest, scopeOf } from '../scope.js';
import type { Assessment } from '../status.js';
import { isPolicyFile } from '../triggers.js';
import { amendOffer } from './amend.js';
import { advance, mostPromising } from './approval.js';
import { isDeleted } from './facts.js';
import { intentRuling } from './intents.js';
import { failed, ruled, type AssessedFacts, type Ruling } from './requirement.js';
import { isIgnoreFile, undoNote, undoStep } from './undo.js';

export function scopeRequirement(facts: AssessedFacts): Ruling {
  const paths = facts.files.map(({ path }) => path);
  // Deleting such a file, or renaming it, is the only way to be rid of one that the base has.
  const remaining = facts.files.filter((file) => !isDeleted(file)).map(({ path }) => path);
  const unprintable = [...remaining, ...facts.touchedRecords].filter((path) =>
    /\p{Cc}/u.test(path),
  );
  if (unprintable.length > 0) {
    const names = listed(unprintable.map((path) => JSON.stringify(path)));
    return failed(
      `A changed path has a control character: ${names}. Rename the file, or undo the edit. ${undoNote(facts)}`,
      {
        files: unprintable,
        ...undoStep(facts, unprintable),
      },
    );
  }
  const [intended, approved] = [intentRuling(facts), approvedScope(facts, paths)];
  if (!intended) return approved;
  const leads = intended.status === 'failed' || approved.status === 'skipped';
  return {
    ...(leads ? intended : approved),
    warnings: [...intended.warnings, ...approved.warnings],
  };
}

function approvedScope(facts: AssessedFacts, paths: readonly string[]): Ruling {
  const { triggered, linked, config } = facts;
  if (!triggered.required) return ruled('skipped', 'No review is required.');

  const outside = (plans: readonly Assessment[]): string[] => {
    const covers = planTest(plans, facts);
    return paths.filter((path) => !covers(path));
  };
  const usable = linked.filter((plan) => plan.usable);
  const unusable = linked.filter((plan) => !plan.usable);
  if (usable.length === 0) {
    const waiting = mostPromising(unusable);
    // Widening a scope makes its votes stale, so it is better done before they are cast.
    const early = waiting ? outside([waiting]) : [];
    const hint = ` Its scope leaves out ${listed(early, 3)}: mend that before the review.`;
    return ruled('skipped', `It waits for an approved proposal.${early.length > 0 ? hint : ''}`);
  }

  const stray = outside(usable);
  const warnings = usable.filter((plan) => scopeOf(plan, config) === 'unbounded').map(noScope);
  if (stray.length === 0) {
    const all =
      paths.length === 1 ? 'The changed file is' : `All ${count(paths.length, 'changed file')} are`;
    return ruled('passed', `${all} within the approved scope.`, warnings);
  }

  const found = `${count(stray.length, 'file is', 'files are')} outside the approved scope: ${listed(stray, 3)}. `;
  const helpful = unusable.filter((plan) => stray.some(planTest([plan], facts)));
  const way = wayIntoScope(usable, mostPromising(helpful), stray, facts);
  return { ...way, reason: found + way.reason, files: stray, warnings };
}

/** `waiting` is not approved yet, and would cover some of the stray files. */
function wayIntoScope(
  usable: readonly Assessment[],
  waiting: Assessment | undefined,
  stray: readonly string[],
  facts: AssessedFacts,
): Ruling {
  const undo = undoStep(facts, stray);
  const orUndo = (way: Ruling): Ruling =>
    undo.command
      ? {
          ...way,
          reason: `${way.reason} Or undo those edits. ${undoNote(facts)}`,
          undo_command: undo.command,
        }
      : way;
  if (waiting) {
    const step = advance(waiting, facts);
    return waiting.plan ? orUndo(step) : step;
  }

  const cause = causeOf(usable, stray, facts);
  // An edit of the ignore rules may have laid bare files that belong in no plan, such as secrets.
  const offer =
    stray.some(isIgnoreFile) || !undo.command ? undefined : amendOffer(usable, stray, facts);
  if (offer) return orUndo(failed(cause + offer.instructions, { command: offer.command }));
  const widen = facts.pull.fork
    ? 'Ask a maintainer to widen the plan with "corrum amend".'
    : 'If the work needs that, add it with "corrum amend".';
  return failed(`${cause}${widen} Or undo those edits. ${undoNote(facts)}`, undo);
}

/** Why a file is outside the scope, where the scope alone does not show it. */
function causeOf(
  usable: readonly Assessment[],
  stray: readonly string[],
  { config: { rules }, policyFiles }: AssessedFacts,
): string {
  if (rules.name_policy_files && stray.some((path) => isPolicyFile(path, policyFiles)))
    return 'A scope covers a policy file only by its exact path. ';
  if (usable.some(({ records }) => records.proposal.scope)) return '';
  return rules.require_scope
    ? 'rules.require_scope is on, so a proposal with no scope covers nothing. '
    : 'A proposal with no scope covers only the change that adds or completes it, and no policy file. ';
}

function noScope({ records: { proposal } }: Assessment): Warning {
  const message = `${proposal.id} has no scope, so it covers every file of this change.`;
  return { code: 'no_scope', message, file: proposal.file };
}
