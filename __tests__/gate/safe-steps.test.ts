// A printed step is safe, and leads on: each one is pasted into a real shell, in an untidy work tree.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { Agents } from '../support/agents.js';
import { Agent } from '../support/hooks.js';
import { PLAN, RECORDS, Repository } from '../support/repository.js';
import { paste } from '../support/shell.js';

const LEDGER = '.orchestration/agent_trace.jsonl';
const OLD_PLAN = `${RECORDS}/proposals/old.md`;
const LINES = Array.from({ length: 12 }, (_, at) => `line ${at}\n`).join('');
const MOST_STEPS = 8;

/** Each gives the files that it writes. `mark` makes every version of every file unique. */
const EDITS = {
  'a new file': (mark) => ({ 'src/helper.js': mark }),
  'an odd name': (mark) => ({ "-my 'notes' *\u202e.txt": mark }),
  'an edit': (mark) => ({ 'src/cart.ts': LINES + mark }),
  'a deletion': () => ({ 'README.md': null }),
  'a folder for a file': (mark) => ({ tool: null, 'tool/run.sh': mark }),
  'a rename of Icon': () => ({ 'Icon\r': null, icon: 'icon\n' }),
  'fewer ignore rules': (mark, rules) => ({
    '.gitignore': `${rules.replace('.env\n', '')}#${mark}`,
  }),
  'more ignore rules': (mark, rules) => ({
    '.gitignore': `${rules}*.key\n#${mark}`,
    'a.key': mark,
  }),
  'a cut ledger': (mark) => ({ [LEDGER]: `{"n":2}\n${JSON.stringify({ mark })}\n` }),
  'a deleted record': () => ({ [OLD_PLAN]: null }),
};
const STATES = ['on disk', 'staged', 'staged, then edited', 'committed', 'committed, then edited'];

const situations = fc.record({
  edits: fc.uniqueArray(
    fc.record({ edit: fc.constantFrom(...Object.keys(EDITS)), state: fc.constantFrom(...STATES) }),
    { minLength: 1, maxLength: 4, selector: ({ edit }) => edit },
  ),
  plan: fc.constantFrom('approved', 'approved', 'approved', 'pending', 'none', 'asked by the hook'),
  judged: fc.constantFrom('the work tree', 'the head'),
  base: fc.constantFrom('as it was', 'edited the file', 'renamed the file'),
  twist: fc.constantFrom('none', 'none', 'none', 'fork', 'ignored records', 'a rejection'),
});

function repositoryIn({ edits, plan, base, twist }) {
  const rules = `.env\nbuild/\n${twist === 'ignored records' ? 'docs/\n' : ''}`;
  const repo = Repository.withBase({
    ...{ 'src/cart.ts': LINES, 'src/auth/old.ts': 'old\n', tool: 'tool\n', 'Icon\r': 'icon\n' },
    ...{ [LEDGER]: '{"n":1}\n{"n":2}\n', [OLD_PLAN]: PLAN },
  });
  repo.write({ '.gitignore': rules }).land();
  if (base !== 'as it was') {
    repo.git('switch', '-q', 'main');
    const moved = { 'src/cart.ts': null, 'src/basket.ts': LINES };
    repo.commit(base === 'edited the file' ? { 'src/cart.ts': `theirs\n${LINES}` } : moved);
    repo.git('switch', '-q', 'feature');
  }
  if (plan === 'approved') repo.approved('Login', 'src/auth/**');
  if (plan === 'pending') repo.propose('Login', '--scope', 'src/auth/**');
  repo.commit({ 'src/auth/login.ts': 'login\n' });

  const apply = (edit, version) => {
    const files = Object.entries(EDITS[edit](`${edit}, ${version}\n`, rules));
    // A second version of an edit has nothing more to delete.
    const due = files.filter(([, text]) => text !== null || version === 'first');
    repo.write(Object.fromEntries(due));
    return due.map(([file]) => file).filter((file) => file !== 'a.key' && file !== 'tool/run.sh');
  };
  const committedFirst = edits.toSorted(
    (a, b) => STATES.indexOf(b.state) - STATES.indexOf(a.state),
  );
  for (const { edit, state } of committedFirst) {
    const files = apply(edit, 'first');
    if (state !== 'on disk') repo.git('--literal-pathspecs', 'add', '-f', '--', ...files);
    if (state.startsWith('committed')) repo.git('commit', '-q', '-m', edit);
    if (state.endsWith('edited')) apply(edit, 'second');
  }

  repo.write({ 'src/auth/staged.ts': 'staged\n', 'src/auth/both.ts': 'both, staged\n' });
  repo.git('add', 'src/auth');
  return repo.write({
    ...{ 'src/auth/both.ts': 'both, edited\n', 'src/auth/old.ts': 'unstaged\n' },
    ...{ 'src/auth/new.ts': 'untracked\n', '.env': 'SECRET=1\n', 'build/out.js': 'built\n' },
  });
}

function filesUnder(root, folder = '') {
  if (!existsSync(join(root, folder))) return [];
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (path === '.git') return [];
    return entry.isDirectory() ? filesUnder(root, path) : [path];
  });
}

const textsIn = (root) =>
  new Map(filesUnder(root).map((file) => [file, readFileSync(join(root, file), 'utf8')]));
const fields = (repo, ...args) => repo.run('git', args).stdout.split('\0').filter(Boolean);

