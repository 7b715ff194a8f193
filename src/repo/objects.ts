import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { withoutModelKeys } from '../process/environment.js';
import { gitFailure, type Git } from './git.js';

interface GitObject {
  id: string;
  type: string;
  /** Absent when the object is over the limit that was asked for. */
  bytes?: Buffer;
}

interface Request {
  limit: number;
  resolve: (object: GitObject | undefined) => void;
  reject: (error: Error) => void;
}

interface Arriving {
  id: string;
  type: string;
  /** What has yet to come, the closing line break included. */
  left: number;
  parts?: Buffer[];
}

/** Reads any number of objects through one `git cat-file --batch`: a process costs more than a read. */
export class ObjectReader {
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly requests: Request[] = [];
  private header = '';
  private arriving?: Arriving;
  private failure?: Error;

  constructor(git: Git) {
    const args = ['cat-file', '--batch'];
    let stderr = '';
    const fail = (): void => {
      const failure = (this.failure ??= gitFailure(args, stderr));
      for (const { reject } of this.requests.splice(0)) reject(failure);
    };
    this.child = spawn('git', [...git.options, ...args], {
      cwd: git.cwd,
      env: withoutModelKeys(git.env),
    });
    this.child.on('error', fail).on('close', fail);
    this.child.stdin.on('error', () => undefined);
    this.child.stderr.on('data', (chunk: Buffer) => (stderr += chunk.toString()));
    this.child.stdout.on('data', (chunk: Buffer) => {
      for (let rest = chunk; rest.length > 0;) rest = this.take(rest);
    });
  }

  /** `name` is an id or any revision. Undefined when there is no such object. */
  read(name: string, limit = Infinity): Promise<GitObject | undefined> {
    if (this.failure) return Promise.reject(this.failure);
    if (/[\n\r\0]/.test(name)) return Promise.resolve(undefined);
    return new Promise((resolve, reject) => {
      this.requests.push({ limit, resolve, reject });
      this.child.stdin.write(`${name}\n`);
    });
  }

  close(): void {
    this.child.stdin.end();
  }

  /** Takes what belongs to the current header or body, and gives back the rest. */
  private take(chunk: Buffer): Buffer {
    const { arriving } = this;
    if (arriving) {
      const part = chunk.subarray(0, arriving.left);
      arriving.parts?.push(part);
      arriving.left -= part.length;
      if (arriving.left === 0) {
        const { id, type, parts } = arriving;
        this.arriving = undefined;
        this.requests
          .shift()
          ?.resolve({ id, type, bytes: parts && Buffer.concat(parts).subarray(0, -1) });
      }
      return chunk.subarray(part.length);
    }

    const end = chunk.indexOf('\n');
    this.header += chunk.toString('latin1', 0, end < 0 ? undefined : end);
    if (end < 0) return Buffer.alloc(0);
    const [, id, type, size] = /^([\da-f]+) (\w+) (\d+)$/.exec(this.header) ?? [];
    this.header = '';
    if (id && type) {
      const wanted = Number(size) <= (this.requests[0]?.limit ?? 0);
      this.arriving = { id, type, left: Number(size) + 1, parts: wanted ? [] : undefined };
    } else {
      this.requests.shift()?.resolve(undefined);
    }
    return chunk.subarray(end + 1);
  }
}

/** Unless it is told otherwise, git unpacks a blob whole, and keeps all of a pack that it has read. */
const STREAMING = [
  ...['-c', 'core.bigFileThreshold=1m'],
  ...['-c', 'core.packedGitWindowSize=8m', '-c', 'core.packedGitLimit=16m'],
];

/** The bytes of a blob that may be too large to hold. */
export async function* streamBlob(git: Git, id: string): AsyncGenerator<Buffer> {
  const args = ['cat-file', 'blob', id];
  const child = spawn('git', [...STREAMING, ...args], {
    cwd: git.cwd,
    env: withoutModelKeys(git.env),
  });
  let stderr = '';
  child.stderr.on('data', (chunk: Buffer) => (stderr += chunk.toString()));
  const ended = new Promise((resolve) => child.on('error', resolve).on('close', resolve));
  yield* child.stdout as AsyncIterable<Buffer>;
  if ((await ended) !== 0) throw gitFailure(args, stderr);
}
