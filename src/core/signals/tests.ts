import { sum } from '../../collections.js';
import { count } from '../../text/phrases.js';
import type { SignalMatch } from '../result.js';
import { hitsIn, type Edit, type Hit, type Line } from './edit.js';
import { isCheckConfig, testRole } from './files.js';
import { anyOf } from './paths.js';

const TEST = anyOf(
  /(?<![\w.$])(it|test|specify|scenario)(\.(each|concurrent|only|skip))?( ?[(`]| ['"]| do\b| \{)/,
  /\b(def|func|function) test|@(Parameterized)?Test\b|#\[(\w{1,20}::)?test\b|\[(Fact|Theory|Test)\b/,
  /\bx(it|test)\b|\bt\.Run\(|\bScenario( Outline)?:|\bTEST_[FP]\(/,
);
/** A skip on a condition is left out, since it is the usual way to say what a test needs. */
const SKIP = anyOf(
  /\b(it|test|describe|suite|context)\.(skip|fixme)(\.each|\(\s*(['"`]|$))|\bx(it|test|describe|context)\b/,
  /\bmark\.(skip|xfail)\b|@(unittest\.)?skip\b|@(Disabled|Ignore)\b|#\[ignore|\bSkip = "/,
  /^(\t| {1,4})(t\.Skip(Now|f)?\(|pytest\.skip\(|skip( ['"]|$))|\bmarkTestSkipped\(|^\/\/go:build ignore/,
  /^(\t{1,2}| {1,8})self\.skipTest\(|^(\t{1,2}| {1,4})this\.skip\(\)|@(module)?tag :skip|@Test\(.{0,80}enabled ?= ?false/,
  /['"`], (\{ ?)?((skip|todo): (true|['"`])|:skip\b)/,
);
const FOCUS = {
  'It runs one test alone, which skips the others.':
    /\b(it|test|describe)\.only\(|^\s*f(it|describe)\(['"`]|['"`], \{ ?only: true/,
};

const matching = (lines: readonly Line[], pattern: RegExp): Line[] =>
  lines.filter(({ text }) => pattern.test(text));
const times = (lines: readonly Line[], pattern: RegExp): number => {
  const every = new RegExp(pattern, 'gi');
  return sum(lines.map(({ text }) => text.match(every)?.length ?? 0));
};

/** How many tests a file loses, and how many more skips it has. Either may be below zero. */
export interface Balance {
  file: string;
  deleted: number;
  skipped: number;
  line: number | null;
}

export function balanceOf(edit: Edit): Balance {
  const { added, removed } = edit.changed;
  const role = testRole(edit.path);
  const gain = (pattern: RegExp): number =>
    role === 'config' ? 0 : times(added, pattern) - times(removed, pattern);
  // A whole file counts for one test at least, since its framework may be unknown here.
  const files = role === 'test' ? Number(!edit.after?.trim()) - Number(!edit.before?.trim()) : 0;
  const line = matching(added, SKIP)[0]?.line ?? null;
  return { file: edit.path, deleted: -gain(TEST) || files, skipped: gain(SKIP), line };
}

/** Tests may move between files, so only the whole change tells. New tests make up for no skip. */
export function lostTests(balances: readonly Balance[]): SignalMatch[] {
  return (['deleted', 'skipped'] as const).flatMap((way) => {
    const lost = sum(balances.map((balance) => balance[way]));
    const tests = count(
      lost,
      way === 'deleted' ? 'test' : 'test or suite',
      way === 'deleted' ? 'tests' : 'tests or suites',
    );
    const reason = `On balance the change has ${way} ${tests}.`;
    return balances
      .filter((balance) => lost > 0 && balance[way] > 0)
      .map(({ file, line }) => ({ signal: 'tests', file, line, reason }));
  });
}

const WEAKENINGS = {
  'It lets a check fail without failing the run.': anyOf(
    /\b(continue-?on-?error|allow_failure|soft_fail|ignore_?failures|ignore_errors)\W{1,5}true/,
    /\b(test|lint|pytest|jest|rspec|tsc)\b.{0,100}\|\| ?(true|exit 0)|\bif: (\$\{\{ )?false/,
    /passWithNoTests|--exit-zero|-DskipTests|<(skipTests|maven\.test\.skip|testFailureIgnore)>true/,
  ),
  'It switches a rule off.': anyOf(
    /\b(strict\w{0,30}|noImplicit\w{1,20}|disallow_\w{1,30}|enabled)["']?\s?[:=]\s?false/,
    /[:[] ?["']off["']/,
  ),
  'It leaves tests out.': /testPathIgnorePatterns|testIgnore|--deselect\b|pytest.{0,100}--ignore/,
};
const CHECK = anyOf(
  /\b(npm|pnpm|yarn|bun|go|cargo|make|mvn|gradlew?|rails|rake|artisan|dotnet|mix) (run )?(test|lint)\b/,
  /(?<![\w@/.-])(pytest|rspec|phpunit|jest|vitest|mocha|eslint|tsc|rubocop|mypy|ruff|node --test)(?![\w/.:=<>~[-]|": ?"[\^~\d])/,
);
const STRICT =
  /\bstrict["']?\s?[:=]\s?true|--max-warnings|-D warnings|coverageThreshold|fail[-_]under/i;
const THRESHOLD =
  /\b(fail[-_]under|minimum_coverage|branches|functions|lines|statements|target)\W{1,5}(\d+)/gi;

/** The first new line that sets a threshold below every old value of it. */
function loweredThreshold({ changed }: Edit): Line | undefined {
  const thresholds = ({ text }: Line): [string, number][] =>
    [...text.matchAll(THRESHOLD)].map(([, name = '', amount]) => [name, Number(amount)]);
  const old = new Map<string, number>();
  for (const [name, amount] of changed.removed.flatMap(thresholds)) {
    old.set(name, Math.min(amount, old.get(name) ?? amount));
  }
  return changed.added.find((line) =>
    thresholds(line).some(([name, amount]) => amount < (old.get(name) ?? 0)),
  );
}

/** A check's own config is weakened, or one test is singled out. */
export function weakenedChecks(edit: Edit): Hit[] {
  const { added, removed } = edit.changed;
  if (testRole(edit.path) !== 'config') return hitsIn(added, FOCUS);
  if (edit.before === undefined) return [];
  if (edit.after === undefined && isCheckConfig(edit.path)) {
    return [{ line: null, reason: "It deletes a check's config." }];
  }
  const grows = ([, pattern]: [string, RegExp]): boolean =>
    times(added, pattern) > times(removed, pattern);
  const shrinks = (pattern: RegExp): boolean => times(removed, pattern) > times(added, pattern);
  const lowered = loweredThreshold(edit);
  return [
    ...hitsIn(added, Object.fromEntries(Object.entries(WEAKENINGS).filter(grows))),
    ...(lowered ? [{ line: lowered.line, reason: 'It lowers a threshold of coverage.' }] : []),
    ...(shrinks(STRICT) ? [{ line: null, reason: 'It makes a check less strict.' }] : []),
    ...(shrinks(CHECK) ? [{ line: null, reason: 'It runs fewer checks than before.' }] : []),
  ];
}
