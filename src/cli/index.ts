#!/usr/bin/env node
import { reportFailure } from './output.js';
import { runProgram } from './program.js';

// A reader that has seen enough, such as `head`, is no failure, and must not change the exit code.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') process.exitCode = 2;
});

const words = process.argv.slice(2);
try {
  await runProgram(words);
} catch (thrown) {
  reportFailure(thrown, asksForJson());
}

function asksForJson(): boolean {
  const format = words.find((_, at) => words[at - 1] === '--format');
  return words.includes('--json') || words.includes('--format=json') || format === 'json';
}
