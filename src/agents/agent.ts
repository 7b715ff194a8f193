import type { Config } from '../config/schema.js';

export type Agent = Config['agents'][string] & { name: string };

/** One question to an agent that can only read what it is sent. */
export interface Question {
  /** Goes to its standard input. */
  prompt: string;
  /** A JSON Schema (draft-07; every property required, no others allowed) for the answer. */
  schema: object;
}

export interface Usage {
  input_tokens?: number;
  output_tokens?: number;
  cost_usd?: number;
}

export type Reply =
  /** `value` is parsed JSON, which the caller has yet to check against the schema. */
  | { answered: true; value: unknown; model?: string; usage?: Usage }
  /** `cause` is a sentence or two: what went wrong, and how to mend it. It holds no secret. */
  | { answered: false; cause: string };

/** How to call one kind of program. */
export interface Adapter {
  /** The variables that hold its own credentials and settings, which no other agent gets. */
  variables: RegExp;
  /** `folder` is empty, outside the repository, and where the program starts. */
  call(agent: Agent, question: Question, folder: string): Call;
}

export interface Call {
  command: string[];
  env?: NodeJS.ProcessEnv;
  /** Reads what it printed. It is called whatever the exit code, which need not tell of an error. */
  read(stdout: string): Reply;
}
