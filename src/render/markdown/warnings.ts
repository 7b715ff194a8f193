import type { Warning } from '../../core/result.js';
import { fileAndLine } from '../../text/phrases.js';
import { bullets, clipped, type Detail } from './detail.js';
import { blocks, code, prose } from './syntax.js';

export function warningsList(warnings: readonly Warning[], detail: Detail): string {
  const line = (warning: Warning): string =>
    placeOf(warning, detail) + prose(clipped(warning.message, detail.text));
  return blocks(warnings.length > 0 && '### Warnings', bullets(warnings, detail.items, line));
}

/** What goes before a message that is about one file. */
export function placeOf({ file, line }: Pick<Warning, 'file' | 'line'>, detail: Detail): string {
  return file ? `${code(clipped(fileAndLine(file, line), detail.text))}: ` : '';
}

export function hasPresetOverride(warnings: readonly Warning[]): boolean {
  return warnings.some((warning) => warning.code === 'preset_override');
}
