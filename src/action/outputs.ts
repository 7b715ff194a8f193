import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setOutput } from '@actions/core';
import type { RoutineState } from '../checks/state.js';
import type { GateResult } from '../core/result.js';

/** The checks alone say nothing of review or proposals. */
type Outcome = Pick<GateResult, 'verdict' | 'next_action'> &
  Partial<Pick<GateResult, 'requires_corrum' | 'proposals'>>;

interface Details {
  matrix: readonly string[];
  json: object;
  run?: RoutineState;
}

export function setOutputs(outcome: Outcome, { matrix, json, run }: Details): void {
  setOutput('verdict', outcome.verdict);
  setOutput('requires-corrum', outcome.requires_corrum);
  setOutput('next-action', outcome.next_action);
  setOutput(
    'proposals',
    outcome.proposals?.map(({ proposal_id: id }) => id),
  );
  setOutput('matrix', matrix);

  // A file, since a job's outputs are limited to 1 MB; outside the work tree, which stays clean.
  const folder = mkdtempSync(join(process.env.RUNNER_TEMP ?? tmpdir(), 'corrum-'));
  const write = (name: string, value: object): string => {
    const file = join(folder, name);
    writeFileSync(file, `${JSON.stringify(value, null, 2)}\n`);
    return file;
  };
  if (run) write('run.json', run);
  setOutput('json-file', write('result.json', json));
}
