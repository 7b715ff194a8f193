import type { Intent } from '../core/intent.js';
import type { Edit } from './ledger.js';

/** What an agent is told when it takes up an intent. */
export function contextXml(intent: Intent, history: readonly Edit[], lessons: string): string {
  const { id, title, status, file, scope, constraints, acceptance } = intent;
  const edits = history.map(
    ({ path, timestamp = '', model = '' }) =>
      `<edit file="${escaped(path)}" at="${timestamp}" model="${escaped(model)}"/>`,
  );
  const group = (name: string, lines: readonly string[]): string[] =>
    lines.length > 0
      ? [`<${name}>`, ...lines.map((line) => `  ${line}`), `</${name}>`]
      : [`<${name}/>`];
  const each = (name: string, texts: readonly string[]): string[] =>
    texts.map((text) => `<${name}>${escaped(text)}</${name}>`);
  return group('intent_context', [
    ...each('id', [id]),
    ...each('name', [title]),
    ...each('status', status ? [status] : []),
    ...each('source', [file]),
    ...group('owned_scope', each('path', scope ?? [])),
    ...group('constraints', each('constraint', constraints)),
    ...group('acceptance_criteria', each('criterion', acceptance)),
    ...group('recent_history', edits),
    ...each('lessons', [lessons.trim()]),
  ]).join('\n');
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** XML has no way to write most control characters, even escaped. */
function escaped(text: string): string {
  return text.replace(
    /[&<>"]|(?![\t\n])[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu,
    (character) => ENTITIES[character] ?? '\uFFFD',
  );
}
