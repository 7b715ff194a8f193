import { extname } from 'node:path';
import { lintSource } from '@secretlint/core';
import { secretLintProfiler } from '@secretlint/profiler';
import { rules as recommended } from '@secretlint/secretlint-rule-preset-recommend';
import { cleanText, decodeText } from '../../../text/decode.js';

/** A secret in a file. Only `rule` and `line` may be shown. */
export interface Hit {
  rule: string;
  line: number;
  /** The whole lines that it is on. */
  lines: string;
}

// The profiler cannot be turned off, and searches all its earlier marks for each new one.
secretLintProfiler.mark = () => undefined;

const PREFIX = '@secretlint/secretlint-rule-';
/** Without the rule that obeys `secretlint-disable`, which the change itself could write. */
const rules = recommended
  .filter(({ meta }) => meta.id !== `${PREFIX}filter-comments`)
  .map((rule) => ({ id: rule.meta.id, rule }));

/** Some rules go by the file's name, and the one for .p12 keys reads `filePath` from the disk. */
export async function secretsIn(bytes: Buffer, filePath: string): Promise<Hit[]> {
  const hits: Hit[] = [];
  const seen = new Set<string>();
  for (const content of readings(bytes)) {
    const { messages } = await lintSource({
      source: { content, filePath, ext: extname(filePath), contentType: 'text' },
      options: { config: { rules } },
    });
    const fresh = messages.filter(({ range }) => !seen.has(content.slice(...range)));
    // A message of secretlint's quotes the secret, so only its ids are taken.
    for (const { ruleId, messageId, range, loc } of fresh) {
      seen.add(content.slice(...range));
      const end = content.indexOf('\n', range[1] - 1);
      hits.push({
        rule: `${ruleId.replace(PREFIX, '')}, ${messageId}`,
        line: loc.start.line,
        lines: content.slice(content.lastIndexOf('\n', range[0]) + 1, end < 0 ? undefined : end),
      });
    }
  }
  return hits;
}

/** A file with zero bytes may be UTF-16, binary, or a mix, as when PowerShell appends to UTF-8. */
function readings(bytes: Buffer): Set<string> {
  if (!bytes.includes(0)) return new Set([decodeText(bytes)]);
  const raw = bytes.toString('latin1');
  return new Set([decodeText(bytes), cleanText(raw), cleanText(raw.replaceAll('\0', ''))]);
}
