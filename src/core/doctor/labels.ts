import type { Config } from '../../config/schema.js';
import { listed, quoted } from '../../text/phrases.js';
import { shellCommand, shellWord } from '../../text/quoting.js';
import { OWN_LABELS, sameLabel } from '../labels.js';
import { findingsOn, unlessFlawed, type DoctorFinding } from './finding.js';
import type { Listing } from './forge-settings.js';
import { grants } from './permissions.js';
import { labelsNamed } from './rule-needs.js';
import type { Ci } from './workflows.js';

const { ok, warning, fault, unseen } = findingsOn('labels');

export function labelFindings(config: Config, { uses }: Ci, labels: Listing): DoctorFinding[] {
  if (labels.doubt) return [unseen('Could not see whether the labels exist.', labels.doubt)];
  const isMissing = (name: string): boolean => !labels.names.some((one) => sameLabel(one, name));
  const findings: DoctorFinding[] = [];

  const own = config.github.labels ? OWN_LABELS.filter(isMissing) : [];
  const createsThem = uses.some(
    (use) =>
      use.does === 'labels' || (use.does === 'gate' && use.step && grants(use, 'issues', 'write')),
  );
  if (own.length > 0) {
    const command = `for name in ${own.map(shellWord).join(' ')}; do gh label create "$name"; done`;
    const message = `The repository lacks ${listed(own, 3)}, which the gate may set but not create.`;
    findings.push(
      createsThem
        ? ok("The workflow creates Corrum's missing labels on the next pull request.")
        : fault(message, 'Create them once, or set github.labels to false.', { command }),
    );
  }

  const merges = config.merge.label !== '' && uses.some(({ does }) => does === 'merge');
  const named = [
    ...labelsNamed(config),
    ...(merges ? [{ name: config.merge.label, key: 'merge.label' }] : []),
  ];
  for (const { name, key } of named.filter((label) => isMissing(label.name))) {
    const message = `The repository lacks the label ${quoted(name)}, which ${key} names.`;
    const command = shellCommand('gh', 'label', 'create', '--', name);
    findings.push(warning(message, 'Create it, so that people can set it.', { command }));
  }
  return unlessFlawed(findings, ok('The labels exist.'));
}
