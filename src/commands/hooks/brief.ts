import { showIntent } from '../intent.js';

const UNSELECTED =
  'This repository is gated by Corrum, and no intent is selected. Before you edit, run "corrum intent list" and "corrum intent select ID", or check whether the task needs a reviewed plan with "corrum analyze".';

/** What an agent is told as its session starts. */
export async function briefing(cwd: string): Promise<string> {
  const { intent, context } = await showIntent({ cwd });
  if (!intent) return UNSELECTED;
  return `Corrum holds your edits to the selected intent, which follows. Stay within its scope.\n${context ?? ''}`;
}
