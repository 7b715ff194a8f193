import { CorrumError } from '../errors.js';
import { isTable, type Layer } from './layer.js';
import { withCanonicalKeys } from './spelling.js';

const NAME = 'the config option';

/** A program's settings, as a layer. A key that is `undefined` is not set. */
export function inlineLayer(config: unknown): Layer {
  const values = plainCopy(config);
  const refuse = (fault: string): CorrumError =>
    new CorrumError('invalid_config', fault, { file: NAME });
  if (!isTable(values)) throw refuse('It must be a plain object, shaped like the config file.');
  if ('extends' in values) throw refuse('extends works only in a file. Move it there.');
  return withCanonicalKeys({ file: NAME, values });
}

function plainCopy(config: unknown): unknown {
  try {
    return JSON.parse(JSON.stringify(config));
  } catch {
    return undefined;
  }
}
