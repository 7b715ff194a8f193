import type { Progress } from '../checks/result.js';
import { stepLine } from '../render/terminal/checks.js';
import { paletteFor } from './output.js';

const FRAMES = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const FRAME_MS = 100;
const CLEAR_LINE = '\r\u001b[K';

/** Shows steps on standard error as they end and, on a terminal, what is running meanwhile. */
export async function withProgress<T>(work: (progress: Progress) => Promise<T>): Promise<T> {
  const { stderr } = process;
  const paint = paletteFor(stderr);
  const live = stderr.isTTY && process.env.TERM !== 'dumb';
  const running = new Map<string, number>();
  const draw = (): void => {
    if (!live) return;
    const now = Date.now();
    const names = [...running].map(
      ([name, since]) => `${name} ${Math.floor((now - since) / 1000)}s`,
    );
    const frame = FRAMES.charAt(Math.floor(now / FRAME_MS) % FRAMES.length);
    // A line that wrapped could not be cleared.
    const line =
      names.length > 0 ? `${frame} ${names.join(', ')}`.slice(0, (stderr.columns || 80) - 1) : '';
    stderr.write(CLEAR_LINE + line);
  };
  // With nothing running the line is left alone, since a question may stand on it.
  const timer = setInterval(() => {
    if (running.size > 0) draw();
  }, FRAME_MS);
  try {
    return await work({
      started(name) {
        running.set(name, Date.now());
        draw();
      },
      finished(report) {
        if (running.delete(report.name))
          stderr.write(`${live ? CLEAR_LINE : ''}${stepLine(report, paint)}\n`);
        draw();
      },
    });
  } finally {
    clearInterval(timer);
    running.clear();
    draw();
  }
}
