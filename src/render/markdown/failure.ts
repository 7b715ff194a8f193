import { clipped } from './detail.js';
import { blocks, prose } from './syntax.js';

export function failureMarkdown(message: string): string {
  const report = blocks(
    '## ❌ Corrum: could not judge this change',
    prose(clipped(message, 2000)),
    'The change stays blocked. Mend the cause, then run the job again.',
  );
  return `${report}\n`;
}
