import type { Command } from 'commander';
import { addAmendCommand } from './commands/amend.js';
import { addAnalyzeCommand } from './commands/analyze.js';
import { addAuditCommand } from './commands/audit.js';
import { addCheckCommands } from './commands/check.js';
import { addCiCommand } from './commands/ci.js';
import { addDoctorCommand } from './commands/doctor.js';
import { addGateCommands } from './commands/gate.js';
import { addHistoryCommands } from './commands/history.js';
import { addIntentCommands } from './commands/intents.js';
import { addMergeCommands } from './commands/merge.js';
import { addPlanCommands } from './commands/plans.js';
import { addQueryCommands } from './commands/queries.js';
import { addReviewCommands } from './commands/reviews.js';
import { addSetupCommands } from './commands/setup.js';
import { addVoteCommands } from './commands/votes.js';
import { groupCommands } from './help-groups.js';

export function addAllCommands(program: Command): void {
  for (const add of [
    addSetupCommands,
    addDoctorCommand,
    addAnalyzeCommand,
    addPlanCommands,
    addAmendCommand,
    addReviewCommands,
    addVoteCommands,
    addQueryCommands,
    addGateCommands,
    addCheckCommands,
    addCiCommand,
    addMergeCommands,
    addHistoryCommands,
    addAuditCommand,
    addIntentCommands,
  ]) {
    add(program);
  }
  groupCommands(program);
}
