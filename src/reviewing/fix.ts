import { askRepair } from '../agents/planner.js';
import type { ChecksResult } from '../checks/result.js';
import type { Finding, Warning } from '../core/result.js';
import type { Assessment } from '../core/status.js';
import { interruptible } from '../process/interruption.js';
import { agentOf } from '../project/agents.js';
import type { Project } from '../project/project.js';
import { diff } from '../repo/diff.js';
import type { Repository } from '../repo/repository.js';
import { LocalState } from '../repo/state.js';
import { planAttachments } from './plan-attachments.js';
import { protectingRecords } from './protect-records.js';
import { asking, type Asked, type Waiting } from './review-run.js';
import type { VerificationRun } from './verify-diff.js';

export interface FixOptions extends Waiting {
  /** Whether a high finding goes to the planner, as a critical one always does. Default: no. */
  accept?: (finding: Finding) => Promise<boolean>;
}

/** One turn of the planner. Nothing is committed. */
export interface Repair {
  agent: string;
  findings: Finding[];
  files_changed: string[];
}

export interface FixRun extends VerificationRun {
  /** The diff is verified, and its checks pass. */
  passed: boolean;
  repairs: Repair[];
  checks: ChecksResult;
}

interface Work {
  project: Project;
  repository: Repository;
  plan: Assessment;
  check: () => Promise<ChecksResult>;
  verify: () => Promise<VerificationRun>;
}

/** Checks and verifies, hands the findings to the planner, and starts again on what it changed. */
export async function fixInRounds(work: Work, request: FixOptions): Promise<FixRun> {
  const { project, repository, plan, check, verify } = work;
  const { config } = project;
  const { planner } = plan;
  const choose = chooser(request);
  const state = new LocalState(repository.layout.gitDir);
  const [asked, repairs, warnings]: [Asked[], Repair[], Warning[]] = [[], [], []];
  for (;;) {
    const checks = await protectingRecords(project, state, 'the checks', check);
    const run = await verify();
    asked.push(...run.asked);
    const passed = run.verified && checks.verdict === 'pass';
    const ended = (): FixRun => {
      return { ...run, asked, warnings: [...run.warnings, ...warnings], passed, repairs, checks };
    };

    const isOver = repairs.length >= config.routine.max_fix_rounds;
    const findings = isOver ? [] : await choose(run.findings);
    if (findings.length === 0) return ended();

    const task = { planner, plan, findings, checks };
    const { files, error } = await protectingRecords(project, state, planner, () =>
      asking(request, planner, () => repair(project, repository, task)),
    );
    repairs.push({ agent: planner, findings, files_changed: files });
    if (error) asked.push({ agent: planner, vote: null, file: null, error });
    if (files.length === 0) return ended();
    // What was verified is no longer what is on disk.
    if (error) {
      const message = `${planner} broke off after it had changed files. Read them, and run this again.`;
      warnings.push({ code: 'fix_unfinished', message });
      return { ...ended(), verified: false, passed: false, instructions: message };
    }
  }
}

/** Picks the findings to hand over, and asks about none twice. */
function chooser({ accept }: FixOptions): (findings: readonly Finding[]) => Promise<Finding[]> {
  const answers = new Map<string, boolean | undefined>();
  return async (findings) => {
    for (const finding of findings.filter(({ severity }) => severity === 'high')) {
      const key = JSON.stringify(finding);
      if (!answers.has(key)) answers.set(key, await accept?.(finding));
    }
    return findings.filter(
      (finding) => finding.severity === 'critical' || answers.get(JSON.stringify(finding)),
    );
  };
}

interface RepairTask {
  planner: string;
  plan: Assessment;
  findings: Finding[];
  checks: ChecksResult;
}

async function repair(
  project: Project,
  repository: Repository,
  { planner, plan, findings, checks }: RepairTask,
): Promise<{ files: string[]; error?: string }> {
  const attachments = [
    ...planAttachments(plan),
    { title: 'The faults to mend', text: JSON.stringify(findings, null, 2) },
    ...checks.checks
      .filter(({ status }) => status === 'failed')
      .map(({ name, message, output }) => ({
        title: `The check ${name}, which fails`,
        text: `${message}\n${output}`,
      })),
  ];
  const before = await repository.snapshot();
  const error = await interruptible((signal) =>
    askRepair(agentOf(project, planner), attachments, project.tree.root, signal),
  );
  const changes = await diff(repository, before, await repository.snapshot());
  return { files: changes.map(({ path }) => path), error };
}
