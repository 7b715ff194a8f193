// What `corrum doctor` says about one part of an installation.

type Topic =
  | 'versions'
  | 'config'
  | 'records'
  | 'workflows'
  | 'reviewers'
  | 'signing'
  | 'hooks'
  | 'required_check'
  | 'owners'
  | 'labels'
  | 'secrets';

export interface DoctorFinding {
  topic: Topic;
  /** Only a `fault` fails the run. What is `unseen` may be right or wrong. */
  status: 'ok' | 'warning' | 'fault' | 'unseen';
  message: string;
  /** What to do about it. For what is unseen, how to find out. */
  cure: string | null;
  command: string | null;
  file: string | null;
  line: number | null;
}

export type Details = Partial<Pick<DoctorFinding, 'command' | 'file' | 'line'>>;

type Flaw = (message: string, cure: string, details?: Details) => DoctorFinding;

/** Gives a function for each status. Only `ok` can be called without a cure. */
export function findingsOn(
  topic: Topic,
): Record<'warning' | 'fault' | 'unseen', Flaw> & { ok: (message: string) => DoctorFinding } {
  const finding = (
    status: DoctorFinding['status'],
    message: string,
    cure: string | null,
    { command = null, file = null, line = null }: Details = {},
  ): DoctorFinding => ({ topic, status, message, cure, command, file, line });
  return {
    ok: (message) => finding('ok', message, null),
    warning: (...words) => finding('warning', ...words),
    fault: (...words) => finding('fault', ...words),
    unseen: (...words) => finding('unseen', ...words),
  };
}

/** The flaws, or else the finding that all is well. */
export function unlessFlawed(flaws: DoctorFinding[], sound: DoctorFinding): DoctorFinding[] {
  return flaws.length > 0 ? flaws : [sound];
}

/** An error or a warning that was met while reading. Its message has its own cure. */
export interface Trouble {
  message: string;
  file?: string;
  line?: number;
}
