// No tool votes or decides, and no argument can loosen the gate: labels, the author, the branch,
// the base and the head are left out on purpose.
import * as z from 'zod';
import type { Location } from '../project/location.js';

export interface Tool<Input = unknown> {
  title: string;
  description: string;
  /** Strict, so that an argument which a tool does not take is refused instead of dropped. */
  input: z.ZodType<Input>;
  writes: boolean;
  /** Text goes to the agent as it is, and anything else as JSON. */
  call(location: Location, input: Input): Promise<unknown>;
}

/** Gives `call` the type of its own `input`. */
const tool = <Input>(definition: Tool<Input>): Tool => definition;

// No path, reference or argument of a program can hold a NUL.
const text = z.string().refine((value) => !value.includes('\0'), 'Remove the NUL character');
const planner = text
  .optional()
  .describe('Your own agent name, such as claude, codex or gemini. Another family reviews you.');

export const TOOLS: Record<string, Tool> = {
  list_intents: tool({
    title: 'List intents',
    description:
      'Lists the pieces of work that can be selected, with their ids, scopes and statuses: the entries of the intents file and the open proposals. Also says which is selected.',
    input: z.strictObject({}),
    writes: false,
    call: async (at) => (await import('../commands/intent.js')).listIntents(at),
  }),

  select_active_intent: tool({
    title: 'Select an intent',
    description:
      'Call this before you edit. Selects the intent or proposal that your edits in this work tree are for, and gives its context as XML: scope, constraints, acceptance criteria, recent edits and lessons. Edit only files in that scope. Selecting approves nothing.',
    input: z.strictObject({
      intent_id: text.describe('An id from list_intents or propose_plan, such as INT-001.'),
    }),
    writes: true,
    call: async (at, { intent_id }) =>
      (await (await import('../commands/intent.js')).selectIntent(at, intent_id)).context,
  }),

  analyze_task: tool({
    title: 'Analyze a task',
    description:
      'Says, before you write code, whether a task needs a reviewed plan. If requires_corrum is true, call propose_plan first. This is a forecast: run_gate judges the real diff.',
    input: z.strictObject({
      task: text.describe('What you are about to do, in a sentence.'),
      files: z.array(text).optional().describe('The paths that you expect to change.'),
      planner,
    }),
    writes: false,
    call: async (at, request) => (await import('../commands/analyze.js')).analyze(at, request),
  }),

  propose_plan: tool({
    title: 'Propose a plan',
    description:
      'Records a plan as a new proposal file, to commit with the change. Gives its proposal_id and the shell command that asks the reviewers. Give either title, content and scope, or from. To revise a plan, edit its file instead of calling this again.',
    input: z
      .strictObject({
        from: text
          .optional()
          .describe(
            'The path of a plan that the repository holds already, as an OpenSpec, spec-kit, Kiro or Cursor plan or as markdown. Its title and scope are drafted for you.',
          ),
        title: text.optional().describe('A few words, from which the id is made.'),
        content: text
          .optional()
          .describe(
            'The plan in markdown: the approach, its risks to security and performance, and the alternatives.',
          ),
        scope: z
          .array(text)
          .min(1)
          .optional()
          .describe(
            'Globs from the root for every file to change, tests too, such as src/auth/**.',
          ),
        planner,
        multi_part: z
          .boolean()
          .optional()
          .describe('True if several pull requests will carry the plan out.'),
      })
      .refine(
        ({ from, title, content, scope }) => from ?? (title && content && scope),
        'Give title, content and scope, or else from.',
      ),
    writes: true,
    call: async (at, { multi_part: multiPart, ...request }) =>
      (await import('../commands/propose.js')).propose(at, { ...request, multiPart }),
  }),

  amend_plan: tool({
    title: 'Amend a plan',
    description:
      'Call this when the work needs a file outside the scope of its approved plan. Records the addition as a new file, to commit with the change, and gives the shell command that asks the reviewers. The plan stays approved meanwhile. Edit the added files only once the amendment is approved.',
    input: z.strictObject({
      proposal_id: text
        .optional()
        .describe("The plan's id. By default, the one that is selected or that the change holds."),
      scope: z.array(text).min(1).describe('The paths to add, from the root, and no others.'),
      reason: text.describe('What changes in those files, and why the plan needs it.'),
      planner,
    }),
    writes: true,
    call: async (at, { proposal_id: proposalId, ...request }) =>
      (await import('../commands/amend.js')).amend(at, { ...request, proposalId }),
  }),

  get_next_step: tool({
    title: 'Ask what is next',
    description:
      "Gives a proposal's status, its next step, whose step that is (actor) and the shell command for it. When the step is a person's, stop and tell them.",
    input: z.strictObject({
      proposal_id: text.describe("The proposal's id, or a unique part of it."),
    }),
    writes: false,
    call: async (at, { proposal_id }) =>
      (await import('../commands/next.js')).next(at, proposal_id),
  }),

  run_gate: tool({
    title: 'Run the gate',
    description:
      'Judges the work tree, uncommitted files too, against the default branch. If verdict is "blocked", each failed requirement says how to get past it, and "corrum review" in a shell gets every vote that is missing. It runs no tests: "corrum check" in a shell does.',
    input: z.strictObject({
      task: text.optional().describe('The title that the pull request will have.'),
      intent_ids: z
        .array(text)
        .optional()
        .describe(
          'The whole ids of the intents and proposals that the change carries out, such as the selected one. The description of the pull request needs a line "Corrum: ID" for each.',
        ),
    }),
    writes: false,
    call: async (at, { task: title, intent_ids: proposals }) =>
      (await (await import('../commands/gate.js')).gate(at, { pull: { title }, proposals })).result,
  }),

  add_lesson: tool({
    title: 'Add a lesson',
    description:
      'Appends a lasting fact about this project to .orchestration/AGENT.md, which every agent is given when it selects an intent. Not for progress notes or secrets. The gate counts that file like any other: unless your scope or .intentignore covers it, commit it in a change of its own.',
    input: z.strictObject({
      lesson: text.describe('One or two sentences: what went wrong, and what to do instead.'),
    }),
    writes: true,
    call: async (at, { lesson }) =>
      (await import('../commands/add-lesson.js')).addLesson(at, lesson),
  }),
};
