// Where a signature sits in a record, and what it covers. Stored records depend on both.
import type { Config } from '../config/schema.js';
import { claimedSigner, hasKey, keyLabel } from '../text/ssh-keys.js';
import { normalised } from './fingerprints.js';
import type { RecordName } from './layout.js';

/** The last line of the front matter. Anywhere else, moving it could change what the rest says. */
const SIGNED = /^(---\n(?:(?!---\n).*\n)*?)signature: ([A-Za-z\d+/=]+)\n(?=---(?:\n|$))/;

/** The project and the path are covered, so that a signature cannot be moved or renumbered. */
export function signedMessage(projectId: string, file: string, unsignedText: string): string {
  return ['corrum record 1', projectId, file.normalize(), normalised(unsignedText)].join('\n');
}

/** `text` is a record as `compose` writes it. */
export function withSignature(text: string, signature: string): string {
  return text.replace('\n---\n', () => `\nsignature: ${signature}\n---\n`);
}

function splitSignature(text: string): { unsigned: string; signature: string } | undefined {
  const clean = normalised(text);
  // Front matter is at most 64 KiB, and the search need not go further.
  const [whole, head = '', signature] = SIGNED.exec(clean.slice(0, 70_000)) ?? [];
  return whole && signature ? { unsigned: head + clean.slice(whole.length), signature } : undefined;
}

/** Whether a record has an SSH signature, valid or not. Each one starts with "SSHSIG" in Base64. */
export function isSigned(text: string): boolean {
  return splitSignature(text)?.signature.startsWith('U1NIU0lH') ?? false;
}

export interface Signers {
  /** Those that may sign now. */
  keys: readonly string[];
  /** The same, and those that are retired or revoked. */
  listed: readonly string[];
  /** Where the config lists them. */
  setting: string;
}

/** Whose keys may sign a record. */
export function signersOf({ agent }: Pick<RecordName, 'agent'>, config: Config): Signers {
  if (agent === undefined)
    return signers(config.roles.maintainer_keys, 'roles.maintainer_keys', config);
  const keys = Object.hasOwn(config.agents, agent) ? config.agents[agent]?.keys : undefined;
  return signers(keys ?? [], `agents.${agent}.keys`, config);
}

export function receiptSigners(config: Config): Signers {
  const { receipts } = config.keys;
  return receipts ? signers(receipts, 'keys.receipts', config) : signersOf({}, config);
}

function signers(listed: readonly string[], setting: string, { keys }: Config): Signers {
  const withdrawn = [...keys.retired, ...keys.revoked];
  return { keys: listed.filter((key) => !hasKey(withdrawn, key)), listed, setting };
}

/** A warning for each retired key that is no longer among its owner's keys, which voids its signatures. */
export function unownedKeys(config: Config): string[] {
  const owned = [undefined, ...Object.keys(config.agents)]
    .flatMap((agent) => signersOf({ agent }, config).listed)
    .concat(receiptSigners(config).listed);
  return config.keys.retired
    .filter((key) => !hasKey(owned, key))
    .map(
      (key) =>
        `The retired key ${keyLabel(key)} belongs to nobody, so nothing that it signed counts. Keep it among its owner's keys too.`,
    );
}

export interface Signature {
  /** What it covers, given the project's id. */
  message: (projectId: string) => string;
  signature: string;
}

export interface Verifier {
  verify: (message: string, signature: string, keys: readonly string[]) => Promise<boolean>;
  /** Whether the base held this file with this signature before the key was retired. */
  predatesRetirement?: (file: string, signature: string, key: string) => Promise<boolean>;
}

/** The key that vouches for a text, or else why none does, as the end of a sentence. */
export type Signer = { key: string; fault?: undefined } | { key?: undefined; fault: string };

export function signerOfRecord(
  name: RecordName,
  text: string,
  config: Config,
  { verify, predatesRetirement }: Verifier,
): Promise<Signer> {
  const parts = splitSignature(text);
  if (!parts) return Promise.resolve({ fault: 'it has no signature' });
  const { unsigned, signature } = parts;
  return signerOf(
    { signature, message: (project) => signedMessage(project, name.file, unsigned) },
    signersOf(name, config),
    config,
    { verify, wasHeld: async (key) => !!(await predatesRetirement?.(name.file, signature, key)) },
  );
}

export async function signerOf(
  { message, signature }: Signature,
  { listed, setting }: Signers,
  { corrum, keys }: Config,
  { verify, wasHeld }: Pick<Verifier, 'verify'> & { wasHeld?: (key: string) => Promise<boolean> },
): Promise<Signer> {
  if (listed.length === 0 || corrum.project_id === undefined)
    return { fault: `${setting} has no key to check its signature with` };
  const key = claimedSigner(signature, listed);
  if (!key || !(await verify(message(corrum.project_id), signature, [key]))) {
    return {
      fault: `its signature is not by a key in ${setting}, or it was edited, moved or copied since`,
    };
  }
  if (hasKey(keys.revoked, key)) return { fault: `its key, ${keyLabel(key)}, is revoked` };
  if (hasKey(keys.retired, key) && !(await wasHeld?.(key)))
    return { fault: `its key, ${keyLabel(key)}, was retired before it reached the base` };
  return { key };
}
