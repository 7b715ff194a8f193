// A job in the CI of a forge other than GitHub, as that CI's variables describe it.
import type { PullRequest } from '../core/pull-request.js';
import { CorrumError } from '../errors.js';
import type { Annotation } from '../render/annotations.js';
import type { Forge } from './forge.js';

export interface Pipeline {
  forge: Forge;
  /** The number of the pull request. */
  number: number;
  /** The head that the job's result is attached to. It may be abbreviated. */
  commit: string;
  /** Where git fetches the base from. */
  remote: string;
  /** Why the token cannot write the comment and the labels, if that is known beforehand. */
  readOnly?: string;
  /** The pull request as the variables have it, where the token may not be able to read it. */
  pullInVariables?: () => PullRequest;
  fileUrl(commit: string, path: string, line?: number): string;
  diffUrl(from: string, to: string): string;
  /** Puts the outcome where this forge shows one. */
  show(outcome: Outcome): Promise<void>;
}

export interface Outcome {
  /** The whole id of the head. */
  commit: string;
  passed: boolean;
  summary: string;
  /** Each requirement and each check. */
  steps: {
    group: string;
    name: string;
    status: 'passed' | 'failed' | 'skipped';
    message: string;
  }[];
  /** The most pressing first. */
  annotations: Annotation[];
}

export function variable(env: NodeJS.ProcessEnv, name: string, advice = ''): string {
  const value = env[name];
  if (value) return value;
  throw new CorrumError('usage', `${name} is not set. ${advice}`.trimEnd());
}
