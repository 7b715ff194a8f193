import { Repository } from './repository.js';

export const INTENTS = '.orchestration/active_intents.yaml';
export const LEDGER = '.orchestration/agent_trace.jsonl';

/** The text of an intents file, from each id's scope. */
export const intentsFile = (scopes) =>
  `active_intents:\n${Object.entries(scopes)
    .map(([id, scope]) => `  - id: ${id}\n    owned_scope: ${JSON.stringify(scope)}\n`)
    .join('')}`;

/** A base with the intent INT-1. */
export const withIntent = (scope = ['src/cart/**'], files = {}) =>
  Repository.withBase({ [INTENTS]: intentsFile({ 'INT-1': scope }), ...files });
