import { Help, type Command } from 'commander';

/** The headings of `corrum --help` and their commands, in the order of printing. */
const GROUPS = Object.entries({
  'Everyday commands:': ['gate', 'review', 'check', 'status', 'merge'],
  'Commands for setup:': ['init', 'doctor', 'config', 'keygen', 'upgrade'],
  'Commands for plans:': ['analyze', 'propose', 'amend', 'set-aside', 'next', 'complete'],
  'Commands for votes:': ['add-review', 'verify', 'decide'],
  'Commands for looking back:': ['list', 'stats', 'trace', 'audit', 'rollback'],
  'Commands for agents and CI:': ['intent', 'mcp', 'hook', 'ci', 'receipt'],
});
const ORDER = GROUPS.flatMap(([, names]) => names);

/** Call it once every command is added. Commander alone would list them in the order of adding. */
export function groupCommands(program: Command): void {
  const usual = new Help();
  const rank = (command: Command): number => ORDER.indexOf(command.name()) + 1 || ORDER.length + 1;
  const grouped = (command: Command): Command =>
    command.helpGroup(
      GROUPS.find(([, names]) => names.includes(command.name()))?.[0] ?? 'Other commands:',
    );
  program.configureHelp({
    visibleCommands: (parent) =>
      usual
        .visibleCommands(parent)
        .map(grouped)
        .sort((one, other) => rank(one) - rank(other)),
    groupItems: (_, visible, groupOf) => usual.groupItems(visible, visible, groupOf),
  });
}
