import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { stringify } from 'smol-toml';
import { overlay, type Table } from '../config/layer.js';
import type { Config } from '../config/schema.js';
import { CorrumError } from '../errors.js';
import { requireAgent } from '../project/arguments.js';
import type { Location } from '../project/location.js';
import { projectOnDisk } from '../project/project.js';
import { signersOf } from '../records/signature.js';
import { pathWithin } from '../repo/path-within.js';
import { generateKey } from '../repo/signatures.js';
import { shellWord } from '../text/quoting.js';
import { slugOf } from '../text/slug.js';
import { hasKey } from '../text/ssh-keys.js';

export interface KeygenRequest {
  /** Whose keys to make. */
  agent?: readonly string[];
  /** Makes a key for decisions. */
  maintainer?: boolean;
  /** Makes a key for receipts. */
  receipts?: boolean;
  /** Makes new keys in place of those in the folder. */
  rotate?: boolean;
  /** The folder for the private keys. */
  out?: string;
}

interface Secret {
  name: string;
  /** The command that sets it. */
  command: string;
}

export interface KeysMade {
  keys: { owner: string; file: string; public_key: string; created: boolean }[];
  /** TOML to merge into the config. */
  config: string;
  /** The shared file that locks one of these keys, and so must take the lines. */
  locked_by?: string;
  /** The secret that the review workflow signs with. */
  secret: Secret | null;
  /** The secret that the workflows sign receipts with. Absent unless that key was asked for. */
  receipt_secret?: Secret;
  /** In a rotation, the private keys that the new ones replace. */
  retired_files?: string[];
}

interface Owner {
  name: string;
  /** How the names of its key files start. */
  stem: string;
  /** Where the config lists its keys. */
  setting: string[];
  listed: readonly string[];
}

/** Makes signing keys outside the repository. A key that exists is kept, and shown again. */
export async function keygen(location: Location, request: KeygenRequest): Promise<KeysMade> {
  const { config, tree } = await projectOnDisk(location);
  const owners = ownersOf(request, config);
  const folder = keyFolder(request.out, location, tree.root);

  const keys: KeysMade['keys'] = [];
  const replaced: string[] = [];
  let settings: Table = {
    ...(!config.corrum.project_id && { corrum: { project_id: randomUUID() } }),
    ...(config.rules.trust !== 'signed' && { rules: { trust: 'signed' } }),
  };
  for (const { name, stem, setting, listed } of owners) {
    const files = keyFiles(folder, stem);
    const inUse = files.filter((file) => hasKey(listed, publicKeyOf(file)));
    if (request.rotate && inUse.length === 0) {
      const message = `${folder} has no key that ${setting.join('.')} lists, so there is none to replace. Name its folder with --out. If it is lost, run this without --rotate, and add the old key to keys.retired.`;
      throw new CorrumError('not_found', message);
    }
    // Asking again shows the same new key, until the config has taken it.
    const last = files.at(-1);
    const created = !last || (!!request.rotate && inUse.includes(last));
    const file = created ? nextKeyFile(folder, stem, last) : last;
    if (created) await generateKey(file, `corrum-${name}`);
    const key = publicKeyOf(file);
    keys.push({ owner: name, file, public_key: key, created });
    if (request.rotate) replaced.push(...inUse);
    const all = hasKey(listed, key) ? listed : [...listed, key];
    settings = overlay(
      settings,
      setting.reduceRight<unknown>((inner, table) => ({ [table]: inner }), all) as Table,
    );
  }
  const retired = [...new Set([...config.keys.retired, ...replaced.map(publicKeyOf)])];
  const secret = (name: string, files: string): Secret => ({
    name,
    command: `cat ${shellWord(folder)}/${files} | gh secret set ${name}`,
  });
  const lockedBy = owners
    .map(({ setting }) => config.locks?.keys[setting.slice(0, 2).join('.')])
    .find(Boolean);
  const hasAgents = owners.some(({ setting }) => setting[0] === 'agents');
  return {
    keys,
    config: stringify(request.rotate ? overlay(settings, { keys: { retired } }) : settings),
    ...(lockedBy && { locked_by: lockedBy }),
    secret: hasAgents ? secret('CORRUM_SIGNING_KEYS', 'agent-*.key') : null,
    ...(request.receipts && { receipt_secret: secret('CORRUM_RECEIPT_KEY', 'receipts*.key') }),
    ...(request.rotate && { retired_files: replaced }),
  };
}

function ownersOf({ agent, maintainer, receipts }: KeygenRequest, config: Config): Owner[] {
  const { roles, keys } = config;
  const usual = maintainer || receipts ? [] : [...roles.default_reviewers, ...roles.arbiters];
  const agents = [...new Set((agent ?? usual).map((name) => requireAgent(config, name)))];
  const plain = (name: string, setting: string[], listed: readonly string[]): Owner[] => [
    { name, stem: name, setting, listed },
  ];
  return [
    ...(maintainer ? plain('maintainer', ['roles', 'maintainer_keys'], roles.maintainer_keys) : []),
    ...(receipts ? plain('receipts', ['keys', 'receipts'], keys.receipts ?? []) : []),
    ...agents.map((name) => ({
      name,
      stem: `agent-${name}`,
      setting: ['agents', name, 'keys'],
      listed: signersOf({ agent: name }, config).listed,
    })),
  ];
}

/** An owner's private keys, the oldest first: `STEM.key`, `STEM.2.key` and so on. */
function keyFiles(folder: string, stem: string): string[] {
  return readdirSync(folder)
    .filter((name) => name.replace(/(\.\d+)?\.key$/, '/') === `${stem}/`)
    .sort((one, other) => numberOf(one) - numberOf(other))
    .map((name) => join(folder, name));
}

function nextKeyFile(folder: string, stem: string, last: string | undefined): string {
  return join(folder, last ? `${stem}.${numberOf(last) + 1}.key` : `${stem}.key`);
}

function numberOf(file: string): number {
  return Number(/\.(\d+)\.key$/.exec(file)?.[1] ?? 1);
}

function publicKeyOf(file: string): string {
  return readFileSync(`${file}.pub`, 'utf8').trim();
}

function keyFolder(out: string | undefined, { cwd, userFile }: Location, root: string): string {
  const usual = userFile && join(dirname(userFile), 'keys', slugOf(basename(root)) || 'project');
  const folder = out === undefined ? usual : resolve(cwd, out);
  if (!folder) throw new CorrumError('usage', 'Name a folder for the keys, with --out.');

  let existing = folder;
  while (!existsSync(existing)) existing = dirname(existing);
  if (pathWithin(realpathSync(root), realpathSync(existing)) !== undefined) {
    throw new CorrumError(
      'usage',
      `${folder} is inside the repository, where a private key could be committed. Name another with --out.`,
    );
  }
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return folder;
}
