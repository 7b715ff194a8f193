import { grouped } from '../text/phrases.js';

/** Keeps the start and the end of a stream of any length, in memory of a fixed size. */
export class Transcript {
  private readonly head: Buffer[] = [];
  private headSize = 0;
  private tail: Buffer[] = [];
  private tailSize = 0;
  private total = 0;

  /** `half` is how many bytes are kept of either end. */
  constructor(private readonly half: number) {}

  get isWhole(): boolean {
    return this.total <= 2 * this.half;
  }

  add(chunk: Buffer): void {
    this.total += chunk.length;
    const first = chunk.subarray(0, this.half - this.headSize);
    if (first.length > 0) this.head.push(first);
    this.headSize += first.length;
    if (first.length === chunk.length) return;

    this.tail.push(chunk.subarray(first.length));
    this.tailSize += chunk.length - first.length;
    if (this.tailSize > 4 * this.half) {
      const kept = this.tail.findLastIndex(reaching(this.half));
      this.tail = this.tail.slice(kept);
      this.tailSize = this.tail.reduce((sum, part) => sum + part.length, 0);
    }
  }

  text(): string {
    if (this.isWhole) return Buffer.concat([...this.head, ...this.tail]).toString();
    const gap = `\n[${grouped(this.total - 2 * this.half)} bytes left out]\n`;
    return (
      Buffer.concat(this.head).toString() +
      gap +
      Buffer.concat(this.tail).subarray(-this.half).toString()
    );
  }
}

/** True from the part with which the parts seen so far make up `size` bytes. */
function reaching(size: number): (part: Buffer) => boolean {
  let seen = 0;
  return (part) => (seen += part.length) >= size;
}
