import { hash } from 'node:crypto';

export function sha256(content: string | Uint8Array): string {
  return hash('sha256', content);
}

/** The form in which records and the ledger hold a hash, so it can never change. */
export function labelledHash(text: string): string {
  return `sha256:${sha256(text)}`;
}
