// A check's cache key is a hash of all that its result depends on. If it covers too much, the check
// runs needlessly. If it covers too little, a stale pass is reused.
import { existsSync } from 'node:fs';
import { join, normalize } from 'node:path';
import type { Warning } from '../core/result.js';
import { toCorrumError } from '../errors.js';
import type { Repository } from '../repo/repository.js';
import { sha256 } from '../text/hash.js';
import { listed, quoted } from '../text/phrases.js';
import type { ContentHashes } from './content-hashes.js';
import { Disk } from './disk.js';
import { Inputs, Unkeyable } from './inputs.js';
import { unskipped, type CheckPlan, type PlannedCheck } from './plan.js';

/** Part of every key. Raise it when keys must cover more, so that no earlier pass is reused. */
const KEY_FORMAT = 2;
const PLATFORM = [process.platform, process.arch, process.versions.node, process.env.ImageOS];

interface Content {
  inputs: Inputs;
  hash: string;
}

/** A hash with the contents that it covers, or the reason why there can be none. */
type Key = { hash: string; contents: Content[] } | { obstacle: string };

/** The keys of a plan's checks, for the files as they are at one moment. */
export class Keys {
  readonly warnings: Warning[] = [];
  private readonly keys = new Map<string, Key>();
  private readonly contents = new Map<string, Content>();
  private readonly checks: PlannedCheck[];
  private readonly reports: string[];

  /** `tree` is the work tree's snapshot. */
  constructor(
    private readonly plan: CheckPlan,
    private readonly repository: Repository,
    private readonly tree: string,
    private readonly hashes: ContentHashes,
  ) {
    this.checks = unskipped(plan);
    // A file of the user's at such a path is an input like any other, and it is away for a while.
    this.reports = this.checks
      .flatMap(({ sarif }) => (sarif ? normalize(sarif) : []))
      .filter((path) => !existsSync(join(repository.layout.root, path)));
  }

  /** Reads the files, and makes the key of each check that has a command and is not skipped. */
  async make(): Promise<this> {
    const commands = this.checks.filter(({ kind }) => kind === 'command');
    if (commands.length === 0) return this;
    try {
      const disk = await this.readDisk();
      for (const check of commands) this.keyOf(check, disk);
      this.hashes.save();
    } catch (thrown) {
      for (const { name } of commands) this.keys.set(name, { obstacle: obstacleIn(thrown) });
    }
    return this;
  }

  of({ name, kind }: PlannedCheck): string | undefined {
    const key = this.keys.get(name);
    return kind === 'command' && key && 'hash' in key ? key.hash : undefined;
  }

  /** Why a pass that has just ended may not be one on the files of its key. Undefined if it is. */
  async doubtAbout({ name }: PlannedCheck): Promise<string | undefined> {
    const key = this.keys.get(name);
    if (!key || 'obstacle' in key) return key?.obstacle;
    try {
      const disk = await this.readDisk();
      for (const { inputs, hash } of key.contents) {
        const now = new Inputs(disk, inputs.patterns, this.reports);
        const edits = inputs.editsUntil(now);
        if (edits) return edits;
        if (this.hashes.of(now) !== hash) return 'An input was edited during the run.';
      }
      return undefined;
    } catch (thrown) {
      return obstacleIn(thrown);
    }
  }

  private readDisk(): Promise<Disk> {
    const isNarrowed = this.checks.some(({ inputs }) => inputs);
    return Disk.read(this.repository, isNarrowed);
  }

  private keyOf(check: PlannedCheck, disk: Disk): Key {
    let key = this.keys.get(check.name);
    try {
      key ??= this.newKey(check, disk);
    } catch (thrown) {
      key = { obstacle: obstacleIn(thrown) };
    }
    this.keys.set(check.name, key);
    return key;
  }

  private newKey(check: PlannedCheck, disk: Disk): Key {
    const own = check.kind === 'command' ? this.contentsOf(check, disk) : [];
    // A check may also ask git about the files, so one without `inputs` depends on git's view too.
    // `git grep` and the like pass over a file until it is added.
    const isNarrow = own.length > 0 && own.every(({ inputs }) => inputs.patterns);
    const hashes = [
      ...own.map(({ hash }) => hash),
      ...(isNarrow ? disk.listing.pins : [this.tree, ...disk.listing.untracked]),
    ];
    const contents = new Set(own);
    // The keys of the checks that it needs are part of its own, since it may read their output.
    for (const needed of this.checks.filter(({ name }) => check.needs.includes(name))) {
      const key = this.keyOf(needed, disk);
      if ('obstacle' in key) return key;
      hashes.push(key.hash);
      for (const content of key.contents) contents.add(content);
    }
    const parts = [KEY_FORMAT, check, this.plan.routine.setup, PLATFORM, hashes];
    return { hash: sha256(JSON.stringify(parts)), contents: [...contents] };
  }

  private contentsOf({ name, inputs: patterns }: PlannedCheck, disk: Disk): Content[] {
    const content = this.contentOf(patterns, disk);
    const { idle } = content.inputs;
    if (idle.length === 0) return [content];
    // A misspelt pattern would let a pass outlive every edit of the files that it was meant for.
    this.warnings.push({
      code: 'idle_pattern',
      message: `No file matches ${listed(idle.map((pattern) => quoted(pattern)))} in checks.${name}.inputs, so any edit ends its cached pass. Mend or remove that; patterns start at the root.`,
    });
    return [content, this.contentOf(undefined, disk)];
  }

  private contentOf(patterns: readonly string[] | undefined, disk: Disk): Content {
    const id = JSON.stringify(patterns ?? null);
    const known = this.contents.get(id);
    if (known) return known;
    const inputs = new Inputs(disk, patterns, this.reports);
    const content = { inputs, hash: this.hashes.of(inputs) };
    this.contents.set(id, content);
    return content;
  }
}

function obstacleIn(thrown: unknown): string {
  if (thrown instanceof Unkeyable) return thrown.message;
  return `An input cannot be read: ${toCorrumError(thrown).message}`;
}
