import type { Command } from 'commander';
import type { ListRequest } from '../../commands/list.js';
import type { StatsRequest } from '../../commands/stats.js';
import { nextText, proposalText } from '../../render/terminal/proposal.js';
import {
  BASE_FLAG,
  define,
  here,
  PROPOSAL_FLAG,
  SINCE_FLAG,
  type ProposalFlags,
} from '../definition.js';
import { answer, formatOf, report, warn, type FormatFlags } from '../output.js';

export function addQueryCommands(program: Command): void {
  define(
    program,
    'next',
    'say what to do next about a proposal',
    'corrum next --proposal reset-links',
  )
    .requiredOption(...PROPOSAL_FLAG)
    .option(...BASE_FLAG)
    .action(async (flags: ProposalFlags) => {
      const { next } = await import('../../commands/next.js');
      answer(await next(here(flags), flags.proposal), nextText, flags);
    });

  define(
    program,
    'status',
    'show where one proposal stands, or all of them',
    'corrum status --proposal reset-links',
  )
    .option(...PROPOSAL_FLAG)
    .option(...BASE_FLAG)
    .action(async (flags: Partial<ProposalFlags>) => {
      if (flags.proposal === undefined) {
        const { list } = await import('../../commands/list.js');
        const { overviewText } = await import('../../render/terminal/tables.js');
        const { openIndex } = await import('../../project/proposal-index.js');
        report(await list(here(flags), {}, openIndex), overviewText, flags);
      } else {
        const { status } = await import('../../commands/status.js');
        answer(await status(here(flags), flags.proposal), proposalText, flags);
      }
    });

  define(
    program,
    'list',
    'list proposals, newest first',
    'corrum list --status pending --since 2026-01-01',
  )
    .option('--status <status>', 'only this status; "pending" is everything undecided')
    .option('--not-implemented', 'only what is approved and not yet completed')
    .option(...SINCE_FLAG)
    .option('--planner <agent>', 'only the plans of this agent')
    .option('--format <format>', 'table, json or csv (default: table)')
    .action(async (flags: ListRequest & FormatFlags) => {
      const format = formatOf(flags, ['table', 'json', 'csv']);
      const { list } = await import('../../commands/list.js');
      const { openIndex } = await import('../../project/proposal-index.js');
      const listing = await list(here(), flags, openIndex);
      if (format === 'table') {
        const { overviewText } = await import('../../render/terminal/tables.js');
        report(listing, overviewText, {});
        return;
      }
      const { proposalsCsv } = await import('../../render/csv.js');
      report(listing.proposals, proposalsCsv, { json: format === 'json' });
      warn(listing.warnings);
    });

  define(
    program,
    'stats',
    'count proposals, votes and runs of the checks, and advise',
    'corrum stats --since 2026-01-01',
  )
    .option(...SINCE_FLAG)
    .option('--compare <names...>', 'set the runs of two presets or levels side by side')
    .option('--format <format>', 'text, json, or html for a page (default: text)')
    .action(async (flags: StatsRequest & FormatFlags) => {
      const format = formatOf(flags, ['text', 'json', 'html']);
      if (format === 'html') {
        const { dashboard } = await import('../../commands/dashboard.js');
        const { dashboardHtml } = await import('../../render/html/dashboard.js');
        report(await dashboard(here(), flags), dashboardHtml, {});
        return;
      }
      const { stats } = await import('../../commands/stats.js');
      const { statsText } = await import('../../render/terminal/stats.js');
      const { openIndex } = await import('../../project/proposal-index.js');
      report(await stats(here(), flags, openIndex), statsText, { json: format === 'json' });
    });
}
