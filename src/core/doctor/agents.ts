// Whether the reviewers can be asked and can sign.
import { listed, quoted } from '../../text/phrases.js';
import { shellCommand } from '../../text/quoting.js';
import { findingsOn, unlessFlawed, type DoctorFinding } from './finding.js';

export interface Reviewer {
  name: string;
  /** Whether every plan, or a check, waits for it. Any other is asked only now and then. */
  isNeeded: boolean;
  /** Absent for a person, and for an agent with an `api`. */
  program?: { name: string; isFound: boolean };
  /** The variable with the key of its API. Absent where it needs none. */
  key?: { variable: string; isSet: boolean };
  isProgram: boolean;
  /** The secrets that can hold its key in the review workflow. One of them is enough. */
  secrets: string[];
  /** Whether the config lists a key that may sign its votes. Absent if they need no signature. */
  canSign?: boolean;
}

/** Someone may have pasted the key itself in place of a variable's name. */
export function variableName({ name, key }: Reviewer): string {
  const variable = key?.variable ?? '';
  return /^[A-Z_][A-Z\d_]*$/.test(variable) ? variable : `the variable in agents.${name}.key_env`;
}

/** With a review workflow, nobody has to be able to ask the reviewers on this machine. */
export function reviewerFindings(all: readonly Reviewer[], hasWorkflow: boolean): DoctorFinding[] {
  const { ok, warning, fault, unseen } = findingsOn('reviewers');
  const programs = all.filter(({ isProgram }) => isProgram);
  const ready: string[] = [];
  const flaws = programs.flatMap((reviewer) => {
    const { name, isNeeded, program, key } = reviewer;
    const flaw = isNeeded && !hasWorkflow ? fault : warning;
    const cannot = `${name} cannot review on this machine`;
    if (program?.isFound === false) {
      const cure = `Install it, give its full path in [agents.${name}], or name another reviewer in [roles].`;
      return flaw(`${cannot}, since ${quoted(program.name)} was not found.`, cure);
    }
    if (key?.isSet === false) {
      const cure = `Set it, or name another variable as key_env in [agents.${name}].`;
      return flaw(`${cannot}, since ${variableName(reviewer)} is not set.`, cure);
    }
    ready.push(name);
    return [];
  });
  if (programs.length === 0) return [ok('No reviewer is a program, so none needs a key.')];
  if (ready.length === 0) return flaws;
  const cure = 'This sends each a tiny plan, which may cost money.';
  return [
    ok(`This machine has the program or the key for ${listed(ready)}.`),
    ...flaws,
    unseen('Could not see whether the reviewers answer, since no model was asked.', cure, {
      command: 'corrum review --check',
    }),
  ];
}

export interface SigningFacts {
  isRequired: boolean;
  /** Whether the config lists any key. */
  hasKeys: boolean;
  hasMaintainerKey: boolean;
  hasSshKeygen: boolean;
}

export function signingFindings(facts: SigningFacts, all: readonly Reviewer[]): DoctorFinding[] {
  const { ok, warning, fault } = findingsOn('signing');
  const { isRequired, hasKeys, hasMaintainerKey, hasSshKeygen } = facts;
  const flaws: DoctorFinding[] = [];
  if ((isRequired || hasKeys) && !hasSshKeygen) {
    const message = 'Signatures need ssh-keygen, which is not on PATH.';
    flaws.push((isRequired ? fault : warning)(message, 'Install OpenSSH 8.2 or later.'));
  }
  if (!isRequired)
    return unlessFlawed(flaws, ok('Trust is not "signed", so votes need no signing key.'));

  const cure = 'Make one, and merge the lines that this prints.';
  for (const { name, isNeeded } of all.filter(({ canSign }) => canSign === false)) {
    const message = `Trust is "signed" and ${name} has no key that may sign, so its votes do not count.`;
    const command = shellCommand('corrum', 'keygen', '--agent', name);
    flaws.push((isNeeded ? fault : warning)(message, cure, { command }));
  }
  if (!hasMaintainerKey) {
    const message = 'No maintainer has a key that may sign, so nobody can record a decision.';
    flaws.push(warning(message, cure, { command: 'corrum keygen --maintainer' }));
  }
  return unlessFlawed(
    flaws,
    ok('The config has a signing key for each reviewer and a maintainer.'),
  );
}
