/** Asks on standard error. Anything but yes is no, and so is the end of input. */
export async function confirm(question: string): Promise<boolean> {
  const { createInterface } = await import('node:readline');
  // The terminal keeps its own line editing, so Ctrl-C still ends the run.
  const lines = createInterface({ input: process.stdin, terminal: false });
  process.stderr.write(`${question} [y/N] `);
  try {
    for await (const line of lines) return /^y(es)?$/i.test(line.trim());
    return false;
  } finally {
    lines.close();
  }
}
