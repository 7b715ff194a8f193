// The rules of `[approvals]`: the built-in one, and those that a team names.
import type { Rule } from '../../config/approvals.js';
import { BUILT_IN_RULE } from '../../text/approvers.js';
import { globList } from '../../text/glob.js';
import { listed } from '../../text/phrases.js';
import {
  allFiles,
  changedPaths,
  filesOfRule,
  filesWhere,
  fitOfRule,
  signalled,
  union,
  type Fit,
  type RuleFiles,
} from '../approvals/conditions.js';
import { FOR_A_PERSON, judgeRoute, routesRuling, waysOf } from '../approvals/routes.js';
import { vetoRuling } from '../approvals/veto.js';
import { isLockedRule } from '../locks.js';
import type { ResultNode } from '../result.js';
import { planTest } from '../scope.js';
import type { Assessment } from '../status.js';
import { isAboutWholeChange, isPolicyFile } from '../triggers.js';
import { amendOffer } from './amend.js';
import { advance, approvalRequirement, mostPromising, wayToApproval } from './approval.js';
import { failed, ruled, type AssessedFacts, type Ruling } from './requirement.js';
import { scopeRequirement } from './scope.js';
import { verificationRequirement } from './verification.js';

type BuiltIn = Record<'approval' | 'scope' | 'verification', Ruling>;

export function builtInRulings(facts: AssessedFacts): BuiltIn {
  const byPlan = planRulings(facts);
  const rule = facts.config.approvals[BUILT_IN_RULE];
  if (!rule || !facts.triggered.required) return byPlan;

  const files = riskyFiles(facts);
  const routes = rule.any.map((route, at) =>
    judgeRoute(route, at, { files, plan: byPlan.approval }, facts),
  );
  const children = routes.map(({ node }) => node);
  const planless = routes.filter(({ route }) => !route.plan);
  const hasPlan = routes.some(({ route, holds }) => route.plan && holds);
  const isPlanMet = hasPlan && Object.values(byPlan).every(({ status }) => status !== 'failed');
  const held = planless.find(({ holds }) => holds);

  let rulings: BuiltIn;
  if (isPlanMet || (hasPlan && !held)) {
    const others = planless.filter(({ isOpen }) => isOpen).map(({ node }) => node.reason);
    const orElse = (ruling: Ruling): Ruling =>
      ruling.status === 'failed'
        ? { ...ruling, reason: [ruling.reason, ...others].join(' Or: '), ...waysOf(planless) }
        : ruling;
    const { approval, scope, verification } = byPlan;
    rulings = {
      approval: { ...approval, children },
      scope: orElse(scope),
      verification: orElse(verification),
    };
  } else {
    const needsPlan = !held && routes.some(({ route, isOpen }) => route.plan && isOpen);
    const approval = { ...routesRuling(held ? [held] : routes, files, facts), children };
    rulings = { ...(needsPlan ? byPlan : withoutPlan(facts)), approval };
  }
  return { ...rulings, approval: withVeto(rulings.approval, rule, facts) };
}

function planRulings(facts: AssessedFacts): BuiltIn {
  return {
    approval: approvalRequirement(facts),
    scope: scopeRequirement(facts),
    verification: verificationRequirement(facts),
  };
}

/** An intent's bounds and an objection to the diff hold on every route. */
function withoutPlan(facts: AssessedFacts): BuiltIn {
  const { approval, scope, verification } = planRulings(requiring(false, facts));
  const explained = (ruling: Ruling): Ruling =>
    ruling.status === 'skipped'
      ? { ...ruling, reason: 'It belongs to a route with a plan.' }
      : ruling;
  return { approval, scope: explained(scope), verification: explained(verification) };
}

function riskyFiles(facts: AssessedFacts): RuleFiles {
  const { matched } = facts.triggered;
  if (isAboutWholeChange(matched) || matched.proposals.length > 0) return allFiles(facts);
  const isTrigger = globList(facts.config.triggers.file_patterns, 'restricts');
  const isRisky = (path: string): boolean =>
    !!isTrigger(path) || isPolicyFile(path, facts.policyFiles);
  const byPath = filesWhere(({ path, isRecord }) => !isRecord && isRisky(path), facts);
  return union([byPath, signalled(facts.config.triggers.signals, facts)], facts);
}

