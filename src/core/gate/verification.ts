import { noDigest } from '../report.js';
import { isIndependent } from '../roles.js';
import type { Assessment } from '../status.js';
import { approvingVerifier, verificationsOf } from '../verification.js';
import { isObjection, type Ballot } from '../votes.js';
import { failed, ruled, type Case, type Ruling } from './requirement.js';

export function verificationRequirement(facts: Case): Ruling {
  const { config, change, triggered } = facts;
  const verified = facts.linked.map((plan) => ({
    plan,
    ballots: verificationsOf(plan, change, config),
  }));

  for (const { ballots } of verified) {
    const objection = ballots.find(({ vote }) => isObjection(vote))?.counted;
    if (objection) {
      return failed(
        `${objection.agent} objects to this diff in ${objection.file}. Mend what it found, then have the new diff verified.`,
        { files: [objection.file] },
      );
    }
  }

  const usable = verified.filter(({ plan }) => plan.usable);
  for (const { plan, ballots } of usable) {
    const approval = approvingVerifier(ballots, plan, config)?.counted;
    if (approval) {
      const warnings = approval.digest && approval.change ? [] : [noDigest(approval.file)];
      return ruled('passed', `${approval.agent} verified this diff.`, warnings);
    }
  }

  if (!triggered.required || !config.rules.require_verification) {
    return ruled('skipped', 'No verification is required, and none objects.');
  }
  const [first] = usable;
  if (!first) return ruled('skipped', 'It waits for an approved proposal.');
  const discounted = first.ballots.find(({ cause }) => cause);
  const cause = discounted
    ? ` ${discounted.current.file} does not count. ${discounted.cause ?? ''}`
    : '';
  return askToVerify(
    first.plan,
    first.ballots,
    facts,
    `No independent agent has approved this diff.${cause}`,
  );
}

function askToVerify(
  { dossier: { proposal }, panel, planner }: Assessment,
  ballots: readonly Ballot[],
  { config, change, question }: Case,
  lack: string,
): Ruling {
  const agent = [...panel.members, ...Object.keys(config.agents)].find((name) =>
    isIndependent(config, name, planner),
  );
  if (agent === undefined || question.fork) {
    const why = question.fork
      ? 'A verification that comes from a fork does not count.'
      : 'No agent is independent of the planner.';
    return failed(`${lack} ${why} Ask a maintainer.`, { actor: 'human', next: 'escalate_human' });
  }
  const earlier = ballots.find((ballot) => ballot.agent === agent)?.current.sequence;
  const digits = change.replace('sha256:', '').slice(0, 12);
  const name = `${proposal.id}-${agent}.${digits}${earlier ? `.${earlier + 1}` : ''}.md`;
  const file = `${config.paths.base_dir}/${config.paths.verifications_dir}/${name}`;
  return failed(
    `${lack} Ask ${agent} to compare it with ${proposal.file}, and save the answer as ${file} with "digest: ${proposal.digest}" and its "vote" in the front matter.`,
    { actor: config.agents[agent]?.cli ? 'agent' : 'human', next: 'request_review' },
  );
}
