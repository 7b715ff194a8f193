import type { IntentMap } from '../../core/trace.js';
import { blocks, code, prose } from './syntax.js';

export function mapPage({ intents }: IntentMap): string {
  const sections = intents.map(({ id, title, file, status, files }) =>
    blocks(
      `## ${code(id)}${title && title !== id ? ` ${prose(title)}` : ''}`,
      file
        ? `From ${code(file)}${status ? `, with status ${code(status)}` : ''}.`
        : 'It has no record that can be read.',
      files
        .flatMap(({ path, symbols }) => [
          `- ${code(path)}`,
          ...symbols.map((name) => `  - ${code(name)}`),
        ])
        .join('\n'),
    ),
  );
  const empty = intents.length === 0 && 'No line is tied to an intent yet.';
  return `${blocks('# Intent map', '`corrum trace --map` writes this file, and replaces any edit.', empty, ...sections)}\n`;
}
