import type { Setting, Shown, Validated } from '../../commands/config.js';
import { doneLine, paragraphs, warningLines } from './lines.js';
import type { Palette } from './palette.js';
import { table, type Cell } from './table.js';

export function validatedText({ files, warnings }: Validated, paint: Palette): string {
  const verdict =
    files.length > 0
      ? `The config is valid: ${files.join(', ')}`
      : 'There is no config, so the defaults apply.';
  return paragraphs([doneLine(verdict, paint)], warningLines(warnings, paint));
}

/** The value comes last, since a list can be longer than a line. */
export function settingsText({ files, settings, warnings }: Shown, paint: Palette): string {
  const rows = settings.map((setting) => [setting.key, origin(setting), tomlValue(setting.value)]);
  const [heading = '', , ...lines] = table(rows, paint, ['Key', 'From', 'Value']);
  const user = settings.find(({ layer }) => layer === 'user')?.file ?? undefined;
  return paragraphs(
    [heading, ...lines],
    table(user === undefined ? [] : [['user:', user]], paint),
    files.length === 0 ? ['There is no config, so the defaults apply.'] : [],
    warningLines(warnings, paint),
  );
}

function origin({ layer, file, line }: Setting): Cell {
  if (file === null) return ['faint', layer];
  return layer === 'user' ? `user:${line ?? 1}` : `${file}:${line ?? 1}`;
}

function tomlValue(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(tomlValue).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const pairs = Object.entries(value).map(([key, inner]) => `${key} = ${tomlValue(inner)}`);
  return pairs.length > 0 ? `{ ${pairs.join(', ')} }` : '{}';
}
