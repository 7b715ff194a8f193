import { loadConfig } from '../../src/config/load.js';
import { CONFIG } from './snapshot.js';

/** The config that this text makes, beside the other `files`. */
export async function load(text, files = {}) {
  const all = new Map(Object.entries({ [CONFIG]: text, ...files }));
  const read = async (path) =>
    all.get(path) === undefined ? undefined : Buffer.from(all.get(path));
  return (await loadConfig(read, CONFIG)).config;
}

/** The message that refuses it. */
export async function refusal(text, files = {}) {
  const error = await load(text, files).then(
    () => ({ code: 'accepted' }),
    (thrown) => thrown,
  );
  expect(error.code).toBe('invalid_config');
  return error.message;
}
