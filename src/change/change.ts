// Every use case learns here what "this change" is and whose config applies, so that none can
// come to another answer than the gate.
import type { ReadShared } from '../config/load.js';
import type { CommitSummary } from '../core/approvals/writers.js';
import { isBookkeeping } from '../core/intent.js';
import type { PullRequest } from '../core/pull-request.js';
import type { NewFile } from '../core/records.js';
import { isPolicyFile } from '../core/triggers.js';
import { toCorrumError } from '../errors.js';
import { withholdModelKeys } from '../process/environment.js';
import { configFileOf, type Location } from '../project/location.js';
import { projectOnDisk, projectUnder, workTreeAt, type Project } from '../project/project.js';
import { clashAdvice } from '../project/record-warnings.js';
import { upgraded } from '../project/resaves.js';
import { SharedPolicy } from '../project/shared-policy.js';
import { namedInDescription } from '../records/description.js';
import { Layout } from '../records/layout.js';
import { isRegularFile } from '../repo/commit-tree.js';
import { diff, type Comparison, type Diff, type FileChange } from '../repo/diff.js';
import { withRepository, type Repository } from '../repo/repository.js';
import {
  commitsBetween,
  findBase,
  findTip,
  forkPoint,
  mergedTree,
  requireCommit,
  scratchCommit,
  type Base,
  type Revisions,
  type Tip,
} from '../repo/revisions.js';
import type { Tree } from '../repo/tree.js';
import { asksForUpgrade } from '../text/decode.js';
import { isPolicyFault, readPolicy, withAdvice, type Policy } from './policy.js';
import { verifiedFingerprint } from './verified-files.js';

export interface ChangeRequest extends Revisions {
  pull?: Partial<PullRequest>;
  /** In a stack, the commit of the trunk. Its rules apply in place of the base's. */
  trunk?: string;
  /** The ids of proposals and intents that it carries out, beside those in its description. */
  proposals?: readonly string[];
  /** Reads the work tree without git's clean filters, which may be scripts of the change. */
  withoutFilters?: boolean;
  /** The base only stands in for one that is lacking, so its history spends no plan. */
  isStandIn?: boolean;
  /** A record that is yet to be committed, and is read as if the head had it. */
  added?: NewFile;
}

/** Opens the repository for as long as `work` takes, which may open any number of changes in it. */
export function withSetting<T>(
  location: Location,
  work: (setting: ChangeSetting) => Promise<T>,
): Promise<T> {
  const open = (repository: Repository): Promise<T> => {
    const { root } = repository.layout;
    const shared = new SharedPolicy(root, location.shared);
    return work({ repository, location, configFile: configFileOf(location, root), shared });
  };
  return withRepository(location.cwd, open, location);
}

/** Opens a change for as long as `work` takes. */
export function withChange<T>(
  location: Location,
  request: ChangeRequest,
  work: (change: Change) => Promise<T>,
): Promise<T> {
  const named = { ...location, base: request.base ?? location.base };
  return withSetting(named, async (setting) => {
    const { repository, configFile, shared } = setting;
    const base = await findBase(repository, request.base ?? location.base);
    const trunk = request.trunk === undefined ? base : await findBase(repository, request.trunk);
    const described = await namedInDescription(request.pull?.description ?? '');
    const asked = { ...request, proposals: [...(request.proposals ?? []), ...described] };
    const under = async (tree: Tree): Promise<Change> =>
      new Change(setting, asked, base, trunk, await readPolicy(tree, configFile, shared.read));
    const change = await under(repository.tree(trunk.id));
    withholdModelKeys(change.policy.config.agents);
    // An edit of a policy that is not text is judged by that policy as `corrum upgrade` saves it.
    // If it counted as invalid, any edit would pass as a repair.
    const upgrades = await editsMisencodedPolicy(change);
    return work(upgrades ? await under(upgraded(repository.tree(trunk.id))) : change);
  });
}

/** Where there is no base to be merged with, what is not yet committed is the change. */
export async function withWorkInProgress<T>(
  location: Location,
  request: ChangeRequest,
  work: (change: Change) => Promise<T>,
): Promise<T> {
  try {
    return await withChange(location, request, work);
  } catch (thrown) {
    const baseless = ['usage', 'merge_conflict', 'shallow_history', 'no_merge_base'];
    if (location.base !== undefined || !baseless.includes(toCorrumError(thrown).code)) throw thrown;
    return withChange(location, { ...request, base: 'HEAD', isStandIn: true }, work);
  }
}

async function editsMisencodedPolicy(change: Change): Promise<boolean> {
  const { fault, files } = change.policy;
  if (!asksForUpgrade(fault?.message)) return false;
  return (await change.merged()).changes.some(({ path }) => isPolicyFile(path, files));
}

/** The records on disk, under the base's config. Where there is no base to read, under their own. */
export async function openProject(location: Location): Promise<Project> {
  const onBase = (): Promise<Project> => withChange(location, {}, (change) => change.project());
  if (location.base !== undefined) return onBase();
  // A fault in the config on disk is told at once, since the gate will block the change for it.
  const onDisk = await projectOnDisk(location);
  if (!onDisk.tree.has('.git')) return onDisk;
  try {
    return { ...(await onBase()), onDisk };
  } catch (thrown) {
    const isBaseless = ['usage', 'git_failed'].includes(toCorrumError(thrown).code);
    if (isBaseless || isPolicyFault(thrown)) return onDisk;
    throw thrown;
  }
}

