import type { Config } from '../../config/schema.js';
import { CorrumError } from '../../errors.js';
import type { RecordName } from '../../records/layout.js';
import { signedMessage, signersOf, withSignature } from '../../records/signature.js';
import { sign, verify } from '../../repo/signatures.js';

export interface Signing {
  /** The file of an SSH private key. Of several, the one that the config gives the author is used. */
  signKey?: string | readonly string[];
}

/** The record with its signature; as it is when there is no key. */
export async function signed(
  text: string,
  name: Pick<RecordName, 'file' | 'agent'>,
  config: Config,
  { signKey = [] }: Signing,
): Promise<string> {
  const files = [signKey].flat();
  if (files.length === 0) return text;
  const { project_id: project } = config.corrum;
  if (project === undefined) {
    throw new CorrumError(
      'usage',
      'Signing needs corrum.project_id in the config. "corrum keygen" prints the lines to add.',
    );
  }
  const message = signedMessage(project, name.file, text);
  const { keys, setting } = signersOf(name, config);
  for (const file of files) {
    const signature = await sign(message, file);
    // A lone key may be on its way into the config. The report says so if its signature does not count.
    if (files.length === 1 || (await verify(message, signature, keys)))
      return withSignature(text, signature);
  }
  throw new CorrumError(
    'usage',
    `None of the ${files.length} keys is in ${setting}. Give that key too.`,
  );
}
