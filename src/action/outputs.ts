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
  const folder = outputFolder();
  if (run) writeJson(folder, 'run.json', run);
  setOutput('json-file', writeJson(folder, 'result.json', json));
}

/** A report has no verdict, and no page if it failed. */
export function setReportOutputs(json: object, html?: string): void {
  const folder = outputFolder();
  setOutput('json-file', writeJson(folder, 'result.json', json));
  if (html !== undefined) setOutput('html-file', write(folder, 'index.html', html));
}

/** Files, since a job's outputs are limited to 1 MB; outside the work tree, which stays clean. */
function outputFolder(): string {
  return mkdtempSync(join(process.env.RUNNER_TEMP ?? tmpdir(), 'corrum-'));
}

function writeJson(folder: string, name: string, value: object): string {
  return write(folder, name, `${JSON.stringify(value, null, 2)}\n`);
}

function write(folder: string, name: string, text: string): string {
  const file = join(folder, name);
  writeFileSync(file, text);
  return file;
}