/** For each file: what `git status` says of it, its text on disk, and its id in the index. */
function stateOf(repo) {
  const status = fields(repo, 'status', '--porcelain', '-z', '--no-renames', '--ignored', '-uall');
  const codes = new Map(status.map((line) => [line.slice(3), line.slice(0, 2)]));
  const index = new Map(
    fields(repo, 'ls-files', '-s', '-z').map((line) => [line.split('\t')[1], line.split(' ')[1]]),
  );
  const disk = textsIn(repo.root);
  const files = new Set([...codes.keys(), ...index.keys(), ...disk.keys()]);
  return new Map(
    [...files].map((file) => [
      file,
      { code: codes.get(file), text: disk.get(file), staged: index.get(file) },
    ]),
  );
}

/** Pastes a step that is about `named`, and holds it to the promise. */
function take(repo, command, named, agents) {
  const before = stateOf(repo);
  const programs = { codex: `exec '${agents.folder}/codex' "$@"` };
  const { status, stdout, stderr } = paste(repo, command, { input: PLAN, programs, cwd: 'src' });
  const after = stateOf(repo);

  // What was taken away counts as kept only in the folder that the step itself names.
  const folder = /in (\/.+)\/files,/.exec(stdout)?.[1];
  const kept = new Set([
    ...textsIn(repo.root).values(),
    ...(folder ? textsIn(folder).values() : []),
  ]);
  const committed = repo.git('rev-list', '--objects', 'HEAD');
  const lost = [...before].flatMap(([file, { code, text, staged }]) => {
    const isSafe = !staged || staged === after.get(file)?.staged || committed.includes(staged);
    const texts = [code && text, !isSafe && repo.run('git', ['cat-file', 'blob', staged]).stdout];
    return texts.filter((each) => each && !kept.has(each)).map((each) => `${file}: ${each}`);
  });
  expect({ command, lost }).toEqual({ command, lost: [] });

  for (const [file, was] of before) {
    // Undoing an edit of the ignore rules means just this for a file that the base ignores.
    const hiddenAgain = file === '.env' && named.includes('.gitignore');
    if (hiddenAgain) expect(after.get(file)).toEqual({ ...was, code: '!!' });
    else if (!named.includes(file)) expect([file, after.get(file)]).toEqual([file, was]);
  }
  expect({ command, status, stderr }).toMatchObject({ status: 0 });
}

function followHook(repo, agents) {
  const ask = () => new Agent(repo).asks('src/auth/login.ts');
  for (let steps = 0, reply = ask(); reply.decision === 'deny'; reply = ask()) {
    if (/ask a maintainer/i.test(reply.reason)) return;
    expect(++steps).toBeLessThanOrEqual(MOST_STEPS);
    const [command] = /(corrum (propose|review) --|git add --).*$/.exec(reply.reason);
    const named = filesUnder(repo.root).filter((file) => command.includes(`literal)${file}`));
    take(repo, command, named, agents);
  }
}

function followGate(repo, { judged, twist }, agents) {
  const flags = [judged === 'the head' ? ['--head', 'HEAD'] : [], twist === 'fork' ? '--fork' : []];
  const gate = () => {
    if (judged === 'the head') {
      // The steps say to commit what they staged or wrote.
      repo.run('git', ['add', RECORDS]);
      repo.git('commit', '-q', '--allow-empty', '-m', 'Step');
    }
    return repo.gate(...flags.flat());
  };
  const taken = [];
  for (let result = repo.gate(...flags.flat()); result.exit !== 0; result = gate()) {
    expect(result.error).toBeUndefined();
    const failed = result.requirements.find(({ status }) => status === 'failed');
    // Of an amendment and an undo, it is the undo that could lose work.
    const { actor, files, reason, undo_command: command = failed.command } = failed;
    if (actor === 'human') {
      expect(reason).toMatch(/ask a maintainer/i);
      expect(command ?? '').not.toContain('corrum review');
      return 'a person';
    }
    expect({ reason, command }).toEqual({ reason, command: expect.any(String) });
    taken.push(command);
    expect(taken.slice(MOST_STEPS)).toEqual([]);
    // The gate knows a file that the base renamed by its new name.
    const named = files.includes('src/basket.ts') ? [...files, 'src/cart.ts'] : files;
    take(repo, command, named, agents);
  }
  return 'green';
}

test('no step loses a byte or disturbs another file, and the steps end at green or at a person', () => {
  const endings = new Set();
  fc.assert(
    fc.property(situations, (situation) => {
      const repo = repositoryIn(situation);
      const agents = new Agents({
        codex: situation.twist === 'a rejection' ? 'REJECT' : 'APPROVE',
      });
      if (situation.plan === 'asked by the hook') followHook(repo, agents);
      const ending = followGate(repo, situation, agents);
      endings.add(ending);

      if (!['fork', 'a rejection'].includes(situation.twist)) expect(ending).toBe('green');
      expect([...textsIn(repo.root).values()].join('')).not.toContain('theirs');
      if (
        situation.edits.some(({ edit }) => edit === 'a cut ledger') &&
        situation.judged !== 'the head'
      )
        expect(repo.read(LEDGER)).toMatch(/^{"n":1}\n{"n":2}\n{"mark":"a cut ledger.*\n$/);
    }),
    { seed: 3, numRuns: 24 },
  );
  expect([...endings].sort()).toEqual(['a person', 'green']);
}, 600_000);
