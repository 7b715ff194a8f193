export type KeyPath = readonly (string | number)[];

/**
 * The line on which a key is set, or else the line of the nearest table around it. The TOML
 * parser keeps no positions, and this only has to be right for a file that it accepted.
 */
export function lineOfKey(text: string, path: KeyPath): number {
  const wanted = path.map(comparable);
  const entries = new Map<string, number>();
  let table: string[] = [];
  let best = { line: 1, depth: 0 };

  for (const [index, line] of text.split('\n').entries()) {
    const header = /^\s*(\[\[?)([\w."' -]+)\]\]?\s*(?:#|$)/.exec(line);
    const assignment = /^([\w."'\t -]+)=/.exec(line);
    if (header) {
      table = keysOf(header[2]);
      if (header[1] === '[[') {
        const entry = entries.get(table.join('.')) ?? 0;
        entries.set(table.join('.'), entry + 1);
        table.push(String(entry));
      }
    } else if (!assignment) continue;

    const keys = header ? table : [...table, ...keysOf(assignment?.[1])];
    const depth = Math.min(keys.length, wanted.length);
    if (depth > best.depth && keys.slice(0, depth).every((key, at) => key === wanted[at])) {
      best = { line: index + 1, depth };
    }
  }
  return best.line;
}

function keysOf(dotted = ''): string[] {
  return dotted.split('.').map(comparable);
}

function comparable(key: string | number): string {
  return String(key)
    .replace(/[\s"'_-]/g, '')
    .toLowerCase();
}

/** `exempt[0].paths` */
export function keyName(path: KeyPath): string {
  return path
    .map((key, at) => (typeof key === 'number' ? `[${key}]` : at > 0 ? `.${key}` : key))
    .join('');
}
