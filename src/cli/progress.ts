import type { Progress } from '../checks/result.js';
import { stepLine } from '../render/terminal/checks.js';
import { paletteFor } from './output.js';

const FRAMES = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const FRAME_MS = 100;
const CLEAR_LINE = '\r\u001b[K';

/** On a terminal, the last line of standard error shows what is running, and for how long. */
class Spinner {
  private readonly isLive = process.stderr.isTTY && process.env.TERM !== 'dumb';
  private readonly running = new Map<string, number>();
  private timer?: NodeJS.Timeout;

  start(name: string): void {
    this.running.set(name, Date.now());
    this.draw();
  }

  /** False if it was not running. */
  stop(name: string): boolean {
    const wasRunning = this.running.delete(name);
    this.draw();
    return wasRunning;
  }

  stopAll(): void {
    this.running.clear();
    this.draw();
  }

  /** Writes a line that stays. */
  say(line: string): void {
    process.stderr.write(`${this.isLive ? CLEAR_LINE : ''}${line}\n`);
    this.draw();
  }

  private draw(): void {
    if (!this.isLive) return;
    const { stderr } = process;
    const now = Date.now();
    const names = [...this.running].map(
      ([name, since]) => `${name} ${Math.floor((now - since) / 1000)}s`,
    );
    const frame = FRAMES.charAt(Math.floor(now / FRAME_MS) % FRAMES.length);
    // A line that wrapped could not be cleared.
    const line =
      names.length > 0 ? `${frame} ${names.join(', ')}`.slice(0, (stderr.columns || 80) - 1) : '';
    stderr.write(CLEAR_LINE + line);
    clearTimeout(this.timer);
    // With nothing running the line is left alone, since a question may stand on it.
    if (names.length > 0) this.timer = setTimeout(this.draw.bind(this), FRAME_MS);
  }
}

const spinner = new Spinner();

/** Shows the checks on standard error as they end. */
export async function withProgress<T>(work: (progress: Progress) => Promise<T>): Promise<T> {
  const paint = paletteFor(process.stderr);
  try {
    return await work({
      started(name) {
        spinner.start(name);
      },
      finished(report) {
        if (spinner.stop(report.name)) spinner.say(stepLine(report, paint));
      },
    });
  } finally {
    spinner.stopAll();
  }
}

export async function whileAsking<T>(agent: string, work: () => Promise<T>): Promise<T> {
  spinner.say(`Asking ${agent}…`);
  spinner.start(agent);
  try {
    return await work();
  } finally {
    spinner.stop(agent);
  }
}
