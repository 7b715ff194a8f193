import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setOutput } from '@actions/core';
import type { GateResult } from '../core/result.js';

type Outcome = Pick<GateResult, 'verdict' | 'requires_corrum' | 'next_action' | 'proposals'>;

export function setOutputs(outcome: Outcome, json: object): void {
  setOutput('verdict', outcome.verdict);
  setOutput('requires-corrum', outcome.requires_corrum);
  setOutput('next-action', outcome.next_action);
  setOutput(
    'proposals',
    outcome.proposals.map(({ proposal_id: id }) => id),
  );

  // A file, since a job's outputs are limited to 1 MB; outside the work tree, which stays clean.
  const folder = mkdtempSync(join(process.env.RUNNER_TEMP ?? tmpdir(), 'corrum-'));
  const file = join(folder, 'gate.json');
  writeFileSync(file, `${JSON.stringify(json, null, 2)}\n`);
  setOutput('json-file', file);
}
