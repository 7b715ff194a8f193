// A long history of plans, and the commands that read all of it as contenders.
import { createHash } from 'node:crypto';
import { CLI, ScratchRepository } from '../scripts/scratch-repository.js';

const SENTENCE = 'A reset link lasts one hour, works once, and is stored only as a `sha256` hash.';
const section = (title, lines) => `## ${title}\n\n${`- ${SENTENCE}\n`.repeat(lines)}`;
const PLAN = ['Problem', 'Plan', 'Risks', 'Alternatives']
  .map((title) => section(title, 6))
  .join('\n');
const REVIEW = `${section('Summary', 8)}\n## Findings\n\n- **Low**: Log each reset (src/auth/reset.js:12)\n`;

/** Of every five: three approved, one sent back, and one split, for which an arbiter is picked. */
const SECOND_VOTES = ['APPROVE', 'APPROVE', 'APPROVE', 'REVISE', 'REJECT'];

const CONFIG = `[roles]
default_reviewers = ["codex", "gemini"]
arbiters = ["llama", "mistral"]
[agents.llama]
[agents.mistral]
`;

/** One proposal and one review as the commands write them, for the rest to be copies of. */
function models() {
  const repo = new ScratchRepository();
  const json = (...args) => JSON.parse(repo.corrum([...args, '--json']));
  const plan = json('propose', '--title', 'Plan', '--scope', 'src/auth/**', '--content', PLAN);
  const id = plan.proposal_id;
  const vote = ['--agent', 'codex', '--vote', 'APPROVE', '--content', REVIEW];
  const { review_file: file, digest } = json('add-review', '--proposal', id, ...vote);
  return { id, digest, proposal: repo.run(['cat', plan.file]), review: repo.run(['cat', file]) };
}

/** `count` proposals of 2 kB, each with two current reviews of 1 kB. */
export function projectWithArchive(count) {
  const model = models();
  const files = { '.corrum-config.toml': CONFIG };
  for (let n = 0; n < count; n++) {
    const id = `${model.id}-${n}`;
    const hash = createHash('sha256').update(`${id}\n${model.proposal.trimEnd()}`).digest('hex');
    files[`docs/corrum/proposals/${id}.md`] = model.proposal;
    const votes = { codex: 'APPROVE', gemini: SECOND_VOTES[n % SECOND_VOTES.length] };
    for (const [agent, vote] of Object.entries(votes)) {
      files[`docs/corrum/reviews/${id}-${agent}.md`] = model.review
        .replaceAll(model.id, id)
        .replaceAll('codex', agent)
        .replace('APPROVE', vote)
        .replace(model.digest, `sha256:${hash}`);
    }
  }
  const repo = new ScratchRepository();
  repo.write(files);
  return repo;
}

/** `status`, `list` and `stats` over such a project, each checked for having read it. */
export function queries(repo, count) {
  const contender = (args, output) => ({
    name: `${args.join(' ')}, ${count.toLocaleString('en')}`,
    repo,
    command: [process.execPath, CLI, ...args],
    output,
  });
  return [
    contender(['status'], new RegExp(`-${count - 1} +disputed`)),
    contender(['list', '--json'], new RegExp(`-${count - 1}",[^}]*"status": "disputed"`)),
    contender(['stats'], new RegExp(`Approved: +${(count * 0.6).toLocaleString('en')} \\(60%\\)`)),
  ];
}
