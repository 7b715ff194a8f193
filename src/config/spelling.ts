import { CorrumError } from '../errors.js';
import { isTable, placeOf, type Layer, type Table } from './layer.js';
import { keyName, type KeyPath } from './locate.js';
import { keysAt } from './shape.js';

/** The layer with `filePatterns` spelt `file_patterns`, and agents' names in lower case. */
export function withCanonicalKeys(layer: Layer): Layer {
  function respell(value: unknown, path: KeyPath): unknown {
    if (Array.isArray(value)) return value.map((item, at) => respell(item, [...path, at]));
    if (!isTable(value)) return value;
    const table = new Map<string, unknown>();
    for (const [written, inner] of Object.entries(value)) {
      const key = canonical(written, path);
      if (table.has(key)) {
        const twice = `${keyName([...path, key])} is set twice, in two spellings. Keep one.`;
        throw new CorrumError('invalid_config', twice, placeOf([layer], [...path, written]));
      }
      table.set(key, respell(inner, [...path, key]));
    }
    return Object.fromEntries(table);
  }
  return { ...layer, values: respell(layer.values, []) as Table };
}

function canonical(written: string, path: KeyPath): string {
  if (keyName(path) === 'agents') return written.toLowerCase();
  const snake = written.replace(/(?<=[a-z])[A-Z]/g, '_$&').toLowerCase();
  return keysAt(path).includes(snake) ? snake : written;
}
