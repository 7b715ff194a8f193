import { Document } from '../../src/records/front-matter.js';
import { readReview } from '../../src/records/review.js';

const name = { kind: 'review', id: 'plan', agent: 'codex', sequence: 1, file: 'plan-codex.md' };

/** Reads `text` as a review's file. */
export const read = async (text) => readReview(name, new Document(name.file, text), 'change');