export function namedRules({ config }: Pick<AssessedFacts, 'config'>): [string, Rule][] {
  return Object.entries(config.approvals).filter(([name]) => name !== BUILT_IN_RULE);
}

export function namedRuling(name: string, rule: Rule, facts: AssessedFacts): Ruling {
  if (changedPaths(facts).length === 0) return ruled('skipped', 'No file differs from the base.');
  const { when = {}, any } = rule;
  const unlocks = facts.unlocked !== undefined && isLockedRule(facts.config, name);
  const fit: Fit = unlocks
    ? {
        holds: true,
        reason: `It removes or replaces ${facts.unlocked ?? ''}, so every locked rule applies.`,
      }
    : fitOfRule(when, facts);
  if (fit.holds === false) return ruled('skipped', fit.reason);

  const files = unlocks
    ? union([allFiles(facts), filesOfRule(when, facts)], facts)
    : filesOfRule(when, facts);
  const plan = withVerification(planCovering(files, facts), facts);
  const routes = any.map((route, at) => judgeRoute(route, at, { files, plan }, facts));
  const ruling = withVeto(routesRuling(routes, files, facts), rule, facts);
  const why = fit.holds ? fit.reason : `${fit.reason} In doubt, the rule applies.`;
  const fitted: ResultNode = {
    name: 'when',
    status: 'passed',
    reason: why || 'It fits every change.',
  };
  return {
    waiver: 'limited',
    ...ruling,
    reason: `${why} ${ruling.reason}`.trimStart(),
    children: [fitted, ...(ruling.children ?? [])],
    questions: [...(fit.questions ?? []), ...(ruling.questions ?? [])],
  };
}

/** `rules.require_verification` holds wherever a plan is what approves a change. */
function withVerification(plan: Ruling, facts: AssessedFacts): Ruling {
  if (plan.status === 'failed' || !facts.config.rules.require_verification) return plan;
  const verification = verificationRequirement(requiring(true, facts));
  return verification.status === 'failed' ? verification : plan;
}

function requiring(required: boolean, facts: AssessedFacts): AssessedFacts {
  return { ...facts, triggered: { ...facts.triggered, required } };
}

function withVeto(ruling: Ruling, { veto }: Rule, facts: AssessedFacts): Ruling {
  const vetoed = vetoRuling(veto, facts);
  if (!vetoed) return { ...ruling, hasVeto: veto.length > 0 };
  return {
    ...vetoed,
    hasVeto: true,
    children: [...(vetoed.children ?? []), ...(ruling.children ?? [])],
  };
}

/** Neither a maintainer's decision nor `.intentignore` stands in for a plan that reviewers approved. */
export function planCovering({ present }: RuleFiles, facts: AssessedFacts): Ruling {
  const { linked } = facts;
  const paths = present.filter(({ isRecord }) => !isRecord).map(({ path }) => path);
  const outside = (plans: readonly Assessment[]): string[] => {
    const covers = planTest(plans, { ...facts, ignored: '' });
    return paths.filter((path) => !covers(path));
  };
  const idsOf = (plans: readonly Assessment[]): string =>
    listed(
      plans.map(({ records }) => records.proposal.id),
      3,
    );
  const usable = linked.filter((plan) => plan.usable);
  const approved = usable.filter((plan) => !plan.overridden);
  const stray = outside(approved);
  if (approved.length > 0 && stray.length === 0)
    return ruled('passed', `It is covered by ${idsOf(approved)}, approved by its reviewers.`);
  if (usable.length === 0) return wayToApproval(facts);

  const waiting = mostPromising(
    linked.filter((plan) => outside([...approved, plan]).length < stray.length),
  );
  if (waiting) return advance(waiting, facts);
  if (outside(usable).length === 0) {
    const decided = idsOf(usable.filter((plan) => plan.overridden));
    const reason = `Only a decision approves ${decided}, and that does not meet this rule. Its reviewers must approve it, or a new plan.`;
    return failed(reason, FOR_A_PERSON);
  }
  const lack = `No approved plan covers ${listed(stray, 3)}.`;
  const offer = amendOffer(approved, stray, facts);
  if (offer) return failed(`${lack} ${offer.instructions}`, { command: offer.command });
  const plans = listed(
    usable.map(({ records }) => records.proposal.file),
    3,
    'or',
  );
  return failed(`${lack} Add that to "scope" in ${plans}, and ask for a new review.`);
}
