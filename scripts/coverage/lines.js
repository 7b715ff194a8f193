// Which lines of src/ ran. ncc's source maps know lines and no columns, so nothing finer is claimed.
import { decodedMappings, TraceMap } from '@jridgewell/trace-mapping';

const LEAD = /^\s*(?:export\s+)?/;
/** Blank, a comment, an import or export list, or nothing but brackets. */
const NO_CODE = /^(?:[\s()[\]{},;]*$|\s*(?:\/\/|\/?\*|import\s|export\s*\{))/;

/**
 * Where the lines of a compiled script begin, each with the line of src/ that it came from.
 * `fileOf` gives the path of one of the map's sources, or nothing for a source outside src/.
 */
export function probesOf(code, sourceMap, fileOf) {
  const map = new TraceMap(sourceMap);
  const files = map.sources.map(fileOf);
  const mappings = decodedMappings(map);
  let next = 0;
  return code.split('\n').flatMap((text, index) => {
    const start = next;
    next += text.length + 1;
    const [, source, line] = mappings[index]?.[0] ?? [];
    if (!files[source] || NO_CODE.test(text)) return [];
    // `export` lies outside a function's range, and would pass for a call of it.
    return [{ offset: start + LEAD.exec(text)[0].length, file: files[source], line: line + 1 }];
  });
}

/** The probes that ran, by what V8 counted in one script. */
export function reached(probes, { functions }) {
  const ranges = functions.flatMap((counted) => counted.ranges);
  const ran = new Uint8Array(ranges.reduce((end, { endOffset }) => Math.max(end, endOffset), 0));
  // V8 lists a range before those inside it, so the innermost has the last word.
  for (const { startOffset, endOffset, count } of ranges) {
    ran.fill(count > 0 ? 1 : 0, startOffset, endOffset);
  }
  return probes.filter(({ offset }) => ran[offset]);
}

/** The lines that count, and whether each ran. Its size does not grow with the number of runs. */
export class Lines {
  #files = new Map();

  has(file) {
    return this.#files.has(file);
  }

  count(probes) {
    for (const { file, line } of probes) {
      if (!this.has(file)) this.#files.set(file, new Map());
      this.#files.get(file).set(line, 0);
    }
  }

  markAsRun(probes) {
    for (const { file, line } of probes) {
      const lines = this.#files.get(file);
      if (lines?.has(line)) lines.set(line, 1);
    }
  }

  /** In Istanbul's format, with one statement for each line. */
  toIstanbul() {
    const entries = [...this.#files].map(([path, lines]) => {
      const statementMap = [...lines.keys()].map((line) => ({
        start: { line, column: 0 },
        end: { line, column: null },
      }));
      const statements = { statementMap: { ...statementMap }, s: { ...[...lines.values()] } };
      return [path, { path, ...statements, fnMap: {}, f: {}, branchMap: {}, b: {} }];
    });
    return Object.fromEntries(entries);
  }
}
