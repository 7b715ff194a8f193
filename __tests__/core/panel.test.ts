import { seatPanel } from '../../src/core/panel.js';
import {
  approve,
  codesOf,
  config,
  EARLIER,
  panelOf,
  reject,
  report,
  review,
  revise,
} from '../support/snapshot.js';

describe('the panel', () => {
  test("a proposal's own reviewers join the default ones and cannot replace them", () => {
    expect(report([], { reviewers: ['llama', 'codex'] }).reviewers).toEqual(['codex', 'llama']);
  });

  test("nobody of the planner's family has a seat, however the family is spelt", () => {
    expect(report([], { reviewers: ['sonnet', 'claude'] }).reviewers).toEqual(['codex']);
  });

  test('a default reviewer who planned is replaced by the first agent of another family', () => {
    expect(report([], { planner: 'gpt' }).reviewers).toEqual(['gemini']);
  });

  test('a substitute is never someone who has a seat already', () => {
    const rules = [panelOf('codex', 'gemini')];
    expect(report([], { planner: 'codex', rules }).reviewers).toEqual(['gemini', 'sonnet']);
  });

  test('an empty one is never unanimous', () => {
    const settings = config(panelOf(), 'rules.require_unanimous = true');
    expect(seatPanel(settings, 'claude', [], []).tally).toBe('incomplete');
  });

  test('a person is a family of their own', () => {
    const rules = [panelOf('maintainer')];
    expect(report([approve('maintainer')], { rules }).status).toBe('approved');
    expect(report([approve('maintainer')], { rules, planner: 'maintainer' }).status).toBe(
      'pending_review',
    );
  });

  test('allow_same_family seats the family, and the report says so', () => {
    const rules = [panelOf('sonnet'), 'roles.allow_same_family = true'];
    const result = report([approve('sonnet')], { rules });
    expect(result.status).toBe('approved');
    expect(codesOf(result)).toEqual(['same_family']);
  });
});

describe('an agent off the panel', () => {
  test.each([
    ['claude', "planner's model family"],
    ['sonnet', "planner's model family"],
    ['llama', 'not on the panel'],
  ])("%s's APPROVE is only advice", (agent, cause) => {
    expect(report([approve(agent)])).toMatchObject({
      status: 'pending_review',
      votes: [{ role: 'adviser', counts_as: null, cause: expect.stringContaining(cause) }],
    });
  });

  test.each([
    ['REVISE', 'revision'],
    ['REJECT', 'disputed'],
  ])('is seated by its %s', (vote, status) => {
    expect(report([approve('codex'), review('llama', vote)])).toMatchObject({
      status,
      reviewers: ['codex', 'llama'],
    });
  });

  test.each([
    ['is stale', [reject('llama', { digest: EARLIER })]],
    ['was withdrawn', [reject('llama'), approve('llama')]],
    ["is of the planner's family", [revise('sonnet')]],
  ])('is not seated by an objection that %s', (_, records) => {
    expect(report([approve('codex'), ...records])).toMatchObject({
      status: 'approved',
      reviewers: ['codex'],
    });
  });

  test('is asked again when its record is broken, since that may hold an objection', () => {
    const broken = review('llama', undefined, { invalid: true, unreadable: 'Bad YAML.' });
    expect(report([approve('codex'), broken])).toMatchObject({
      status: 'pending_review',
      agent: 'llama',
    });
  });

  test('is not seated by a broken record when the config does not know it', () => {
    const broken = review('stranger', undefined, { invalid: true, unreadable: 'Bad YAML.' });
    expect(report([approve('codex'), broken]).status).toBe('approved');
  });

  test('has no vote when the config does not know it, and a warning suggests a name', () => {
    const { status, warnings } = report([approve('codx')]);
    expect(status).toBe('pending_review');
    expect(warnings).toMatchObject([
      { code: 'unknown_agent', message: expect.stringContaining('"codex"') },
    ]);
  });
});

describe('the arbiter', () => {
  const split = [approve('codex'), reject('maintainer')];
  const withArbiters = (arbiters, records = [], ...more) =>
    report([...split, ...records], {
      rules: [
        panelOf('codex', 'maintainer'),
        `roles.arbiters = ${JSON.stringify(arbiters)}`,
        ...more,
      ],
    });

  test('is never of a family that has a seat', () => {
    expect(withArbiters(['gpt', 'llama'], [approve('gpt')])).toMatchObject({
      status: 'disputed',
      arbiter: 'llama',
      agent: 'llama',
    });
  });

  test('is the first in the config when several voted', () => {
    const votes = [approve('gemini'), reject('llama')];
    expect(withArbiters(['llama', 'gemini'], votes)).toMatchObject({
      status: 'rejected',
      arbiter: 'llama',
    });
    expect(withArbiters(['gemini', 'llama'], votes)).toMatchObject({
      status: 'approved',
      arbiter: 'gemini',
    });
  });

  test('is shown as such, and a second one as an adviser', () => {
    const { votes } = withArbiters(['llama', 'gemini'], [approve('gemini'), reject('llama')]);
    expect(votes.map(({ agent, role }) => `${agent} ${role}`)).toEqual([
      'codex reviewer',
      'gemini adviser',
      'llama arbiter',
      'maintainer reviewer',
    ]);
  });

  test('is not the planner while anybody else is eligible', () => {
    expect(withArbiters(['claude', 'gemini'], [approve('claude')])).toMatchObject({
      status: 'disputed',
      arbiter: 'gemini',
    });
  });

  test('is the planner as a last resort, with a warning', () => {
    const result = withArbiters(['claude'], [approve('claude')]);
    expect(result).toMatchObject({ status: 'approved', arbiter: 'claude' });
    expect(codesOf(result)).toEqual(['planner_arbitrates']);
  });

  test("is never of the planner's family under planner_may_arbitrate = false", () => {
    const forbidden = 'roles.planner_may_arbitrate = false';
    expect(withArbiters(['claude', 'sonnet'], [approve('sonnet')], forbidden).status).toBe(
      'escalated',
    );
  });

  test('cannot overturn a panel that agrees', () => {
    expect(report([reject('codex'), approve('gemini')]).status).toBe('rejected');
  });

  test('is seated like anyone else when it objects to a panel that agrees', () => {
    expect(report([approve('codex'), reject('gemini')])).toMatchObject({
      status: 'disputed',
      reviewers: ['codex', 'gemini'],
    });
  });

  test('rules on a split that an uninvited objection opened', () => {
    expect(report([approve('codex'), reject('llama'), reject('gemini')])).toMatchObject({
      status: 'rejected',
      reviewers: ['codex', 'llama'],
      arbiter: 'gemini',
    });
  });
});
