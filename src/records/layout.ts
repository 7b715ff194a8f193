import type { Config } from '../config/schema.js';
import { RECORD_KINDS, type RecordKind } from '../core/records.js';

/** What a record's path says about it. */
export interface RecordName {
  kind: RecordKind;
  file: string;
  /** Empty when the name fits no proposal, as `README.md` does. */
  id: string;
  agent?: string;
  /** The first digits of the change that a verification is about. */
  change?: string;
  sequence: number;
}

const CHANGE_DIGITS = 12;

/** Where records live, and how they are named. */
export class Layout {
  private readonly folders: Record<RecordKind, string>;

  constructor({ paths }: Config) {
    this.folders = Object.fromEntries(
      RECORD_KINDS.map((kind) => [kind, `${paths.base_dir}/${paths[`${kind}s_dir`]}`]),
    ) as Record<RecordKind, string>;
  }

  folder(kind: RecordKind): string {
    return this.folders[kind];
  }

  /** Undefined for a path that is code. */
  parse(path: string): RecordName | undefined {
    const slash = path.lastIndexOf('/');
    const folder = path.slice(0, Math.max(slash, 0));
    const kind = RECORD_KINDS.find((kind) => this.folders[kind] === folder);
    return kind && this.nameOf(kind, path.slice(slash + 1));
  }

  nameOf(kind: RecordKind, fileName: string): RecordName | undefined {
    if (!/\.md$/i.test(fileName)) return undefined;
    const file = `${this.folders[kind]}/${fileName}`;
    const stem = fileName.slice(0, -'.md'.length);
    if (/^readme$/i.test(stem)) return { kind, file, id: '', sequence: 1 };
    if (kind === 'proposal') return { kind, file, id: stem, sequence: 1 };

    // Twelve digits of a change may all be decimal, so they are looked for before a number is.
    const bound = kind === 'verification' && /^(.*)\.([\da-f]{12})(?:\.(\d+))?$/is.exec(stem);
    const numbered = /^(.*)\.(\d+)$/s.exec(stem);
    const [name = stem, number = '1'] = bound ? [bound[1], bound[3]] : (numbered?.slice(1) ?? []);
    const sequence = Number(number);
    if (kind === 'decision' || kind === 'completion') return { kind, file, id: name, sequence };

    const hyphen = name.lastIndexOf('-');
    const id = name.slice(0, Math.max(hyphen, 0));
    const agent = name.slice(hyphen + 1).toLowerCase();
    const change = bound ? `sha256:${bound[2]?.toLowerCase() ?? ''}` : undefined;
    return { kind, file, id, agent, change, sequence };
  }

  fileOf({ kind, id, agent, change, sequence }: Omit<RecordName, 'file'>): string {
    const digits = change?.replace('sha256:', '').slice(0, CHANGE_DIGITS);
    const parts = [agent ? `${id}-${agent}` : id, digits, sequence > 1 && sequence, 'md'];
    return `${this.folders[kind]}/${parts.filter(Boolean).join('.')}`;
  }
}
