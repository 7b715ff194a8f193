import type { Config } from '../config/schema.js';
import type { Usage } from '../core/records.js';
import type { Code } from './code-reader.js';

export type Agent = Config['agents'][string] & { name: string };

/** One question to an agent that can change nothing. */
export interface Question {
  prompt: string;
  /** A JSON Schema (draft-07; every property required, no others allowed) for the answer. */
  schema: object;
  /** Whether a value is the answer that was asked for. A model behind an API gets a second try. */
  isAnswer: (value: unknown) => boolean;
  /** How a text objects, in whatever form it is. A second try may not take that back. */
  objectionIn?: (text: string) => Objection | undefined;
  /** What an agent with an `api` may read. A program reads only the prompt. */
  code: Code;
}

/** An answer objects by a finding that blocks, or else only by its vote. */
export type Objection = 'finding' | 'vote';

/** How an agent came to its answer. */
export interface Effort {
  model?: string;
  usage?: Usage;
  /** The files that it read with its tools. Absent for an agent that is never given any. */
  filesRead?: string[];
  /** The limits of the answer, in sentences, such as that no file was read. */
  caveats?: string[];
}

export type Reply =
  /** `value` is parsed JSON, which the caller has yet to check against the schema. */
  | ({ answered: true; value: unknown } & Effort)
  /** `cause` is a sentence or two: what went wrong, and how to mend it. It holds no secret. */
  | { answered: false; cause: string };

/** What one run of a program has to work with. */
export interface Launch {
  agent: Agent;
  /** The variables that it will get. */
  env: NodeJS.ProcessEnv;
  /** An empty folder for the program's settings and home. It is not the working directory. */
  scratch: string;
}

/** How to call one kind of program. */
export interface Adapter {
  /** The variables that hold its own credentials and settings, which no other agent gets. */
  variables: RegExp;
  /** The cause of a failure, for a program that reports it on standard error in a form of its own. */
  causeIn?(log: string): string | undefined;
  /** A call with no tools, which starts in an empty folder. */
  ask(launch: Launch, question: Question): Call;
  /** A call that starts in the checkout and may edit its files. Its reply has no value. */
  edit(launch: Launch, prompt: string): Call;
}

export interface Call {
  command: string[];
  env?: NodeJS.ProcessEnv;
  input: string;
  /** Reads its output. This is called for any exit code, since some errors exit with 0. */
  read(stdout: string): Reply;
}
