// Asks a model over HTTP. Many servers cannot hold an answer to a schema while they offer tools, so
// the model first reads and answers freely, and is held to the schema only if that gave no answer.
import {
  generateText,
  jsonSchema,
  NoObjectGeneratedError,
  Output,
  stepCountIs,
  wrapLanguageModel,
} from 'ai';
import { sum } from '../../collections.js';
import { withoutSecrets } from '../../process/environment.js';
import type { Question, Reply } from '../agent.js';
import { CodeReader } from '../code-reader.js';
import { composePrompt } from '../prompt.js';
import { CANCELLED, jsonReply, overdue } from '../reply.js';
import { endpointOf, lacksKey, withModel, type ApiAgent, type Model } from './endpoint.js';
import { causeOf, excerpt, lacksSchemas, lacksTools, NoAnswer } from './faults.js';
import { Meter } from './meter.js';
import { retrying } from './retries.js';
import { toolsFor } from './tools.js';

const MOST_STEPS = 20;

/** Some local servers leave a model's reasoning at the start of its answer. */
const THOUGHTS = /^\s*<think>[^]*?<\/think>/;

/** Reading fewer characters than this can push out only the question's first sentences. */
const LITTLE_TEXT = 500;

/** Anthropic demands a limit, and the SDK's choice for a model that it does not know is too low. */
const ANTHROPIC_OUTPUT_TOKENS = 16_000;

interface Settings {
  model: Model;
  abortSignal: AbortSignal;
  maxOutputTokens?: number;
  maxRetries: 0;
}

export async function askServer(
  agent: ApiAgent,
  question: Question,
  signal: AbortSignal,
): Promise<Reply> {
  const endpoint = endpointOf(agent);
  if (lacksKey(endpoint)) {
    const cause = `It has no key: ${endpoint.variable} is not set. Set it, or name another variable as key_env in [agents.${agent.name}].`;
    return { answered: false, cause };
  }
  const timeout = AbortSignal.timeout(agent.timeout_seconds * 1000);
  const meter = new Meter(agent);
  const usualLimit = agent.api === 'anthropic' ? ANTHROPIC_OUTPUT_TOKENS : undefined;
  try {
    return await withModel(endpoint, (model) =>
      converse(agent, question, meter, {
        model: wrapLanguageModel({ model, middleware: [meter.middleware, retrying(endpoint)] }),
        abortSignal: AbortSignal.any([signal, timeout]),
        maxOutputTokens: agent.max_output_tokens ?? usualLimit,
        maxRetries: 0,
      }),
    );
  } catch (thrown) {
    if (signal.aborted) return { answered: false, cause: CANCELLED };
    const cause = timeout.aborted ? overdue(agent) : causeOf(thrown, endpoint);
    return { answered: false, cause: withoutSecrets(cause) };
  }
}

async function converse(
  agent: ApiAgent,
  question: Question,
  meter: Meter,
  settings: Settings,
): Promise<Reply> {
  const reader = new CodeReader(question.code);
  const draft = await readAndAnswer(question, reader, settings);
  let text = draft ?? '';
  const first = jsonReply(text);
  const isInForm = first.answered && question.isAnswer(first.value);
  const objection = question.objectionIn?.(text);
  if (!isInForm || (!objection && mayHaveLostQuestion(agent, reader)))
    text = await answerInForm(question, reader, text, settings);
  const standing = question.objectionIn?.(text);
  if (objection && standing !== objection && standing !== 'finding') {
    const said = excerpt(draft ?? '');
    throw new NoAnswer(
      `It objected, but not in the form of a vote: ${said}. Answer that, and ask again.`,
    );
  }

  const filesRead = [...reader.filesRead];
  const caveats = [
    ...(filesRead.length > 0
      ? []
      : [draft === undefined ? 'No code was read: its server has no tools.' : 'It read no file.']),
    ...(draft && !isInForm ? [`It was asked again, having first said ${excerpt(draft)}.`] : []),
    ...meter.caveats,
  ];
  const reply = jsonReply(text, { model: meter.model, usage: meter.usage, filesRead, caveats });
  if (reply.answered) return reply;
  // The cause quotes the start of the text, and half of a secret would not be recognised.
  const shown = jsonReply(withoutSecrets(text));
  const cause = shown.answered ? 'Its answer could not be read.' : shown.cause;
  return { answered: false, cause: `${cause} Choose a model that can answer in JSON.` };
}

/**
 * A vendor's server refuses a conversation that is too long. Others drop its start, which is the
 * question, and once much has been read the count of tokens is too rough to show that.
 */
function mayHaveLostQuestion({ base_url: url }: ApiAgent, { results }: CodeReader): boolean {
  return url !== undefined && sum(results.map(({ text }) => text.length)) > LITTLE_TEXT;
}

/** Gives the model's last words, or undefined if the server has no tools. */
async function readAndAnswer(
  { prompt }: Question,
  reader: CodeReader,
  settings: Settings,
): Promise<string | undefined> {
  try {
    const { text, toolCalls } = await generateText({
      ...settings,
      prompt,
      tools: toolsFor(reader),
      stopWhen: [stepCountIs(MOST_STEPS), () => reader.isUsedUp],
    });
    // What it says while it still asks for more is not its answer.
    return toolCalls.length > 0 ? '' : text.replace(THOUGHTS, '');
  } catch (thrown) {
    if (lacksTools(thrown)) return undefined;
    throw thrown;
  }
}

/**
 * It starts afresh, since some servers refuse a history of tool calls in a request with no tools.
 * The question goes last, where a server that drops the start of a prompt keeps it.
 */
async function answerInForm(
  question: Question,
  reader: CodeReader,
  draft: string,
  settings: Settings,
): Promise<string> {
  const notes = [...reader.results, ...(draft ? [{ title: 'Your draft', text: draft }] : [])];
  const recap = composePrompt('This is your work so far.', notes, 'Here is the question again.');
  const order = 'You have no tools now. Answer with the one JSON object, and nothing else.';
  const prompt = [...(notes.length > 0 ? [recap] : []), question.prompt, order].join('\n');
  const request = { ...settings, prompt };
  try {
    const output = Output.object({ schema: jsonSchema(question.schema) });
    return (await generateText({ ...request, output })).text;
  } catch (thrown) {
    if (NoObjectGeneratedError.isInstance(thrown)) return thrown.text ?? '';
    if (lacksSchemas(thrown)) return (await generateText(request)).text;
    throw thrown;
  }
}
