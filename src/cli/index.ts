#!/usr/bin/env node

// A reader that has seen enough, such as `head`, is no failure, and must not change the exit code.
function toleratePipes(): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') process.exitCode = 2;
  });
}

const words = process.argv.slice(2);
// A hook runs at every tool call and has its host's exit codes, so it bypasses the argument parser.
if (words[0] === 'hook' && !words.includes('--help') && !words.includes('-h')) {
  await (await import('../hook/index.js')).answerHook(words[1]);
} else {
  toleratePipes();
  await (await import('./program.js')).runProgram(words);
}

export {};
