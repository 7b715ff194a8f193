// Whether the config is valid, and whether the installation has reached the branch that it guards.
import type { Config } from '../../config/schema.js';
import { BUILT_IN_RULE } from '../../text/approvers.js';
import { listed } from '../../text/phrases.js';
import { shellCommand } from '../../text/quoting.js';
import { findingsOn, type DoctorFinding, type Trouble } from './finding.js';

/** A config is `unavailable` when a shared policy that it extends cannot be fetched. */
export type ConfigReading =
  | { state: 'absent' }
  | { state: 'valid'; warnings: Trouble[] }
  | ({ state: 'invalid' | 'unavailable' } & Trouble);

export interface SetupFile {
  path: string;
  /** How the base's differs from the one on disk. */
  onBase: 'same' | 'differs' | 'absent';
  isCommitted: boolean;
  isIgnored: boolean;
}

export interface BaseFacts {
  /** Absent in a repository with no commit. */
  name?: string;
  id: string;
  config: ConfigReading;
  files: SetupFile[];
  /** There is a remote "origin", and this clone has none of its usual branches. */
  isUnfetched: boolean;
}

const { ok, warning, fault, unseen } = findingsOn('config');

export function configFindings(
  onDisk: ConfigReading,
  hasGate: boolean,
  base?: BaseFacts,
): DoctorFinding[] {
  if (onDisk.state !== 'absent')
    return readingFindings(onDisk, 'on disk', 'Mend it, and check again.');
  if (!base || base.config.state === 'absent') {
    const command = 'corrum init';
    return hasGate
      ? [
          warning(
            'There is no config, so the defaults apply.',
            'To fit the rules to this project, write one.',
            { command },
          ),
        ]
      : [fault('There is no config.', 'Write one, with the workflows.', { command })];
  }
  const message = `The work tree has no config, so the config and the workflows of ${base.name ?? ''} were checked.`;
  return [warning(message, 'Merge that branch into this one.')];
}

function readingFindings(reading: ConfigReading, where: string, mend: string): DoctorFinding[] {
  switch (reading.state) {
    case 'absent':
      return [];
    case 'invalid':
      return [fault(`The config ${where} is invalid. ${reading.message}`, mend, reading)];
    case 'unavailable':
      return [
        unseen(`Could not see whether the config ${where} is valid.`, reading.message, reading),
      ];
    case 'valid':
      return [
        ok(`The config ${where} is valid.`),
        ...reading.warnings.map(({ message, ...place }) => warning(message, mend, place)),
      ];
  }
}

export function modeFindings({ corrum }: Config): DoctorFinding[] {
  const [key, value] = corrum.enabled ? ['mode', '"enforce"'] : ['enabled', 'true'];
  if (corrum.enabled && corrum.mode === 'enforce') return [];
  const cure = `When you have seen enough of its reports, set corrum.${key} to ${value}.`;
  return [warning('The gate only reports, and blocks nothing.', cure)];
}

export function idleTriggers({ triggers, approvals, rules }: Config): DoctorFinding[] {
  const { signals, file_patterns: patterns, keywords, weak_keywords: weak } = triggers;
  // The built-in rule only says who may approve what the triggers stop.
  const named = Object.keys(approvals).filter((name) => name !== BUILT_IN_RULE);
  const hasLists = [signals, patterns, keywords, weak, named].some((list) => list.length > 0);
  if (hasLists || rules.codeowners || triggers.complexity_threshold < 10) return [];
  const message = 'No trigger and no rule is set, so no change of the code calls for review.';
  return [
    warning(
      message,
      'Set triggers.signals or triggers.file_patterns, or add a rule under [approvals].',
    ),
  ];
}

/** `vital` are the files without which the base has no gate. */
export function baseFindings(
  base: BaseFacts,
  onDisk: ConfigReading,
  vital: readonly string[],
): DoctorFinding[] {
  const { name = 'the default branch', config, files } = base;
  const late = files.filter(({ onBase }) => onBase !== 'same');
  // A flaw that both configs have is told once.
  const isTold = config.state === 'valid' || JSON.stringify(config) === JSON.stringify(onDisk);
  const mend = 'Merge a change that mends only the config.';
  const findings = isTold ? [] : readingFindings(config, `on ${name}`, mend);

  const tell = (some: SetupFile[], state: string, cure: string, words?: string[]): void => {
    const paths = some.map(({ path }) => path);
    if (paths.length === 0) return;
    const isVital = some.some(({ path, onBase }) => onBase === 'absent' && vital.includes(path));
    const effect = isVital ? `Corrum does not guard ${name} yet` : `${name} differs`;
    const message = `${listed(paths)} ${paths.length > 1 ? 'are' : 'is'} ${state}, so ${effect}.`;
    const command = words && shellCommand(...words, '--', ...paths.map((path) => `:/${path}`));
    findings.push((isVital ? fault : warning)(message, cure, { command }));
  };
  const loose = late.filter(({ isCommitted }) => !isCommitted);
  const arrive = `push or merge that to ${name}`;
  tell(
    loose.filter(({ isIgnored }) => isIgnored),
    'ignored by git',
    `Add by force, commit, and ${arrive}.`,
    ['git', 'add', '--force'],
  );
  tell(
    loose.filter(({ isIgnored }) => !isIgnored),
    'not committed',
    `Commit, and ${arrive}.`,
  );
  tell(
    late.filter(({ isCommitted }) => isCommitted),
    'committed only here',
    `Push or merge this branch to ${name}. If that is the newer of the two, pull.`,
  );
  if (late.length === 0 && files.length > 0)
    findings.push(ok(`The config and the workflows on disk are those of ${name}.`));
  return findings;
}

/** The forge's `tip` of `branch` shows whether this clone's base is the one that counts. */
export function pushFindings(
  { name, id, isUnfetched }: BaseFacts,
  forge: { branch: string; tip?: string } | undefined,
): DoctorFinding[] {
  if (name === undefined || (forge?.tip === undefined ? !isUnfetched : forge.tip === id)) return [];
  const cause = forge?.tip
    ? `its ${forge.branch} is at another commit than this clone's ${name}`
    : 'this clone has fetched no default branch from "origin"';
  const cure = 'Push or fetch. If pull requests go to another branch, name it with --base.';
  return [unseen(`Could not see what the forge has, since ${cause}.`, cure)];
}
