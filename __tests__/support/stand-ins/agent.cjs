// Plays claude, codex, gemini or a `command` agent. See ../agents.ts.
const fs = require('node:fs');
const { dirname, join } = require('node:path');

const [folder, name, ...args] = process.argv.slice(2);
const lines = (...events) => events.map((event) => JSON.stringify(event)).join('\n');

const FORMATS = {
  claude: {
    answer: (text, value) =>
      lines({
        type: 'result',
        subtype: 'success',
        is_error: false,
        result: text,
        structured_output: value,
        total_cost_usd: 0.25,
        modelUsage: { 'claude-stand-in': { inputTokens: 1200, outputTokens: 80 } },
      }),
    error: (result) => lines({ type: 'result', subtype: 'success', is_error: true, result }),
  },
  codex: {
    answer: (text) =>
      lines(
        { type: 'turn.started' },
        { type: 'item.completed', item: { type: 'agent_message', text } },
        { type: 'turn.completed', usage: { input_tokens: 1200, output_tokens: 80 } },
      ),
    error: (message) =>
      lines({ type: 'turn.started' }, { type: 'turn.failed', error: { message } }),
  },
  gemini: {
    answer: (response) =>
      lines({
        response,
        stats: { models: { 'gemini-stand-in': { tokens: { prompt: 1200, candidates: 80 } } } },
      }),
    error: (message) => lines({ error: { type: 'Error', message } }),
  },
};
const format = FORMATS[name] ?? { answer: (text) => text, error: (error) => lines({ error }) };

const input = fs.readFileSync(0, 'utf8');
const log = join(folder, `${name}.calls`);
const earlier = fs.existsSync(log) ? fs.readFileSync(log, 'utf8').split('\n').length - 1 : 0;
const { env, pid } = process;
const call = { cwd: process.cwd(), files: fs.readdirSync('.'), env, args, input, pid };
fs.appendFileSync(log, `${JSON.stringify(call)}\n`);

const { from, steps } = JSON.parse(fs.readFileSync(join(folder, `${name}.json`), 'utf8'));
const step = steps[Math.min(earlier - from, steps.length - 1)];

function output() {
  if (step.stdout !== undefined) return step.stdout;
  if (step.error) return format.error(step.error);
  if (step.echo) return format.answer(input);
  if (step.answer) return format.answer(JSON.stringify(step.answer), step.answer);
  return format.answer(step.text ?? 'Done.');
}

for (const [file, text] of Object.entries(step.write ?? {})) {
  fs.mkdirSync(dirname(file), { recursive: true });
  fs.writeFileSync(file, text);
}
setTimeout(() => {
  process.stderr.write(step.stderr ?? '');
  process.stdout.write(output());
  process.exitCode = step.exit ?? 0;
}, step.wait ?? 0);
