// The vendors make the types of their own SDKs from their API descriptions. The compiler holds to
// those types each request that Corrum sends, and each reply of the servers that the tests use.
import { join } from 'node:path';
import ts from 'typescript';
import { calls, LIMITS, reviewedOver, votes } from '../support/api-servers.js';
import { PROJECT } from '../support/repository.js';

const TYPES = {
  openai: `
    import type { OpenAI } from 'openai';
    type Sent = OpenAI.ChatCompletionCreateParamsNonStreaming;
    type Reply = OpenAI.ChatCompletion;`,
  // A reply is held to the fields that it has, since the description adds fields that are always null.
  anthropic: `
    import type { Anthropic } from '@anthropic-ai/sdk';
    type Some<T> = T extends object ? { [K in keyof T]?: Some<T[K]> } : T;
    type Sent = Anthropic.MessageCreateParamsNonStreaming;
    type Reply = Some<Anthropic.Message>;`,
  // On the wire an enum is its name, which Google reads in either case.
  google: `
    import type * as G from '@google/genai';
    type Wire<T> = T extends string ? \`\${T}\` | Lowercase<\`\${T}\`> : T extends object ? { [K in keyof T]: Wire<T[K]> } : T;
    type Sent = Wire<{ contents: G.Content[]; tools?: G.Tool[]; toolConfig?: G.ToolConfig; generationConfig?: G.GenerationConfig }>;
    type Reply = Wire<Pick<G.GenerateContentResponse, 'candidates' | 'usageMetadata' | 'modelVersion'>>;`,
};

function faultsIn(source) {
  const file = join(PROJECT, 'exchanges.ts');
  const options = { strict: true, skipLibCheck: true, types: [], module: ts.ModuleKind.NodeNext };
  const host = ts.createCompilerHost(options);
  host.readFile = (name) => (name === file ? source : ts.sys.readFile(name));
  const program = ts.createProgram([file], options, host);
  return program
    .getSemanticDiagnostics(program.getSourceFile(file))
    .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'));
}

test.each(Object.keys(TYPES))(
  'the exchanges with %s are in the form that it describes',
  async (api) => {
    const { text } = votes('APPROVE');
    const ends = ['cut', 'refusal'].map((end) => ({ text, end }));
    const steps = [...ends, calls(['read', { path: LIMITS }]), { text: 'Fine.' }, { text }];
    const { requests, review } = await reviewedOver(api, steps, {
      agent: 'max_output_tokens = 900',
    });
    for (const status of [2, 2, 0]) expect((await review()).status).toBe(status);

    const lines = requests.map(
      ({ sent, reply }) => `(${sent}) satisfies Sent; (${JSON.stringify(reply)}) satisfies Reply;`,
    );
    const misspelt = `(${requests[0].sent.replace('"tools":', '"tols":')}) satisfies Sent;`;
    expect(faultsIn([TYPES[api], ...lines, misspelt].join('\n'))).toEqual([
      expect.stringContaining('tols'),
    ]);
  },
);
