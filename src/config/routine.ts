// The part of the schema that describes checks: [routine], [checks.NAME] and [presets.NAME].
import * as z from 'zod/mini';
import { glob, innerPath, list, optional, setting, table, text, wholeNumber } from './values.js';

export const LEVELS = ['light', 'medium', 'thorough'] as const;
export type Level = (typeof LEVELS)[number];

const DAY = 86_400;
const level = z.enum([...LEVELS, 'auto']);
const name = z
  .string()
  .check(
    z.regex(
      /^[A-Za-z][\w:-]{0,63}$/,
      'must be a letter, then up to 63 letters, digits, "_", "-" or ":"',
    ),
  );

const routineKeys = {
  default_level: setting(
    level,
    'medium',
    'Which checks run. "auto" chooses by triggers and complexity.',
  ),
  setup: optional(
    text,
    'A command that runs once, before the first check command that has to run.',
  ),
  setup_timeout_seconds: setting(wholeNumber(1, DAY), 900, 'How long `setup` may take.'),
  jobs: optional(wholeNumber(1, 256), 'How many checks run at once. Default: one for each core.'),
  cache_seconds: setting(wholeNumber(0, 30 * DAY), 3600, 'How long a pass is reused; 0 for never.'),
  max_fix_rounds: setting(wholeNumber(1, 10), 2, 'How often `--fix` may fix and check again.'),
};

const checkKeys = {
  kind: setting(
    z.enum(['command', 'secrets', 'audit', 'review', 'github']),
    'command',
    'A command of yours, or a built-in check.',
  ),
  command: optional(text, 'Run by `sh` at the root of the repository. Exit 0 passes.'),
  enabled: setting(z.boolean(), true, 'When false, it runs only if asked for by name.'),
  required: setting(z.boolean(), true, 'When false, its failure is reported and blocks nothing.'),
  timeout_seconds: setting(
    z.number().check(z.gte(0.1), z.lte(DAY)),
    300,
    'After this it is stopped, and fails.',
  ),
  levels: setting(list(z.enum(LEVELS)), [...LEVELS], 'The levels at which it runs.'),
  needs: setting(list(name), [], 'Checks that must pass first.'),
  paths: optional(list(glob).check(z.minLength(1)), 'It runs only when one of these changes.'),
  inputs: optional(
    list(glob).check(z.minLength(1)),
    'What a cached pass depends on. Default: every file that git does not ignore.',
  ),
  cache: setting(
    z.boolean(),
    true,
    'When false, a pass is never reused. Only commands are cached.',
  ),
  fix: optional(text, 'A command that `--fix` runs when the check fails.'),
  group: setting(name, 'default', 'Each group gets one job of the matrix.'),
  sarif: optional(innerPath, 'A SARIF file that the command writes, whose findings then decide.'),
  severity: setting(
    z.enum(['critical', 'high', 'medium', 'low']),
    'high',
    'A finding of this severity or above fails it.',
  ),
  agent: optional(
    text,
    'For kind "review": who reads the diff. Default: the first default reviewer.',
  ),
  wait_for: optional(
    list(text).check(z.minLength(1)),
    'The GitHub checks that kind "github" awaits, and "review" where it has no key.',
  ),
};

export const routine = table(routineKeys);
export const check = z.strictObject(checkKeys);
export const checks = z._default(z.record(name, check), {});

export type Check = z.output<typeof check>;
type Routine = z.output<typeof routine>;

/** The same keys with no defaults, so that a preset changes only what it names. */
function changesTo<T>(
  keys: Record<string, z.ZodMiniDefault | z.ZodMiniOptional>,
): z.ZodMiniType<Partial<T>> {
  const bare = Object.entries(keys).map(([key, type]) => [key, z.optional(type.def.innerType)]);
  return z.strictObject(
    Object.fromEntries(bare) as z.core.$ZodLooseShape,
  ) as z.ZodMiniType as z.ZodMiniType<Partial<T>>;
}

const preset = z.strictObject({
  description: optional(text, 'What it is for.'),
  label: optional(text, 'A label that chooses it for a pull request, shown as an override.'),
  level: optional(level, 'The level that it runs at.'),
  routine: optional(changesTo<Routine>(routineKeys), 'Changes to any key of `[routine]`.'),
  checks: optional(z.record(name, changesTo<Check>(checkKeys)), 'Changes to any key of a check.'),
});

export const presets = z._default(z.record(name, preset), {});
