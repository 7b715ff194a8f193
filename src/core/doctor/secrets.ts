// Which secrets the config calls for, whether the workflows pass them on, and whether they exist.
import { distinct } from '../../collections.js';
import type { Config } from '../../config/schema.js';
import { listed, quoted } from '../../text/phrases.js';
import { variableName, type Reviewer } from './agents.js';
import { findingsOn, unlessFlawed, type DoctorFinding } from './finding.js';
import type { ForgeSettings, Listing } from './forge-settings.js';
import { lookedUp } from './rule-needs.js';
import { isExpression, mappingOf, textOf, type Use } from './workflow-file.js';
import type { Ci } from './workflows.js';

export interface SecretFacts {
  config: Config;
  reviewers: readonly Reviewer[];
  /** The text of CODEOWNERS. */
  owners?: string;
  hasSharedPolicy: boolean;
}

export interface SecretNeed {
  use: Use;
  /** One of them is enough. */
  names: string[];
  /** What it is for, to follow "for". */
  purpose: string;
  /** What its lack comes to. It is `unseen` where Corrum cannot tell whether it is needed. */
  lack: 'fault' | 'warning' | 'unseen';
}

/** The token that the forge gives each job. It is no secret that anyone can set. */
const OWN_TOKEN = /\b(secrets\.(GITHUB|GITEA)_TOKEN|(github|gitea)\.token)\b/gi;

const FINDINGS = findingsOn('secrets');

export function secretNeeds({ forge, uses }: Ci, facts: SecretFacts): SecretNeed[] {
  const { config, reviewers, owners, hasSharedPolicy } = facts;
  const { teams, roles } = lookedUp(config, owners);
  return uses.flatMap((use) => {
    const needs: SecretNeed[] = [];
    const does = (...jobs: string[]): boolean => jobs.includes(use.does);
    const need = (names: string[], purpose: string, lack: SecretNeed['lack'] = 'fault'): void => {
      needs.push({ use, names, purpose, lack });
    };
    if (hasSharedPolicy && does('gate', 'merge', 'receipt', 'report', 'review'))
      need(['CORRUM_POLICY_TOKEN'], 'the shared policy, if that is private', 'unseen');
    if (forge === 'gitea') {
      const named = [...teams, ...roles];
      if (named.length > 0) need(['GITEA_TEAMS_TOKEN'], `the rules that name ${listed(named)}`);
      return needs;
    }
    if (teams.length > 0 && does('gate', 'merge', 'receipt'))
      need(['CORRUM_TEAMS_TOKEN'], `the rules that name ${listed(teams)}`);
    if (config.notifications.enabled && does('gate'))
      need(['CORRUM_SLACK_WEBHOOK', 'CORRUM_DISCORD_WEBHOOK'], '[notifications]');
    if (config.keys.receipts?.length && does('merge', 'receipt'))
      need(['CORRUM_RECEIPT_KEY'], 'signed receipts');
    if (config.rules.trust === 'signed' && does(use.step ? 'record' : 'review'))
      need(['CORRUM_SIGNING_KEYS'], 'signed votes');
    if (does('review') && !use.step) {
      for (const { name, secrets, isNeeded } of reviewers.filter((one) => one.secrets.length > 0)) {
        // A program on a runner of one's own may be logged in.
        need(secrets, `the reviewer ${name}`, isNeeded && !use.inputs.runner ? 'fault' : 'warning');
      }
      if (use.inputs['app-id'])
        need(['CORRUM_APP_KEY'], 'the App whose commit of votes starts the gate', 'warning');
    }
    return needs;
  });
}

/** The keys that review.yml has no secret for. */
export function unreachableKeys({ uses }: Ci, reviewers: readonly Reviewer[]): DoctorFinding[] {
  if (!uses.some(({ does, step }) => does === 'review' && !step)) return [];
  return reviewers
    .filter(({ key, secrets }) => key && secrets.length === 0)
    .map((reviewer) =>
      FINDINGS[reviewer.isNeeded ? 'fault' : 'warning'](
        `The review workflow cannot hand ${variableName(reviewer)} to ${reviewer.name}.`,
        'Set its key_env to "REVIEWER_API_KEY".',
      ),
    );
}

