// A made-up project with some months of records and runs, the same each time.
import { digestOf } from '../../src/records/fingerprints.js';
import { CONFIG, PLAN, RECORDS, Repository, scratchFolder } from './repository.js';

const HOUR = 3_600_000;
const DEEDS = ['Rate-limit', 'Cache', 'Audit', 'Paginate', 'Encrypt', 'Retry', 'Validate'];
const THINGS = [
  ...['password resets', 'webhook deliveries', 'invoice exports', 'the product search'],
  ...['refund requests', 'saved addresses', 'gift card lookups', 'stock updates', 'sign-ups'],
];
const WAITS = [0.2, 0.6, 2, 3, 0.7, 7, 1.5, 30, 2.5, 12, 0.4, 90, 3.5];
const TOKEN =
  '{severity: high, message: The token is logged in clear, file: src/auth.ts, line: 42}';
const ROLLBACK = '{severity: medium, message: The migration has no way back}';
const NAMING = '{severity: low, message: Name the limit in the error}';
const LEAK = '{severity: critical, message: One customer can read the orders of another}';

const approve = (agent, ...findings) => ({ agent, vote: 'APPROVE', findings });
const staleRevise = { agent: 'codex', vote: 'REVISE', findings: [TOKEN, ROLLBACK], stale: true };
const reject = (agent) => ({ agent, vote: 'REJECT', findings: [LEAK] });

/** Proposals take these in turn, newest first. */
const COURSES = [
  { reviews: [staleRevise] },
  { reviews: [{ agent: 'codex', vote: 'REVISE', findings: [ROLLBACK, NAMING] }] },
  { reviews: [approve('codex', NAMING), reject('llama'), approve('gemini')], panel: 'llama' },
  { reviews: [staleRevise, approve('codex', NAMING)], done: true },
  { reviews: [approve('codex')], done: true, planner: 'gemini' },
  { reviews: [reject('codex')] },
  { reviews: [approve('codex', ROLLBACK), approve('gemini')], panel: 'gemini', done: true },
  { reviews: [approve('codex', NAMING)], done: true },
  { reviews: [], outcome: 'deferred' },
  { reviews: [approve('codex', NAMING)], done: true, planner: 'gemini' },
  { reviews: [approve('codex'), approve('llama')], panel: 'llama', done: true },
];

const SETTINGS = `[agents.llama]
[checks.lint]
command = "npm run lint"
fix = "npm run format"
[checks.types]
command = "tsc"
[checks.unit]
command = "npm test"
[checks.e2e]
command = "npm run e2e"
[checks.build]
command = "npm run build"
`;

const stamp = (time) => `${new Date(time).toISOString().slice(0, 19)}Z`;
const text = (fields, body = '') => `---\n${fields.filter(Boolean).join('\n')}\n---\n${body}`;

function recordsOf(index) {
  const { reviews, panel, planner = 'claude', done, outcome } = COURSES[index % COURSES.length];
  const title = `${DEEDS[index % DEEDS.length]} ${THINGS[index % THINGS.length]}`;
  const created = Date.parse('2026-06-30T09:00:00Z') - index * 43 * HOUR;
  const wait = WAITS[index % WAITS.length] * HOUR;
  const day = stamp(created).slice(0, 10).replaceAll('-', '');
  const id = `${day}-${title.toLowerCase().replaceAll(' ', '-')}`;
  const fields = [`title: ${title}`, `planner: ${planner}`, `created: ${stamp(created)}`];
  const plan = text([...fields, panel && `reviewers: [${panel}]`], PLAN);
  const later = stamp(created + wait + 5 * HOUR);
  return [
    [`proposals/${id}`, plan],
    ...reviews.map(({ agent, vote, findings, stale }, turn) => [
      `reviews/${id}-${agent}${reviews[turn - 1]?.agent === agent ? '.2' : ''}`,
      text([
        `vote: ${vote}`,
        `digest: ${digestOf(id, stale ? PLAN : plan)}`,
        `recorded: ${stamp(created + (wait * (turn + 1)) / reviews.length)}`,
        `findings: [${findings.join(', ')}]`,
        agent !== 'llama' && 'usage: {input_tokens: 18412, output_tokens: 937, cost_usd: 0.071}',
      ]),
    ]),
    ...(done ? [[`completions/${id}`, text([`completed: ${later}`])]] : []),
    ...(outcome ? [[`decisions/${id}`, text([`outcome: ${outcome}`, `recorded: ${later}`])]] : []),
  ].map(([name, content]) => [`${RECORDS}/${name}.md`, content]);
}

function runOf(index) {
  const light = index % 3 === 0;
  const check = (name, seconds, failsEvery, key = String(index)) => ({
    ...{ name, key, status: index % failsEvery === 1 ? 'failed' : 'passed' },
    duration_ms: Math.round(seconds * 1000 * (1 + ((index * 7) % 10) ** 2 / 130)),
    cached: index % 8 === 6,
  });
  const checks = [check('lint', 9, 9), check('types', 17, 1), check('unit', 48, 12)];
  if (!light) checks.push(check('build', 31, 30), check('e2e', 110, 15, String(index >> 1)));
  return {
    ...{ format: 1, level: light ? 'light' : 'medium', started_at: '2026-06-01T00:00:00Z' },
    status: checks.some(({ status }) => status === 'failed') ? 'failed' : 'completed',
    total_duration_ms: Math.max(...checks.map((each) => each.duration_ms)),
    checks_completed: checks,
  };
}

export function busyProject(proposals) {
  const upTo = (length, make) => Array.from({ length }, (_, index) => make(index));
  const repo = new Repository(`${scratchFolder()}/shop`).write({
    [CONFIG]: SETTINGS,
    ...Object.fromEntries(upTo(proposals, recordsOf).flat()),
  });
  repo.git('init', '-q', '-b', 'main');
  const runs = upTo(120, (index) => JSON.stringify(runOf(index)));
  return repo.write({ '.git/corrum/runs.jsonl': runs.join('\n') });
}
