import { quoted } from '../text/phrases.js';

/** A request that failed. It has no status when no answer came. */
interface Fault {
  status?: number;
  message: string;
  headers: Partial<Record<string, string>>;
}

interface RequestError {
  message?: string;
  response?: Partial<Pick<Fault, 'status' | 'headers'>>;
}

export function faultOf(thrown: unknown): Fault {
  const { message = 'no cause given', response } = Object(thrown) as RequestError;
  return { status: response?.status, message, headers: response?.headers ?? {} };
}

/** Milliseconds to wait before another attempt; infinite when none can succeed. */
export function pauseAfter(fault: Fault, attempt: number, repeatable: boolean): number {
  if (isRateLimit(fault)) return secondsAskedFor(fault) * 1000;
  const mayPass = fault.status === undefined || fault.status >= 500;
  return mayPass && repeatable ? attempt * 400 : Infinity;
}

export function explain(fault: Fault, needs: string, tokenSource: string): string {
  const { status } = fault;
  const said = quoted(fault.message, 200);
  if (status === undefined) return `GitHub's API could not be reached: ${said}.`;
  if (isRateLimit(fault)) return "The token is over GitHub's rate limit. Run the job again later.";
  if (status === 401) return `GitHub does not accept ${tokenSource}. It may have expired.`;
  if (status === 403) {
    return `GitHub answered 403, ${said}. The job needs "${needs}" under "permissions". Forks and Dependabot get a read-only token whatever the workflow says.`;
  }
  // GitHub hides a private repository from a token that may not read it.
  if (status === 404) return `GitHub answered 404: it does not exist, or the job lacks "${needs}".`;
  return `GitHub answered ${status}, ${said}.`;
}

/** A 403 is either a rate limit or a missing permission. */
function isRateLimit({ status, headers, message }: Fault): boolean {
  if (status !== 403) return status === 429;
  const spent = headers['x-ratelimit-remaining'] === '0';
  return spent || 'retry-after' in headers || /rate limit/i.test(message);
}

function secondsAskedFor({ headers }: Fault): number {
  const after = Number(headers['retry-after']);
  if (after >= 0) return after;
  const reset = Number(headers['x-ratelimit-reset']) - Date.now() / 1000;
  const spent = headers['x-ratelimit-remaining'] === '0' && !Number.isNaN(reset);
  // GitHub asks for a minute when it names no time.
  return spent ? Math.max(reset, 1) : 60;
}