/** What all changes that one command opens have in common. */
export interface ChangeSetting {
  repository: Repository;
  location: Location;
  configFile: string;
  shared: SharedPolicy;
  /** Default: at the commits that `shared` chooses. */
  readShared?: ReadShared;
}

/** Its diffs are made when first asked for: one needs more history, and the other a clean merge. */
export class Change implements ChangeSetting {
  readonly repository: Repository;
  readonly location: Location;
  readonly configFile: string;
  readonly shared: SharedPolicy;
  readonly readShared: ReadShared;
  readonly pull: Partial<PullRequest>;
  /** The ids of the proposals and intents that it names. */
  readonly named: string[];
  readonly layout: Layout;
  #tip?: Promise<Tip>;
  #commits?: Promise<CommitSummary[]>;
  #own?: Promise<Diff>;
  #merged?: Promise<Diff>;

  constructor(
    setting: ChangeSetting,
    readonly request: ChangeRequest,
    readonly base: Base,
    /** Where the policy is from: the base, unless that is a layer of a stack. */
    readonly trunk: Base,
    /** The base's, by which the gate judges. */
    readonly policy: Policy,
  ) {
    const { pull = {}, proposals = [] } = request;
    this.repository = setting.repository;
    this.location = setting.location;
    this.configFile = setting.configFile;
    this.shared = setting.shared;
    this.readShared = setting.readShared ?? setting.shared.read;
    this.pull = pull;
    this.named = [...new Set(proposals)];
    this.layout = new Layout(policy.config);
  }

  /**
   * The policy for reviews and checks, which is the base's. Only someone who has just run
   * `corrum init`, and names no base, gets to try the one on disk.
   */
  async workingPolicy(): Promise<Policy> {
    const { policy, trunk, location } = this;
    if (policy.fault) throw withAdvice(policy.fault, `This is on the base, ${trunk.name}.`);
    if (policy.hasConfig || location.base !== undefined) return policy;
    const onDisk = await this.policyIn(workTreeAt(location));
    if (onDisk.fault) throw onDisk.fault;
    return { ...onDisk, isTrial: true };
  }

  /** The policy that another tree holds, with the same commits of a shared one. */
  policyIn(tree: Tree): Promise<Policy> {
    return readPolicy(tree, this.configFile, this.readShared);
  }

  async project(): Promise<Project> {
    return projectUnder(this.location, await this.workingPolicy());
  }

  /** What the head itself did, from the merge base on. */
  own(): Promise<Diff> {
    return (this.#own ??= this.#findTip().then(async ({ mergeBases, tree }) =>
      this.#diff(await forkPoint(this.repository, mergeBases), tree),
    ));
  }

  /** The change as it was when its head was this commit. */
  endingAt(head: string, repository: Repository): Change {
    const { location, configFile, shared, base, trunk, policy } = this;
    return new Change({ repository, location, configFile, shared }, { head }, base, trunk, policy);
  }

  /** The commits that the head has and the base lacks. */
  commits(): Promise<CommitSummary[]> {
    return (this.#commits ??= this.#findTip().then(({ parent }) =>
      parent ? commitsBetween(this.repository, this.base, parent) : [],
    ));
  }

  /** What merging would do to the base. */
  merged(): Promise<Diff> {
    return (this.#merged ??= this.#merge());
  }

  /** The files that a verification is about, and the fingerprint that binds it to them. */
  async toVerify(layout = this.layout): Promise<Diff & { fingerprint: string }> {
    const own = await this.own();
    const changes = codeChanges(own.changes, layout);
    const fingerprint = await verifiedFingerprint(changes, this.compare(own), layout);
    return { ...own, changes, fingerprint };
  }

  /** The fingerprint that a verification must name to count at the gate. */
  async fingerprint(): Promise<string> {
    return (await this.toVerify()).fingerprint;
  }

  compare({ from, to, changes }: Diff): Comparison {
    return { base: this.repository.tree(from), proposed: this.repository.tree(to), changes };
  }

  async #merge(): Promise<Diff> {
    const { repository, base, request } = this;
    if (request.merged !== undefined) {
      return this.#diff(base.id, await requireCommit(repository, request.merged));
    }
    const { mergeBases, tree, parent } = await this.#findTip();
    if (mergeBases[0] === base.id || !parent) return this.own();
    const head = tree === parent ? tree : await scratchCommit(repository, tree, parent);
    const advice = (conflicts: string[]): string => clashAdvice(conflicts, this.layout);
    return this.#diff(base.id, await mergedTree(repository, base.id, head, advice));
  }

  #findTip(): Promise<Tip> {
    const { repository, base, request } = this;
    const snapshot = (): Promise<string> => repository.snapshot(request.withoutFilters);
    return (this.#tip ??= findTip(repository, base, request.head, snapshot).then(async (tip) => {
      const { added } = request;
      if (!added) return tip;
      return { ...tip, tree: await repository.treeWith(tip.tree, added.file, added.text) };
    }));
  }

  async #diff(from: string, to: string): Promise<Diff> {
    return { from, to, changes: await diff(this.repository, from, to) };
  }
}

/** Leaves out the records. A link or a submodule is code, whatever its name. */
export function codeChanges(changes: readonly FileChange[], layout: Layout): FileChange[] {
  return changes.filter(
    ({ path, after }) =>
      !(layout.parse(path) ?? isBookkeeping(path)) ||
      !(isRegularFile(after.mode) || Number(after.mode) === 0),
  );
}