/** The values that a job gives to any of the names, such as `${{ secrets.NAME }}`. */
function valuesFor({ use: { workflow, job, step }, names }: SecretNeed): string[] {
  if (job.secrets === 'inherit') return names.map((name) => `\${{ secrets.${name} }}`);
  const tables = step ? [workflow.whole.env, job.env, step.env] : [job.secrets];
  const given = new Map(
    tables
      .flatMap((table) => Object.entries(mappingOf(table)))
      .map(([name, value]) => [name.toUpperCase(), value]),
  );
  return names.flatMap((name) => textOf(given.get(name)) ?? []);
}

function environmentOf({ job: { environment } }: Use): string | undefined {
  return textOf(environment) ?? textOf(mappingOf(environment).name);
}

export function environmentsOf(needs: readonly SecretNeed[]): string[] {
  const names = needs.flatMap(({ use }) => environmentOf(use) ?? []);
  return distinct(names.filter((name) => !isExpression(name)));
}

export function secretFindings(
  needs: readonly SecretNeed[],
  secrets: ForgeSettings['secrets'],
): DoctorFinding[] {
  if (needs.length === 0) return [];
  const unasked: string[] = [];
  const flaws = needs.flatMap((need) => {
    const given = valuesFor(need);
    const values = given
      .map((value) => value.replace(OWN_TOKEN, ''))
      .filter((value) => /\w/.test(value));
    if (values.length === 0) return notPassedOn(need, given.length > 0);
    const sources = values.map((value) => value.match(/(?<=\bsecrets\.)\w+/g) ?? []);
    // The value is made in the job, as an App's token is.
    if (sources.some((names) => names.length === 0)) return [];
    const names = sources.flat().map((name) => name.toUpperCase());
    if (secrets) return missing(need, names, listingsFor(need.use, secrets));
    unasked.push(listed(names, 5, 'or'));
    return [];
  });
  if (unasked.length > 0) {
    const message = `Could not see whether these secrets exist: ${distinct(unasked).join('; ')}.`;
    flaws.push(FINDINGS.unseen(message, "Look in the repository's settings."));
  }
  const sound = FINDINGS.ok('The secrets that the config calls for exist, and are passed on.');
  return unlessFlawed(distinct(flaws), sound);
}

function notPassedOn(
  { use, names, purpose, lack }: SecretNeed,
  hasOwnToken: boolean,
): DoctorFinding {
  const [name = ''] = names;
  const cannot = name.endsWith('_TEAMS_TOKEN') ? 'cannot read teams' : 'cannot stand in for it';
  const own = hasOwnToken ? ` A job's own token ${cannot}.` : '';
  const message = `The job ${quoted(use.id)} is not given ${listed(names, 5, 'or')}, which it needs for ${purpose}.${own}`;
  const secret = name.replace(/^GITEA_/, 'CORRUM_');
  const cure = `Under ${use.step ? 'the step\'s "env"' : 'its "secrets"'}, write: ${name}: \${{ secrets.${secret} }}`;
  return FINDINGS[lack === 'unseen' ? 'warning' : lack](message, cure, { file: use.workflow.path });
}

function listingsFor(use: Use, secrets: NonNullable<ForgeSettings['secrets']>): Listing[] {
  const name = environmentOf(use);
  if (name === undefined) return [secrets.common];
  const doubt = "The job's environment is known only when it runs.";
  return [secrets.common, secrets.environments.get(name) ?? { names: [], doubt }];
}

function missing(need: SecretNeed, names: string[], listings: Listing[]): DoctorFinding[] {
  const known = listings.flatMap((listing) => listing.names.map((name) => name.toUpperCase()));
  if (names.some((name) => known.includes(name))) return [];
  const secret = `secret ${listed(names, 5, 'or')}`;
  const doubt = listings.find((listing) => listing.doubt)?.doubt;
  if (doubt) return [FINDINGS.unseen(`Could not see whether there is a ${secret}.`, doubt)];
  const message =
    need.lack === 'unseen'
      ? `Could not see whether the ${secret}, which is not set, is needed for ${need.purpose}.`
      : `There is no ${secret}, for ${need.purpose}.`;
  const cure =
    "Set it for the repository or its organization. An environment's secret reaches only the jobs that name that environment.";
  return [FINDINGS[need.lack](message, cure, { command: `gh secret set ${names[0] ?? ''}` })];
}
