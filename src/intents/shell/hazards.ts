// Which calls a person should see first: those that cannot be undone from the work tree's history.
import { SKIP_LABEL } from '../../config/defaults.js';
import { quoted } from '../../text/phrases.js';
import { afterFlags, callsIn, type Call } from './calls.js';
import { labelsSetBy } from './labels.js';

/** The programs, what their arguments hold (joined by spaces, with one at each end), and the harm. */
type Rule = [programs: RegExp, args: RegExp, harm: string];

const ANY = /^/;
const DELETES = 'deletes files';
const DISCARDS = 'discards work that is not committed';
const REWRITES = 'rewrites or drops history';
const REMOTE = 'deletes something outside this repository';
const BYPASSES = 'goes around the gate';
const STOPS = 'stops programs that it did not start';
const DISK = 'overwrites a disk or a file';

const RULES: Rule[] = [
  [/^(rm|rmdir|unlink|shred|rimraf)$/, ANY, DELETES],
  [/^find$/, / -delete /, DELETES],
  [/^rsync$/, / --(del|remove-source)/, DELETES],
  [/^mv$/, / \/dev\/null $/, DELETES],
  [/^(truncate|mkfs(\..*)?|wipefs|fdisk|parted)$/, ANY, DISK],
  [/^dd$/, / of=(?!\/dev\/null )/, DISK],
  [/^(>|tee)$/, / \/dev\/(sd|hd|vd|xvd|nvme|mmcblk|r?disk)/, DISK],
  [/^(chmod|chown|chgrp)$/, / (-[a-z]*R[a-z]*|--recursive) /, 'changes a whole tree of files'],
  [/^(killall|pkill|shutdown|reboot|halt|poweroff)$/, ANY, STOPS],
  [/^kill$/, /\S -1 $/, STOPS],
  [/^crontab$/, / -r /, REMOTE],
  [/^git reset$/, / --ha(rd?)? /, DISCARDS],
  [/^git clean$/, /^(?!.* (-[a-z]*n[a-z]*|--dry-run) )/i, DISCARDS],
  [
    /^git checkout$/,
    / (--|\.|--force|--patch|--ours|--theirs|--pathspec-from-file\S*) | -[qlm]*[fp23]/,
    DISCARDS,
  ],
  [/^git switch$/, / (--force|--discard-changes) | -[qdm]*f/, DISCARDS],
  [/^git read-tree$/, /^(?=.* -u ).* --reset /, DISCARDS],
  [/^git (checkout|worktree)$/, / -[qlm]*B/, REWRITES],
  [/^git switch$/, / (-[qm]*C|--force-create)/, REWRITES],
  [/^git restore$/, / (-W|--worktree) |^(?!.* (-S|--staged) )/, DISCARDS],
  [/^git stash$/, /^ (drop|clear) /, DISCARDS],
  [/^git (rm|mv|worktree|submodule|checkout-index)$/, / (-[a-z]*f[a-z]*|--force) /, DISCARDS],
  [/^git push$/, / (-[a-z]*[fd][a-z]* |--(force|delete|mirror|prune)|[+:])/, REWRITES],
  [/^git branch$/, / (-[a-z]*[CDMf][a-z]*|--force) /, REWRITES],
  [/^git (filter-branch|filter-repo|prune)$/, ANY, REWRITES],
  [/^git reflog$/, /^ (expire|delete) /, REWRITES],
  [/^git update-ref$/, / (-d |HEAD |refs\/heads\/)/, REWRITES],
  [/^(npm|pnpm|yarn|cargo)$/, /^(?!.* --dry-run ) (un)?publish /, 'changes a public registry'],
  [/^gh$/, /^ \S+ delete | (-X|--method)[ =]?DELETE /i, REMOTE],
  [/^(docker|podman)$/, /^ (\S+ )?(rm|rmi|prune) | down .*(-v|--volumes) /, REMOTE],
  [/^(kubectl|helm|gcloud|az)$/, / (delete|uninstall) /, REMOTE],
  [/^(terraform|tofu|pulumi)$/, / -?destroy | -auto-approve /, REMOTE],
  [/^aws$/, / (rm|rb|(delete|terminate)-\S+) /, REMOTE],
  [/^dropdb$/, ANY, REMOTE],
  [/^(psql|mysql|sqlite3|redis-cli)$/, /\b(drop|truncate|delete from|flush(all|db))\b/i, REMOTE],
  [/^(corrum|node|pnpm|yarn)$/, /^ (\S*corrum\S* )?decide /, "records a maintainer's decision"],
  [
    /^(corrum|node|pnpm|yarn)$/,
    /^ (\S*corrum\S* )?(add-review|verify) (.* )?--agent[ =]maintainer /i,
    "records a maintainer's vote",
  ],
  [/^gh$/, / pr (.* )?merge (.* )?--admin( |=true )/, BYPASSES],
  // The API lets an administrator merge past the rules without saying so.
  [/^(gh|curl)$/, /^(?=.* (-X|--method|--request)[ =]?PUT ).*\/pulls\/\S+\/merge\b/i, BYPASSES],
  [/^gh$/, /^ api graphql .*\b(mergePullRequest|addLabelsToLabelable)\b/s, BYPASSES],
  // These labels are in a file or a pipe, and may be any.
  [/^gh$/, /^ api (?=.*\/issues\/\S+\/labels ).*( --input[ =]|\]=@)/, BYPASSES],
];

