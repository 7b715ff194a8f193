import { askOpinion } from '../agents/opinion.js';
import type { Code } from '../agents/code-reader.js';
import { openProject } from '../change/change.js';
import type { Warning } from '../core/result.js';
import { isProgram } from '../core/roles.js';
import { CorrumError, toCorrumError } from '../errors.js';
import { interruptible } from '../process/interruption.js';
import { agentOf, agentsInUse } from '../project/agents.js';
import { requireAgent } from '../project/arguments.js';
import type { Location } from '../project/location.js';
import type { Project } from '../project/project.js';
import { withRepository } from '../repo/repository.js';
import { asking, type Waiting } from '../reviewing/review-run.js';
import { listed } from '../text/phrases.js';

export interface ReviewerCheck {
  agent: string;
  answered: boolean;
  seconds: number;
  /** Which model answered, where it says so. */
  model: string | null;
  /** What limits its reviews, such as a server that has no tools. */
  caveats: string[];
  /** What to mend. */
  error: string | null;
}

export interface ReviewersChecked {
  reviewers: ReviewerCheck[];
  warnings: Warning[];
}

const FILE = { path: 'greeting.js', text: "export const greeting = 'Helo';\n" };
const PLAN = `# Mend a typo\n\nIn ${FILE.path}, change "Helo" to "Hello". Nothing else changes.\n`;

/** Sends each reviewer a tiny plan about a made-up file, so none of the repository's code leaves. */
export async function checkReviewers(
  location: Location,
  request: Waiting & { agents?: readonly string[] },
): Promise<ReviewersChecked> {
  const project = await openProject(location);
  const { config } = project;
  const named = request.agents?.map((agent) => requireAgent(config, agent));
  const agents = [...new Set(named ?? agentsInUse(project))].filter((one) =>
    isProgram(config, one),
  );
  const warnings = editedAgents(project);
  if (agents.length === 0) {
    const advice = warnings[0]?.message ?? 'Give a reviewer a cli, a command or an api.';
    throw new CorrumError('usage', `There is no program to ask. ${advice}`);
  }

  const reviewers = await interruptible((signal) =>
    withRepository(location.cwd, async (repository) => {
      const tree = await repository.treeWith(repository.emptyTree, FILE.path, FILE.text);
      const check = (agent: string): Promise<ReviewerCheck> =>
        asking(request, agent, () => checkOne(project, agent, { repository, tree }, signal));
      return Promise.all(agents.map(check));
    }),
  );
  return { reviewers, warnings };
}

async function checkOne(
  project: Project,
  agent: string,
  code: Code,
  signal: AbortSignal,
): Promise<ReviewerCheck> {
  const started = performance.now();
  const material = { attachments: [{ title: 'The plan', text: PLAN }], code };
  let opinion;
  try {
    opinion = await askOpinion(agentOf(project, agent), 'plan', material, signal);
  } catch (thrown) {
    opinion = toCorrumError(thrown).message;
  }
  const seconds = Math.round((performance.now() - started) / 100) / 10;
  if (typeof opinion === 'string')
    return { agent, answered: false, seconds, model: null, caveats: [], error: opinion };
  const { model = null, caveats = [] } = opinion;
  return { agent, answered: true, seconds, model, caveats, error: null };
}

/** Whoever has just mended an agent would otherwise wonder why the same fault comes again. */
function editedAgents({ config, onDisk }: Project): Warning[] {
  const edited = Object.entries(onDisk?.config.agents ?? {}).flatMap(([name, agent]) =>
    JSON.stringify(agent) === JSON.stringify(config.agents[name]) ? [] : name,
  );
  const message = `The base's config was used, and the work tree's differs for ${listed(edited)}. To try your edit, commit it and add "--base HEAD".`;
  return edited.length > 0 ? [{ code: 'not_asked', message }] : [];
}
