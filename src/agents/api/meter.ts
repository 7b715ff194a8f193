// Watches each reply of a model: counts its tokens, and refuses one that is not whole.
import type { LanguageModelMiddleware } from 'ai';
import * as z from 'zod/mini';
import type { Usage } from '../../core/records.js';
import { grouped } from '../../text/phrases.js';
import type { ApiAgent, Model } from './endpoint.js';
import { excerpt, NoAnswer, LARGER_CONTEXT } from './faults.js';
import { leastTokens } from './least-tokens.js';

type Request = Parameters<Model['doGenerate']>[0];
type Response = Awaited<ReturnType<Model['doGenerate']>>;

/** The SDK passes on the model's name for all but Google. */
const ofGoogle = z.object({ modelVersion: z.string() });

export class Meter {
  /** The model that answered last, as the server names it. */
  model?: string;
  /** Absent while the server has reported no tokens. */
  usage?: Required<Omit<Usage, 'cost_usd'>>;
  readonly caveats = new Set<string>();
  private previous = { messages: 0, tokens: 0 };

  constructor(private readonly agent: ApiAgent) {}

  readonly middleware: LanguageModelMiddleware = {
    specificationVersion: 'v3',
    wrapGenerate: async ({ doGenerate, params }) => {
      const response = await doGenerate();
      this.requireWholeAnswer(response);
      this.requireWholePrompt(params, response.usage.inputTokens.total);
      this.count(response);
      // The SDK would print its warnings among Corrum's own output.
      return { ...response, warnings: [] };
    },
  };

  private count({ response, usage: { inputTokens, outputTokens } }: Response): void {
    this.model = ofGoogle.safeParse(response?.body).data?.modelVersion ?? response?.modelId;
    if (!inputTokens.total && !outputTokens.total) return;
    this.usage = {
      input_tokens: (this.usage?.input_tokens ?? 0) + (inputTokens.total ?? 0),
      output_tokens: (this.usage?.output_tokens ?? 0) + (outputTokens.total ?? 0),
    };
  }

  private requireWholeAnswer({ finishReason, content, response }: Response): void {
    const { unified, raw } = finishReason;
    // A gateway may report a failure beside the part of an answer that it had got.
    const { error } = Object(response?.body) as { error?: unknown };
    if (error)
      throw new NoAnswer(`Its server reported ${excerpt(JSON.stringify(error))}. Try again.`);
    // Some compatible servers give no reason for a normal end, or call it "eos".
    const isNormal = unified === 'other' && /^(eos|$)/.test(raw ?? '');
    const isStop = unified === 'stop' && raw !== 'pause_turn';
    if (isStop || unified === 'tool-calls' || isNormal) return;
    const table = `[agents.${this.agent.name}]`;
    if (unified === 'length') {
      throw new NoAnswer(
        `Its answer was cut at the token limit. Raise max_output_tokens in ${table}, or give the model a larger context.`,
      );
    }
    const text = content.map((part) => (part.type === 'text' ? part.text : '')).join('');
    throw new NoAnswer(
      unified === 'content-filter'
        ? `It refused to answer: ${excerpt(text || (raw ?? ''))}. Reword the plan, or choose another model in ${table}.`
        : `It broke off with ${excerpt(raw ?? unified)}. Try again, or choose another model in ${table}.`,
    );
  }

  /** Ollama drops what is over its context, answers as usual, and reports the tokens that it kept. */
  private requireWholePrompt({ prompt }: Request, tokens: number | undefined): void {
    if (!tokens) {
      this.caveats.add(
        'Its server reported no tokens, so Corrum could not tell whether it read the whole prompt.',
      );
      return;
    }
    const parts = prompt.flatMap(({ content }) =>
      typeof content === 'string' ? [] : [...content],
    );
    const texts = parts.map((part) => {
      const held = part.type === 'tool-result' ? part.output : part;
      return held.type === 'text' ? ('text' in held ? held.text : held.value) : '';
    });
    // A conversation that has grown cannot have fewer tokens than before.
    const before = prompt.length > this.previous.messages ? this.previous.tokens : 0;
    const least = Math.max(leastTokens(texts.join('\n')), before);
    this.previous = { messages: prompt.length, tokens };
    if (tokens >= least) return;
    throw new NoAnswer(
      `The server cut the prompt: it read ${grouped(tokens)} tokens of at least ${grouped(least)}. ${LARGER_CONTEXT}`,
    );
  }
}
