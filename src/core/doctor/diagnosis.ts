// Judges all that was seen of an installation.
import { distinct } from '../../collections.js';
import type { Config } from '../../config/schema.js';
import { quoted } from '../../text/phrases.js';
import type { OwnersFile } from '../approvals/codeowners.js';
import { reviewerFindings, signingFindings, type Reviewer, type SigningFacts } from './agents.js';
import {
  baseFindings,
  configFindings,
  idleTriggers,
  modeFindings,
  pushFindings,
  type BaseFacts,
  type ConfigReading,
} from './config.js';
import { findingsOn, type DoctorFinding, type Trouble } from './finding.js';
import type { ForgeSettings, SettingsQuestion } from './forge-settings.js';
import { hookFindings, type Hooks } from './hooks.js';
import { labelFindings } from './labels.js';
import { ownerFindings, ownersRuleFindings } from './owners.js';
import { recordFindings, type RecordFacts } from './records.js';
import { requiredCheckFindings } from './required-check.js';
import {
  environmentsOf,
  secretFindings,
  secretNeeds,
  unreachableKeys,
  type SecretNeed,
} from './secrets.js';
import { pinFindings, programFindings, type Versions } from './versions.js';
import { presetFlaws, pullGates, workflowFindings, type Ci } from './workflows.js';

/** What can be seen without the forge. */
export interface Installation {
  versions: Versions;
  /** The name of Corrum's repository. */
  home: string;
  /** The command that installs Corrum. */
  install: string;
  configFile: string;
  onDisk: ConfigReading;
  /** Why git cannot read a repository here. */
  noRepository?: string;
  /** Why it is not known which branch pull requests go into. */
  noBase?: string;
  base?: BaseFacts & { branch?: string; isNamed: boolean; owners?: OwnersFile };
  ci: Ci;
  /** The files that could not be opened. */
  unreadable: Trouble[];
  hooks: Hooks[];
  /** Absent where there is no valid config, on disk or on the base. */
  configured?: {
    config: Config;
    policyFiles: string[];
    hasSharedPolicy: boolean;
    reviewers: Reviewer[];
    signing: SigningFacts;
    records?: RecordFacts;
  };
}

/** What the forge said, or why it was not asked or did not answer. */
export type ForgeAnswer =
  { settings: ForgeSettings } | { settings?: undefined; cause: string; command?: string };

export interface Diagnosis {
  /** True when no finding is a fault. */
  healthy: boolean;
  findings: DoctorFinding[];
}

function needsOf({ ci, configured, base }: Installation): SecretNeed[] {
  return configured ? secretNeeds(ci, { ...configured, owners: base?.owners?.text }) : [];
}

/** The secrets are asked about only if any is needed, since few tokens may list them. */
export function questionFor(installation: Installation): SettingsQuestion {
  const { base } = installation;
  const needs = needsOf(installation);
  return {
    branch: base?.isNamed ? base.branch : undefined,
    secrets: needs.length > 0 ? { environments: environmentsOf(needs) } : undefined,
  };
}

export function diagnose(installation: Installation, answer: ForgeAnswer): Diagnosis {
  const { versions, home, ci, base, configured, hooks, unreadable } = installation;
  const { settings } = answer;
  const { config, records } = configured ?? {};
  const branch = settings?.branch ?? base?.branch;
  const reviewsInCi = ci.uses.some(({ does }) => does === 'review');
  const findings = distinct([
    ...programFindings(versions),
    ...pinFindings(ci.files, home, versions.corrum),
    ...configSection(installation, settings),
    ...(records ? recordFindings(records) : []),
    ...unreadable.map(({ message, ...place }) =>
      findingsOn('workflows').unseen('Could not see what this file holds.', message, place),
    ),
    ...workflowFindings(ci, { forge: ci.forge, config, branch }, settings),
    ...(config ? presetFlaws(ci, Object.keys(config.presets)) : []),
    ...(configured ? reviewerFindings(configured.reviewers, reviewsInCi) : []),
    ...(configured ? signingFindings(configured.signing, configured.reviewers) : []),
    ...hookFindings(hooks, installation.install),
    ...(config && base ? ownersRuleFindings(config, base.owners) : []),
    ...forgeSection(installation, answer),
    ...unreachableKeys(ci, configured?.reviewers ?? []),
    ...secretFindings(needsOf(installation), settings?.secrets),
  ]);
  return { healthy: findings.every(({ status }) => status !== 'fault'), findings };
}

function configSection(installation: Installation, settings?: ForgeSettings): DoctorFinding[] {
  const { onDisk, base, noRepository, noBase, configured, configFile, ci } = installation;
  const { fault, unseen } = findingsOn('config');
  const rest =
    'Could not see what the config needs of records, reviewers, keys, labels and secrets.';
  return [
    ...(noRepository ? [fault('Git cannot read a repository here.', noRepository)] : []),
    ...configFindings(onDisk, ci.gateFiles.length > 0, base),
    ...(configured ? [...modeFindings(configured.config), ...idleTriggers(configured.config)] : []),
    ...(noBase
      ? [unseen('Could not see whether the config has reached the default branch.', noBase)]
      : []),
    ...(base ? baseFindings(base, onDisk, [configFile, ...ci.gateFiles]) : []),
    ...(base ? pushFindings(base, settings) : []),
    ...(configured ? [] : [unseen(rest, 'Run this again with a valid config.')]),
  ];
}

function forgeSection(installation: Installation, answer: ForgeAnswer): DoctorFinding[] {
  const { ci, base, configured } = installation;
  const { settings } = answer;
  const owners = findingsOn('owners');
  const byHand = 'Corrum does not ask this forge. Look in its settings.';
  const guard = "Could not see whether a change to the gate's pipeline needs an owner's approval.";
  const elsewhere = ci.forge === 'github' ? [] : [owners.unseen(guard, byHand)];
  if (!settings) {
    const more = ci.forge === 'github' ? ', .github/ has an owner, and the labels exist' : '';
    const name = pullGates(ci)[0]?.checks[0];
    const check = name === undefined ? '' : ` The check to require is ${quoted(name)}.`;
    const message = `Could not see whether the gate is a required check${more}.${check}`;
    return [findingsOn('required_check').unseen(message, answer.cause, answer), ...elsewhere];
  }
  const policyFiles = configured?.policyFiles ?? [];
  const workflows = ci.files.map(({ path }) => path);
  return [
    ...requiredCheckFindings(ci, settings),
    ...(base
      ? ownerFindings({ owners: base.owners, workflows, policyFiles }, settings)
      : [
          owners.unseen(
            'Could not see whether .github/ has an owner.',
            'Name the default branch with --base.',
          ),
        ]),
    ...elsewhere,
    ...(configured && settings.labels ? labelFindings(configured.config, ci, settings.labels) : []),
  ];
}
