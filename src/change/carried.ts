import type { Change } from './change.js';
import { gateFacts } from './facts.js';

/** The plans that wait to be adopted. Whoever has the gate's facts reads `carriedPlans` there. */
export async function carriedPlans(change: Change): Promise<string[]> {
  return [...(await gateFacts(change)).carriedPlans];
}
