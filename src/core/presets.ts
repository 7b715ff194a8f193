import type { Config } from '../config/schema.js';
import type { Warning } from './result.js';

export const PRESET_OVERRIDE = 'preset_override';

/** The first preset in the config whose label the pull request has, and the warning that shows it. */
export function presetByLabel(
  config: Config,
  labels: readonly string[],
): { name: string; warning: Warning } | undefined {
  const given = labels.map((label) => label.toLowerCase());
  const [name, preset] =
    Object.entries(config.presets).find(
      ([, { label }]) => label && given.includes(label.toLowerCase()),
    ) ?? [];
  if (!name) return undefined;
  const message = `Override: the label ${preset?.label ?? ''} chooses the preset ${name} for the checks.`;
  return { name, warning: { code: PRESET_OVERRIDE, message } };
}

export function hasSkipLabel({ github }: Config, labels: readonly string[]): boolean {
  const skip = github.skip_label.toLowerCase();
  return skip !== '' && labels.some((label) => label.toLowerCase() === skip);
}
