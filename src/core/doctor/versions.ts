import { groupBy } from '../../collections.js';
import { quoted } from '../../text/phrases.js';
import { findingsOn, type DoctorFinding } from './finding.js';
import type { PipelineFile } from './workflow-file.js';

export interface Versions {
  corrum: string;
  node: string;
  leastNode: string;
  /** Absent if git cannot be run. */
  git?: string;
}

/** `git merge-tree --write-tree` came with this version. */
const LEAST_GIT = '2.38';

/** The end of `uses: OWNER/REPO@REF # VERSION`, or of `github:OWNER/REPO#REF`. */
const PIN = /^(?:\/\.github\/workflows\/[\w.-]+)?[@#]([\w./-]+)['"]?(?:\s+#\s*(v\d+\.\d+\.\d+)\b)?/;

const { ok, warning, fault, unseen } = findingsOn('versions');

export function isGitUsable({ git }: Versions): boolean {
  return git !== undefined && compare(git, LEAST_GIT) >= 0;
}

export function programFindings({ corrum, node, leastNode, git }: Versions): DoctorFinding[] {
  const tooOld = (name: string, version: string, least: string): DoctorFinding[] =>
    compare(version, least) < 0
      ? [fault(`${name} ${version} is too old.`, `Install ${name} ${least} or later.`)]
      : [];

  const flaws = [
    ...tooOld('Node', node, leastNode),
    ...(git
      ? tooOld('git', git, LEAST_GIT)
      : [fault('Git cannot be run.', `Install git ${LEAST_GIT} or later, and put it on PATH.`)]),
  ];
  return flaws.length > 0
    ? flaws
    : [ok(`This is Corrum ${corrum}, with Node ${node} and git ${git ?? ''}.`)];
}

/** Compares the Corrum that CI runs with this one. `home` is the name of Corrum's repository. */
export function pinFindings(
  files: readonly PipelineFile[],
  home: string,
  own: string,
): DoctorFinding[] {
  const pins = files.flatMap(({ path, text }) =>
    text.split('\n').flatMap((content, at) => {
      const [before = '', after = ''] = content.split(`/${home}`);
      const [, ref, noted] = before.includes('#') ? [] : (PIN.exec(after) ?? []);
      return ref ? { version: noted ?? ref, file: path, line: at + 1 } : [];
    }),
  );
  return [...groupBy(pins, ({ version }) => version)].map(([version, [place]]) => {
    const number = /^v?(\d+(?:\.\d+){0,2})$/.exec(version)?.[1];
    if (number === undefined) {
      const cure = 'After the id of a commit, write its version as a comment, such as "# v1.2.3".';
      return unseen(`Could not see which version of Corrum ${quoted(version)} is.`, cure, place);
    }
    const order = compare(own, number);
    if (order === 0) return ok(`CI runs Corrum ${version}, which fits this command.`);
    const cure = order > 0 ? `Move it to v${own}.` : 'Install the same version here.';
    const message = `CI runs Corrum ${version}, and this command is ${own}, so the two may read the config differently.`;
    return warning(message, cure, place);
  });
}

/** It goes only as far as `other` does, so 1.2.3 equals 1. */
function compare(version: string, other: string): number {
  const parts = version.split('.').map((part) => parseInt(part));
  const gaps = other.split('.').map((part, at) => (parts[at] ?? 0) - Number(part));
  return gaps.find((gap) => gap !== 0) ?? 0;
}