/** What the words of a command do not tell. It is asked only when a verdict depends on it. */
export interface Surroundings {
  /** Whether git would take a word for a path, after changing to each of `folders` in turn. */
  isPath(word: string, folders: readonly string[]): Promise<boolean>;
  /** The labels with which the config lets a person waive the gate or choose other checks. */
  overrideLabels(): Promise<string[]>;
}

const GIT_VALUED = /^(-[Cc]|--(git-dir|work-tree|namespace))$/;

/** Why a person should approve this shell command; undefined when it is safe. */
export async function hazardOf(command: string, around: Surroundings): Promise<string | undefined> {
  const calls = callsIn(command);
  // The rules that need no config go first, so that an unreadable config hides no other hazard.
  for (const call of calls) {
    const harm = harmOf(call);
    if (harm) return `${quoted(call.text)} ${harm}.`;
  }
  const folders = calls.flatMap(({ program = '', args }) =>
    /^(cd|pushd)$/.test(program) ? afterFlags(args).slice(0, 1) : [],
  );
  for (const call of calls) {
    if (await checksOutPath(call, folders, around)) return `${quoted(call.text)} ${DISCARDS}.`;
    if (await setsOverride(call, around)) return `${quoted(call.text)} ${BYPASSES}.`;
  }
  return undefined;
}

function harmOf({ program, args }: Call): string | undefined {
  if (program === undefined) return 'runs something that cannot be read beforehand';
  if (args.length === 1 && /^--(help|version)$/.test(args[0] ?? '')) return undefined;
  const [verb = '', ...rest] = afterFlags(args, GIT_VALUED);
  const [name, words] = program === 'git' ? [`git ${verb}`, rest] : [program, args];
  const line = ` ${words.join(' ')} `;
  return RULES.find(([programs, holds]) => programs.test(name) && holds.test(line))?.[2];
}

/** `git checkout` switches to a branch, but overwrites a path. `entered` holds each `cd`. */
async function checksOutPath(
  { program, args }: Call,
  entered: readonly string[],
  around: Surroundings,
): Promise<boolean> {
  const [verb, ...words] = afterFlags(args, GIT_VALUED);
  if (program !== 'git' || verb !== 'checkout') return false;
  if (words.some((word) => /^(-[qlmt]*b|--orphan)/.test(word))) return false;
  const [word, ...others] = words.filter((each) => !each.startsWith('-'));
  if (word === undefined) return false;
  // A second operand is always a path, and no branch has a pattern or a leading colon in its name.
  if (others.length > 0 || /^:|[*?[]/.test(word)) return true;

  const named = args.filter((_, at) => args[at - 1] === '-C');
  // The order of the calls is not known, so each `cd` may or may not have happened.
  for (let count = 0; count <= entered.length; count++) {
    if (await around.isPath(word, [...entered.slice(0, count), ...named])) return true;
  }
  return false;
}

async function setsOverride(call: Call, around: Surroundings): Promise<boolean> {
  const labels = labelsSetBy(call).map((label) => label.toLowerCase());
  if (labels.length === 0) return false;
  const isSet = (label: string): boolean => labels.includes(label.toLowerCase());
  return isSet(SKIP_LABEL) || (await around.overrideLabels()).some(isSet);
}
