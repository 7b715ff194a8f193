// What a planner can be asked: to revise its plan, or to repair its code.
import * as z from 'zod/mini';
import { withModelKeysHidden } from '../process/environment.js';
import type { Agent } from './agent.js';
import { ask, promptFor } from './ask.js';
import type { Material } from './evidence.js';
import { edit } from './launch.js';
import { composePrompt, exactObject, type Attachment } from './prompt.js';

const REVISE = {
  plan: 'You wrote the plan below, and its reviewers ask for changes. Rewrite it so that it answers each finding, or says why a finding is wrong.',
  amendment:
    'You wrote the amendment in question below, and its reviewers ask for changes. Rewrite it so that it answers each finding, or says why a finding is wrong. The plan that it amends stays as it is, so give only the text of the amendment, and only the paths that it adds.',
};
const FORM =
  'Answer with one JSON object and nothing else. It has "proposal": the whole new plan in markdown, without front matter; and "scope": the list of path patterns that the plan may change, or null to keep the present one.';

const SCHEMA = exactObject({
  proposal: { type: 'string' },
  scope: { type: ['array', 'null'], items: { type: 'string' } },
});

const answer = z.object({ proposal: z.string(), scope: z.nullish(z.array(z.string())) });
type Revision = z.output<typeof answer>;

/** Returns the planner's new text, or a sentence that says why there is none. */
export async function askRevision(
  planner: Agent,
  subject: keyof typeof REVISE,
  material: Material,
  signal: AbortSignal,
): Promise<Revision | string> {
  const prompt = promptFor(planner, REVISE[subject], material, FORM);
  const isAnswer = (value: unknown): boolean => answer.safeParse(value).success;
  const reply = await ask(
    planner,
    { prompt, schema: SCHEMA, isAnswer, code: material.code },
    signal,
  );
  if (!reply.answered) return reply.cause;
  const { data } = answer.safeParse(reply.value);
  if (!data) return 'Its answer must be {"proposal": "the new plan"}.';
  return { ...data, proposal: withModelKeysHidden(data.proposal) };
}

const REPAIR =
  'You carried out the plan below in this repository, and a reviewer found faults in the diff. Edit the files to mend each fault that is listed.';
const LIMITS =
  "Stay within the plan's scope. Commit nothing. Do not touch the plan, any review, vote or decision, or Corrum's config.";

/** Has the planner mend the files under `root`. Gives the cause, if it failed. */
export function askRepair(
  planner: Agent,
  attachments: readonly Attachment[],
  root: string,
  signal: AbortSignal,
): Promise<string | undefined> {
  return edit(planner, composePrompt(REPAIR, attachments, LIMITS), root, signal);
}
