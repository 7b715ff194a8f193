// Takes one change through the committed bundle: blocked, approved, then out of scope.
// `node scripts/demo.js PROGRAM` takes it through an installed `corrum` instead.
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { styleText } from 'node:util';
import { ScratchRepository } from './scratch-repository.js';

const TASK = 'Expire password reset links';
const PLAN_FILE = 'docs/plans/expire-reset-links.md';
const PLAN = `# ${TASK}\n\n- [x] Reject a reset link that is more than one hour old.\n`;
const ANSWER = JSON.stringify({ vote: 'APPROVE', summary: 'An hour is long enough.' });
const STAND_IN = `\n[agents.codex]\ncommand = ['echo', '${ANSWER}']\n`;

const emphasis = (text) => (process.stdout.isTTY ? styleText('bold', text) : text);
const quoted = (word) => (/^[\w./-]+$/.test(word) ? word : `'${word}'`);
const chapter = (title) => console.log(`\n${emphasis(`== ${title}`)}`);

/** Prints a command and its output as a terminal shows them. */
function show(repo, args, options) {
  console.log(`\n$ corrum ${args.map(quoted).join(' ')}`);
  console.log(repo.corrum([...args, '--text'], options).trimEnd());
}

/** Shows a command, and throws unless the gate then fails on exactly `blockedBy`, if that is given. */
function showVerdict(repo, command, { blockedBy } = {}) {
  const exit = blockedBy ? 1 : 0;
  show(repo, [command], { exit });

  const result = JSON.parse(repo.corrum(['gate', '--json'], { exit }));
  const failed = result.requirements.filter(({ status }) => status === 'failed');
  const found = `${result.verdict} [${failed.map(({ name }) => name)}]`;
  const expected = blockedBy ? `blocked [${blockedBy}]` : 'pass []';
  if (found !== expected) throw new Error(`The gate gave "${found}" instead of "${expected}".`);
}

function demo(program) {
  const repo = new ScratchRepository();
  if (program) repo.command = [program];

  chapter('A small project adopts Corrum');
  show(repo, ['init', '--vendors', 'claude', 'codex', 'gemini']);
  appendFileSync(join(repo.root, '.corrum-config.toml'), STAND_IN);
  repo.commit('Adopt Corrum', {
    'src/auth/reset.js': 'export const isValid = (link) => !link.used;\n',
    'src/billing/prices.js': 'export const monthly = 12;\n',
  });

  chapter('1. Blocked: an agent plans in docs/plans and edits src/auth/reset.js, unreviewed');
  repo.git('switch', '-q', '-c', 'expire-reset-links');
  repo.commit(TASK, {
    [PLAN_FILE]: PLAN,
    'src/auth/reset.js': 'export const isValid = (link) => !link.used && link.minutesOld <= 60;\n',
  });
  showVerdict(repo, 'gate', { blockedBy: 'approval' });

  chapter('2. Approved: one command adopts that plan, and asks a reviewer of another model family');
  console.log('\n(No model is called: a one-line program stands in for codex, and approves.)');
  showVerdict(repo, 'review');
  repo.commit('Record the plan and its review');

  chapter('3. Out of scope: it also edits src/billing/prices.js, which the plan does not cover');
  repo.commit('Lower the price', { 'src/billing/prices.js': 'export const monthly = 0;\n' });
  showVerdict(repo, 'gate', { blockedBy: 'scope' });

  chapter('All three verdicts were as expected');
}

try {
  demo(process.argv[2]);
} catch (error) {
  console.error(`\nThe demo failed. ${error.message}`);
  process.exitCode = 1;
}
