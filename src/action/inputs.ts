import { getInput } from '@actions/core';
import type { Selection } from '../checks/plan.js';
import { CorrumError } from '../errors.js';
import { didYouMean } from '../text/nearest.js';
import { listed, quoted } from '../text/phrases.js';

/** action.yml passes each input as a variable, whose name cannot hold a hyphen everywhere. */
export function input(name: string): string | undefined {
  return getInput(name.replaceAll('-', '_')) || undefined;
}

export function chosenCommand<T>(commands: ReadonlyMap<string, T>): T {
  const name = input('command') ?? 'all';
  const command = commands.get(name.toLowerCase());
  if (command) return command;
  const names = [...commands.keys()];
  throw invalid('command', name, `${listed(names, Infinity, 'or')}.${didYouMean(name, names)}`);
}

export function levelInput(name: string): Selection['level'] {
  const value = input(name);
  if (value === undefined) return undefined;
  const levels = ['light', 'medium', 'thorough', 'auto'] as const;
  const level = levels.find((each) => each === value.toLowerCase());
  if (level) return level;
  throw invalid(name, value, `${listed(levels, Infinity, 'or')}.${didYouMean(value, levels)}`);
}

export function numberInput(name: string): number | undefined {
  const value = input(name);
  if (value === undefined) return undefined;
  if (/^#?[1-9]\d{0,9}$/.test(value)) return Number(value.replace('#', ''));
  throw invalid(name, value, 'a number, such as 12.');
}

/** Git would read more than a name in an option or a refspec. */
export function refInput(name: string): string | undefined {
  const value = input(name);
  if (value === undefined || !/^[-+^]|[:*\s]/.test(value)) return value;
  throw invalid(name, value, 'a branch, a tag or a commit.');
}

function invalid(name: string, value: string, expected: string): CorrumError {
  return new CorrumError(
    'usage',
    `The input "${name}" is ${quoted(value)}. It must be ${expected}`,
  );
}
