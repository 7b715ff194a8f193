import type { KeysMade } from '../../commands/keygen.js';
import { printable } from '../../text/printable.js';
import { commandLine, doneLine, paragraphs } from './lines.js';
import type { Palette } from './palette.js';

export function keysText({ keys, config, secret }: KeysMade, paint: Palette): string {
  return paragraphs(
    keys.map(({ owner, file, created }) =>
      doneLine(`${created ? 'Made' : 'Kept'} the key of ${owner}: ${file}`, paint),
    ),
    [
      'Merge these lines into the config, each under its table, and get that onto the default branch:',
    ],
    config.trimEnd().split('\n').map(printable),
    secret
      ? [
          `Give the agents' keys to the review workflow, as the secret ${secret.name}:`,
          commandLine(secret.command, paint),
        ]
      : [],
    config.includes('trust = "signed"') && keys.every(({ owner }) => owner !== 'maintainer')
      ? [
          'Under "signed" the only way past the reviewers is a signed decision, so make a key for that too:',
          commandLine('corrum keygen --maintainer', paint),
        ]
      : [],
    [
      'Whoever can read a key can vote with it. Keep these files from the agents that write your code.',
    ],
  );
}
