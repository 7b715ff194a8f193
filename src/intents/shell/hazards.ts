// Which calls a person should see first: those that cannot be undone from the work tree's history.
import { quoted } from '../../text/phrases.js';
import { afterFlags, callsIn, type Call } from './calls.js';

/** The programs, what their arguments hold (joined by spaces, with one at each end), and the harm. */
type Rule = [programs: RegExp, args: RegExp, harm: string];

const ANY = /^/;
const DELETES = 'deletes files';
const DISCARDS = 'discards work that is not committed';
const REWRITES = 'rewrites or drops history';
const REMOTE = 'deletes something outside this repository';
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
  [/^(killall|pkill|shutdown|reboot|halt|poweroff)$/, ANY, 'stops programs that it did not start'],
  [/^kill$/, /\S -1 $/, 'stops programs that it did not start'],
  [/^crontab$/, / -r /, REMOTE],
  [/^git reset$/, / --hard /, DISCARDS],
  [/^git clean$/, /^(?!.* (-[a-z]*n[a-z]*|--dry-run) )/i, DISCARDS],
  [/^git checkout$/, / (--|\.|-f|--force) /, DISCARDS],
  [/^git switch$/, / (-f|--force|--discard-changes) /, DISCARDS],
  [/^git restore$/, / (-W|--worktree) |^(?!.* (-S|--staged) )/, DISCARDS],
  [/^git stash$/, /^ (drop|clear) /, DISCARDS],
  [/^git (rm|worktree)$/, / (-[a-z]*f[a-z]*|--force) /, DISCARDS],
  [/^git push$/, / (-[a-z]*[fd][a-z]* |--(force|delete|mirror|prune)|[+:])/, REWRITES],
  [/^git branch$/, / (-[a-z]*[DMf][a-z]*|--force) /, REWRITES],
  [/^git (filter-branch|filter-repo|prune)$/, ANY, REWRITES],
  [/^git (reflog|update-ref)$/, /^ (expire|delete|-d) /, REWRITES],
  [/^(npm|pnpm|yarn|cargo)$/, /^(?!.* --dry-run ) (un)?publish /, 'changes a public registry'],
  [/^gh$/, /^ \S+ delete | (-X|--method) DELETE /, REMOTE],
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
  [
    /^gh$/,
    /^ pr (merge (.* )?--admin |(create|edit) (.* )?(-l|--(add-)?label)[ =]\S*corrum:skip)/,
    'goes around the gate',
  ],
];

const GIT_VALUED = /^(-[Cc]|--(git-dir|work-tree|namespace))$/;

/** Why a person should approve this shell command; undefined when it is safe. */
export function hazardOf(command: string): string | undefined {
  for (const call of callsIn(command)) {
    const harm = harmOf(call);
    if (harm) return `${quoted(call.text)} ${harm}.`;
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
