// `npm run bench` runs every file in scenarios/; `npm run bench -- NAME...` runs those named.
import { readdirSync } from 'node:fs';
import { availableParallelism, cpus, loadavg } from 'node:os';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { measure } from './measure.js';
import { table } from './table.js';

const known = readdirSync(join(import.meta.dirname, 'scenarios')).map((file) =>
  basename(file, '.js'),
);

function readArguments() {
  const { values, positionals } = parseArgs({
    options: { rounds: { type: 'string', default: '15' } },
    allowPositionals: true,
  });
  const unknown = positionals.find((name) => !known.includes(name));
  if (unknown) throw new Error(`No scenario is named "${unknown}". Choose: ${known.join(', ')}.`);
  if (!/^[1-9]\d*$/.test(values.rounds)) throw new Error('--rounds takes a whole number above 0.');
  return { names: positionals.length > 0 ? positionals : known, rounds: Number(values.rounds) };
}

try {
  const { names, rounds } = readArguments();
  const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}`;
  console.log(`Node ${process.version}, ${machine}, load ${loadavg()[0]}, ${rounds} rounds`);
  for (const name of names) {
    const { title, prepare, count, mostRounds = rounds } = await import(`./scenarios/${name}.js`);
    console.log(`\n${name}: ${title}\n`);
    // A count is the same every time, so it needs no rounds.
    console.log(
      count ? await count() : table(measure(await prepare(), Math.min(rounds, mostRounds))),
    );
  }
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
