const MAX_VALUES = 200_000;
const MAX_KEYS_LENGTH = 1000;

/** A table or a list. */
export function hasKeys(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/**
 * Every value of a parsed file, with the keys that lead to it, as in `/jobs/test/steps/uses`. A list
 * adds no key. YAML's aliases can make a short file stand for an endless one, so there is a limit.
 */
export function valuesIn(document: unknown): [keys: string, value: unknown][] {
  const values: [string, unknown][] = [['', document]];
  for (const [keys, value] of values) {
    if (values.length > MAX_VALUES || keys.length > MAX_KEYS_LENGTH)
      throw new Error('It is too large.');
    for (const [key, inner] of hasKeys(value) ? Object.entries(value) : []) {
      values.push([Array.isArray(value) ? keys : `${keys}/${key}`, inner]);
    }
  }
  return values;
}
