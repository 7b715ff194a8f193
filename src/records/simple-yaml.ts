// The YAML that Corrum itself writes, read several times faster than a full parser can.

type Value = string | string[] | Record<string, string>;

const LINE = /^( {2})?(?:([a-z][a-z_]{0,63}):|-)(?: ([ -~]+))?$/;
const QUOTED = /^'([^']*)'$|^"([^"\\]*)"$/;
/** What could make bare text anything but itself: a leading sign, a comment, a key, or trimming. */
const SPECIAL = /^[^a-z\d]|#|: |[: ]$/i;

/**
 * The entries of front matter whose every value is one line of ASCII, or one level of such lines.
 * Undefined for anything else, valid or not, which is then the full parser's to judge.
 */
export function simpleEntries(yaml: string): [string, Value][] | undefined {
  const lines = yaml.split('\n');
  if (lines.shift() !== '---' || lines.pop() !== '') return undefined;

  const entries = new Map<string, Value>();
  let parent: string | undefined;
  for (const line of lines) {
    const parts = LINE.exec(line);
    if (!parts) return undefined;
    const { 1: indented, 2: key, 3: written } = parts;
    const value = written === undefined ? '' : scalar(written);
    if (value === undefined) return undefined;
    if (indented) {
      if (parent === undefined) return undefined;
      const grown = withChild(entries.get(parent), key, value);
      if (!grown) return undefined;
      entries.set(parent, grown);
    } else {
      if (key === undefined || entries.has(key)) return undefined;
      entries.set(key, value);
      parent = written === undefined ? key : undefined;
    }
  }
  return [...entries];
}

function scalar(written: string): string | undefined {
  if (!SPECIAL.test(written)) return written;
  const quoted = QUOTED.exec(written);
  return quoted?.[1] ?? quoted?.[2];
}

/** Undefined when the child is of another kind than its siblings, or repeats a key. */
function withChild(
  siblings: Value | undefined,
  key: string | undefined,
  value: string,
): Value | undefined {
  if (typeof siblings !== 'object') return key === undefined ? [value] : { [key]: value };
  if (Array.isArray(siblings)) {
    if (key !== undefined) return undefined;
    siblings.push(value);
  } else {
    if (key === undefined || key in siblings) return undefined;
    siblings[key] = value;
  }
  return siblings;
}
