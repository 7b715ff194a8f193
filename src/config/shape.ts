// Questions about the schema itself: which keys a table has, and where a key belongs.
import * as z from 'zod/mini';
import type { KeyPath } from './locate.js';
import { configSchema } from './schema.js';

type Node = z.core.$ZodType;

function unwrapped(node: Node): Node {
  const { def } = node._zod;
  return 'innerType' in def ? unwrapped(def.innerType as Node) : node;
}

function nodeAt(path: KeyPath): Node | undefined {
  let node: Node | undefined = configSchema;
  for (const key of path) {
    if (node instanceof z.ZodMiniObject) {
      const shape = node.shape as Record<string, Node>;
      node = Object.hasOwn(shape, key) ? shape[key] : undefined;
    } else if (node instanceof z.ZodMiniRecord) node = node.def.valueType;
    else node = node instanceof z.ZodMiniArray ? node.def.element : undefined;
    node &&= unwrapped(node);
  }
  return node;
}

/** The keys of the table at `path`; none where the keys are names that the user chooses. */
export function keysAt(path: KeyPath): string[] {
  const node = nodeAt(path);
  return node instanceof z.ZodMiniObject ? Object.keys(node.shape) : [];
}

/** The top-level table that has this key. */
export function tableWith(key: string): string | undefined {
  return keysAt([]).find((table) => keysAt([table]).includes(key));
}
