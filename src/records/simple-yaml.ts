// The YAML that Corrum itself writes, read several times faster than a full parser can.

type Value = string | string[] | Record<string, string>;

/** Nothing that could make it anything but itself: a leading sign, a comment, a key, or trimming. */
const BARE = '[A-Za-z\\d](?:[ !"$-9;-~]|:(?! ))*(?<![: ])';
const QUOTED = `'[ -&(-~]*'|"[ !#-[\\]-~]*"`;
/** One test of the whole is far quicker than a match for each line. */
const SIMPLE = new RegExp(
  `^---\\n(?:(?: {2})?(?:[a-z][a-z_]{0,63}:|-)(?: (?:${BARE}|${QUOTED}))?\\n)*$`,
);

/**
 * The entries of front matter whose every value is one line of ASCII, or one level of such lines.
 * Undefined for anything else, valid or not, which is then the full parser's to judge.
 */
export function simpleEntries(yaml: string): Map<string, Value> | undefined {
  if (!SIMPLE.test(yaml)) return undefined;

  const entries = new Map<string, Value>();
  let parent: string | undefined;
  for (const line of yaml.split('\n').slice(1, -1)) {
    const indented = line[0] === ' ';
    const start = indented ? 2 : 0;
    const mark = line[start] === '-' ? start : line.indexOf(':');
    const key = mark === start ? undefined : line.slice(start, mark);
    const written = line.slice(mark + 2);
    const value = written[0] === '"' || written[0] === "'" ? written.slice(1, -1) : written;
    if (indented) {
      if (parent === undefined) return undefined;
      const grown = withChild(entries.get(parent), key, value);
      if (!grown) return undefined;
      entries.set(parent, grown);
    } else {
      if (key === undefined || entries.has(key)) return undefined;
      entries.set(key, value);
      parent = written === '' ? key : undefined;
    }
  }
  return entries;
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
