import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { CorrumError, systemCode } from '../errors.js';
import { run, type Finished } from '../process/run.js';

const NAMESPACE = 'corrum';

/** Gives the signature as one line of base64. */
export async function sign(message: string, keyFile: string): Promise<string> {
  if (!existsSync(keyFile)) {
    throw new CorrumError('not_found', `There is no key at ${keyFile}. "corrum keygen" makes one.`);
  }
  const { code, stdout, stderr } = await sshKeygen(
    ['-Y', 'sign', '-n', NAMESPACE, '-f', resolve(keyFile)],
    message,
  );
  if (code === 0) return stdout.toString().replace(/-----.*-----|\s/g, '');
  const cause = stderr.replace(/[@\s]+/g, ' ').trim();
  throw new CorrumError(
    'usage',
    `ssh-keygen cannot sign with ${keyFile}: ${cause}. Give a private key that only you can read.`,
  );
}

/** `keys` are public keys, each one line. */
export function verify(
  message: string,
  signature: string,
  keys: readonly string[],
): Promise<boolean> {
  const armoured = `-----BEGIN SSH SIGNATURE-----\n${signature.replace(/.{1,70}/g, '$&\n')}-----END SSH SIGNATURE-----\n`;
  return withFiles(
    [keys.map((key) => `signer ${key}\n`).join(''), armoured],
    async ([signers = '', file = '']) => {
      const args = ['-Y', 'verify', '-n', NAMESPACE, '-I', 'signer', '-f', signers, '-s', file];
      const { code } = await sshKeygen(args, message);
      // A check that was cut short must not discount an objection.
      if (code === null)
        throw new CorrumError(
          'io_failed',
          'ssh-keygen was killed while checking a signature. Try again.',
        );
      return code === 0;
    },
  );
}

/** Writes a new private key to `file`, and its public half beside it. */
export async function generateKey(file: string, comment: string): Promise<void> {
  const { code, stderr } = await sshKeygen(
    ['-q', '-t', 'ed25519', '-N', '', '-C', comment, '-f', file],
    '',
  );
  if (code !== 0)
    throw new CorrumError('io_failed', `ssh-keygen could not write ${file}: ${stderr.trim()}`);
}

/** Lends the private keys in a secret's text as files, however its lines were ended or indented. */
export function withKeyFiles<T>(secret: string, work: (files: string[]) => Promise<T>): Promise<T> {
  const keys = secret.match(/-----BEGIN [A-Z ]+-----[^]*?-----END [A-Z ]+-----/g) ?? [];
  return withFiles(
    keys.map((key) => `${key.replace(/\s*(\n|\\n)\s*/g, '\n')}\n`),
    work,
  );
}

async function withFiles<T>(
  texts: readonly string[],
  work: (files: string[]) => Promise<T>,
): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'corrum-'));
  try {
    const files = texts.map((text, at) => {
      writeFileSync(join(folder, String(at)), text, { mode: 0o600 });
      return join(folder, String(at));
    });
    return await work(files);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

async function sshKeygen(args: readonly string[], input: string): Promise<Finished> {
  try {
    return await run('ssh-keygen', args, { cwd: tmpdir(), input });
  } catch (thrown) {
    if (systemCode(thrown) !== 'ENOENT') throw thrown;
    throw new CorrumError('io_failed', 'Signatures need ssh-keygen. Install OpenSSH 8.2 or later.');
  }
}
