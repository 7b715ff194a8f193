import type { MessagePort } from 'node:worker_threads';

let nowhere: MessagePort | undefined;

/**
 * Frees a chunk read from a pipe, which is empty afterwards. The collector would first let some
 * 50 MB of them pile up. Node 20 has no `ArrayBuffer.transfer`, but a closed port drops what it is sent.
 */
export function release(chunk: Buffer): void {
  const { buffer } = chunk;
  // A chunk that is part of a larger buffer shares it with others.
  if (!(buffer instanceof ArrayBuffer) || buffer.byteLength !== chunk.length) return;
  if (!nowhere) {
    nowhere = new MessageChannel().port1;
    nowhere.close();
  }
  nowhere.postMessage(null, [buffer]);
}
