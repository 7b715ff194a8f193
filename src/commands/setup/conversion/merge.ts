import type { Entry } from './entry.js';
import { gapOf } from './gaps.js';
import type { Ledger } from './ledger.js';

/** Carries over one key of a routine's `merge` table. */
export function carryMergeSetting(entry: Entry, ledger: Ledger): void {
  const { key, scalar } = entry;
  if (/^(merge_)?(method|strategy)$/.test(key)) {
    ledger.carry(entry, ['merge', 'method'], scalar);
  } else if (/^(auto_)?delete_branch(_after(_merge)?|_on_merge)?$/.test(key)) {
    ledger.carry(entry, ['merge', 'delete_branch'], scalar);
  } else if (key === 'label') {
    ledger.carry(entry, ['merge', 'label'], entry.value);
  } else {
    // These two say what Corrum does anyway.
    const usual = scalar === (key === 'confirmation_required');
    if (!usual || !/^(confirmation_required|auto_merge)$/.test(key))
      ledger.drop(entry, gapOf(entry));
  }
}
