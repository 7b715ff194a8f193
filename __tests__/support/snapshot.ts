// Builders for what the pure decisions are given. Nothing here touches a disk.
import { parseLayer } from '../../src/config/layer.js';
import { validate } from '../../src/config/validate.js';
import { NOBODY } from '../../src/core/approvals/people.js';
import { judge } from '../../src/core/gate/verdict.js';
import { reportOn } from '../../src/core/report.js';
import { assess } from '../../src/core/status.js';

export const CONFIG = '.corrum-config.toml';
const CURRENT = 'sha256:current';
export const EARLIER = 'sha256:earlier';
const CHANGE = 'sha256:0123456789abcdef';

/** Beside the built-in three: a second agent of two families, a fourth family, and a person. */
const CAST = `
agents.codex.model_family = "openai"
agents.gemini.model_family = "google"
agents.sonnet = { cli = "sonnet", model_family = "Anthropic" }
agents.gpt = { cli = "gpt", model_family = "openai" }
agents.llama = { cli = "llama", model_family = "meta" }
agents.maintainer = {}
`;

/** A config from lines of TOML, with the whole cast. */
export const config = (...lines) =>
  validate([CAST, ...lines].map((text) => parseLayer(CONFIG, Buffer.from(text))));

export const panelOf = (...agents) => `roles.default_reviewers = ${JSON.stringify(agents)}`;

const statement = (kind, name, details) => ({
  kind,
  name,
  origin: 'change',
  digest: CURRENT,
  ...details,
});

export const review = (agent, vote, { counts = {}, ...details } = {}) =>
  statement('reviews', `-${agent}`, {
    agent,
    vote,
    counts: { critical: 0, high: 0, medium: 0, low: 0, ...counts },
    findings: [],
    ...details,
  });

export const approve = (agent, details = {}) => review(agent, 'APPROVE', details);
export const revise = (agent, details = {}) => review(agent, 'REVISE', details);
export const reject = (agent, details = {}) => review(agent, 'REJECT', details);
export const decision = (outcome, details = {}) =>
  statement('decisions', '', { outcome, ...details });
export const completion = (details = {}) => statement('completions', '', details);
export const verification = (agent, vote, details = {}) => ({
  ...review(agent, vote, { change: CHANGE, ...details }),
  kind: 'verifications',
});

/** A proposal by claude and these records, each numbered in the order given. */
export function proposalWith(records = [], { id = 'reset', ...proposal } = {}) {
  const series = { reviews: [], decisions: [], verifications: [], completions: [] };
  for (const { kind, name, ...record } of records) {
    const sequence = series[kind].filter(({ agent }) => agent === record.agent).length + 1;
    const file = `${kind}/${id}${name}${sequence > 1 ? `.${sequence}` : ''}.md`;
    series[kind].push({ file, sequence, ...record });
  }
  return {
    ...series,
    proposal: {
      id,
      file: `proposals/${id}.md`,
      origin: 'change',
      digest: CURRENT,
      title: 'Reset links',
      reviewers: [],
      constraints: [],
      acceptance: [],
      body: 'Expire them.',
      ...proposal,
    },
  };
}

/** What `status` says of a proposal with these records. */
export function report(records, { rules = [], ...proposal } = {}) {
  const settings = config(...rules);
  return reportOn(assess(proposalWith(records, proposal), settings), { config: settings });
}

export const approvedFor = (scope, proposal = {}) =>
  proposalWith([approve('codex')], { scope, ...proposal });

export const changed = (paths, lines = 1) => paths.map((path) => ({ path, lines }));

/** The facts about a change of these paths. */
export function gateFacts(paths, { rules = [], ...facts } = {}) {
  return {
    base: 'main',
    pull: {},
    named: [],
    config: facts.config ?? config(...rules),
    hasConfig: true,
    policyFiles: [CONFIG, '.intentignore'],
    ignored: '',
    files: changed(paths),
    signals: [],
    recordFiles: [],
    people: NOBODY,
    sinceReview: new Map(),
    writers: [],
    touchedRecords: new Set(),
    rewrittenRecords: [],
    ignoredRecords: [],
    proposals: [],
    carriedPlans: [],
    brokenProposals: [],
    missingProposals: [],
    intents: { named: [], added: false, rescoped: [] },
    lostLedgerLines: 0,
    sharedPolicy: [],
    proposedSharedPolicy: [],
    fingerprint: CHANGE,
    warnings: [],
    arbiterFor: ({ panel }) => panel.arbiters[0],
    ...facts,
  };
}

/** The verdict on a change of these paths, with each requirement under its name. */
export function gate(paths, facts = {}) {
  const result = judge(gateFacts(paths, facts));
  return { ...result, ...Object.fromEntries(result.requirements.map((one) => [one.name, one])) };
}

export const codesOf = ({ warnings }) => warnings.map(({ code }) => code);
