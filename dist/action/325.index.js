export const id = 325;
export const ids = [325];
export const modules = {

/***/ 39325:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  askServer: () => (/* binding */ askServer)
});

// EXTERNAL MODULE: ./node_modules/ai/dist/index.mjs + 1 modules
var dist = __webpack_require__(16558);
// EXTERNAL MODULE: ./node_modules/@ai-sdk/provider-utils/dist/index.mjs
var provider_utils_dist = __webpack_require__(55542);
// EXTERNAL MODULE: ./src/collections.ts
var collections = __webpack_require__(52122);
// EXTERNAL MODULE: ./src/process/environment.ts
var environment = __webpack_require__(69304);
// EXTERNAL MODULE: ./src/agents/code-reader.ts
var code_reader = __webpack_require__(7545);
// EXTERNAL MODULE: ./src/agents/prompt.ts
var agents_prompt = __webpack_require__(70334);
// EXTERNAL MODULE: ./src/agents/reply.ts
var agents_reply = __webpack_require__(72538);
// EXTERNAL MODULE: ./node_modules/@ai-sdk/anthropic/dist/index.mjs
var anthropic_dist = __webpack_require__(57401);
// EXTERNAL MODULE: ./node_modules/@ai-sdk/google/dist/index.mjs
var google_dist = __webpack_require__(91984);
// EXTERNAL MODULE: ./node_modules/@ai-sdk/openai-compatible/dist/index.mjs + 1 modules
var openai_compatible_dist = __webpack_require__(92323);
// EXTERNAL MODULE: ./node_modules/proxy-from-env/index.js
var proxy_from_env = __webpack_require__(98182);
// EXTERNAL MODULE: ./node_modules/undici/index.js
var undici = __webpack_require__(46752);
// EXTERNAL MODULE: ./src/config/defaults.ts
var defaults = __webpack_require__(31954);
;// CONCATENATED MODULE: ./src/agents/api/endpoint.ts
// The way to a model's server: its URL, its key, and the runner's proxy.






function endpointOf(agent) {
    const { base_url: url, key_env: variable } = { ...defaults/* VENDOR_APIS */.n$[agent.api], ...agent };
    const key = process.env[variable]?.trim() ?? '';
    return { agent, url, variable, key, proxy: (0,proxy_from_env/* getProxyForUrl */.T)(url) };
}
/** A server of one's own may need no key, unless the config names one for it. */
function lacksKey({ agent, variable, key }) {
    return key === '' && variable !== '' && (!agent.base_url || agent.key_env !== undefined);
}
/** The agent's own timeout is the only one, since a local model may think for many minutes. */
const LIMITS = { headersTimeout: 0, bodyTimeout: 0, maxResponseSize: 4 * 2 ** 20 };
/** Gives the model to `work`, and closes its connections afterwards. */
async function withModel(endpoint, work) {
    // Most proxies open a tunnel only to an HTTPS port, so plain HTTP is forwarded without one.
    const dispatcher = endpoint.proxy
        ? new undici.ProxyAgent({ uri: endpoint.proxy, proxyTunnel: false, ...LIMITS })
        : new undici.Agent(LIMITS);
    try {
        return await work(modelAt(endpoint, dispatcher));
    }
    finally {
        await dispatcher.destroy();
    }
}
/** The URL and the key are always given, or the SDK would look for its own in the environment. */
function modelAt({ agent, url, key }, dispatcher) {
    // A redirect would take the key to another URL.
    const send = (to, init) => (0,undici.fetch)(to, { ...init, dispatcher, redirect: 'manual' });
    const settings = { baseURL: url, apiKey: key, fetch: send };
    switch (agent.api) {
        case 'anthropic':
            return (0,anthropic_dist/* createAnthropic */.nM)(settings)(agent.model);
        case 'google':
            return (0,google_dist/* createGoogleGenerativeAI */.sw)(settings)(agent.model);
        case 'openai':
            return (0,openai_compatible_dist/* createOpenAICompatible */.jr)({
                ...settings,
                name: 'openai',
                supportsStructuredOutputs: true,
            })(agent.model);
    }
}

// EXTERNAL MODULE: ./node_modules/@ai-sdk/provider/dist/index.mjs
var provider_dist = __webpack_require__(21098);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
// EXTERNAL MODULE: ./src/text/phrases.ts
var phrases = __webpack_require__(16925);
;// CONCATENATED MODULE: ./src/agents/api/faults.ts
// Why a request to a model's server failed, and what to mend.





/** A failure whose message already gives the cause and the cure, and so is shown as it is. */
class NoAnswer extends Error {
}
/**
 * Servers have no common way to say that they lack a feature. Ollama answers 400, OpenRouter 404 and
 * llama.cpp 500, and each names the feature in its own words.
 */
function lacks(feature) {
    return (thrown) => provider_dist/* APICallError */.hL.isInstance(thrown) &&
        [400, 404, 422, 500, 501].includes(thrown.statusCode ?? 0) &&
        feature.test(thrown.responseBody ?? '');
}
const lacksTools = lacks(/\btools?\b|tool_choice|function.?call/i);
const lacksSchemas = lacks(/response.?(format|schema)|json.?(schema|mode)|output_config/i);
function isBusy({ statusCode = 0 }) {
    return statusCode === 429 || statusCode >= 500;
}
const DROPPED = ['ECONNRESET', 'EPIPE', 'ETIMEDOUT', 'UND_ERR_SOCKET'];
/** A connection that is refused does not count, since a wrong URL should be named at once. */
function wasDropped(thrown) {
    if (!(thrown instanceof Error))
        return false;
    return ('code' in thrown && DROPPED.includes(String(thrown.code))) || wasDropped(thrown.cause);
}
const LARGER_CONTEXT = 'Give the model a larger context (in Ollama, OLLAMA_CONTEXT_LENGTH). It must hold the plan, any diff, and the files that the model reads.';
function causeOf(thrown, endpoint) {
    if (thrown instanceof NoAnswer)
        return thrown.message;
    const { agent, url, proxy } = endpoint;
    const table = `[agents.${agent.name}]`;
    if (!provider_dist/* APICallError */.hL.isInstance(thrown)) {
        const said = thrown instanceof Error ? thrown.message : (0,errors/* toCorrumError */.Kr)(thrown).message;
        return `The request to ${url} failed: ${excerpt(said)}. Check api, base_url and the key in ${table}.`;
    }
    if (thrown.statusCode === undefined && !wasDropped(thrown)) {
        const via = proxy && ' through the proxy in HTTPS_PROXY or HTTP_PROXY (NO_PROXY bypasses it)';
        const cure = thrown.message.includes('certificate')
            ? 'If you trust its authority, name that file in NODE_EXTRA_CA_CERTS.'
            : `Check ${proxy && 'the proxy, '}that the server is running, and base_url in ${table}.`;
        return `${url} cannot be reached${via}: ${excerpt(thrown.message)}. ${cure}`;
    }
    return `${whatHappened(thrown, endpoint)} ${cureFor(thrown, endpoint)}`;
}
function whatHappened(error, { url }) {
    if (wasDropped(error))
        return `${url} dropped the connection.`;
    const said = error.data === undefined ? (error.responseBody ?? error.message) : error.message;
    return `${url} answered ${error.statusCode}${said.trim() && `: ${excerpt(said)}`}.`;
}
function cureFor(error, { agent, variable, key }) {
    const { statusCode: status = 0, responseBody: said = '' } = error;
    const table = `[agents.${agent.name}]`;
    if (error.cause instanceof Error &&
        error.cause.cause instanceof undici.errors.ResponseExceededMaxSizeError)
        return `Its reply is over the limit of 4 MiB. Set max_output_tokens in ${table}.`;
    if (wasDropped(error))
        return `Try again, and check the server's log, any proxy, and base_url in ${table}.`;
    if (status < 300)
        return `That is no answer in the form of api = "${agent.api}". Check api and base_url in ${table}.`;
    if (status < 400)
        return `No redirect is followed. Give the final URL as base_url in ${table}.`;
    if (isBusy(error))
        return "Try again later, and check the server's log or the key's quota.";
    // Google answers a wrong key with 400.
    if (status === 401 || status === 403 || /api.?key/i.test(said)) {
        if (key)
            return `Check the key in ${variable}.`;
        return `It needs a key. Set ${variable || `key_env in ${table}`}.`;
    }
    if (status === 413 || /context|too (long|large|many tokens)|token count/i.test(said))
        return LARGER_CONTEXT;
    if (/max_(completion_|output_)?tokens/i.test(said))
        return `Check max_output_tokens in ${table}.`;
    if (/model/i.test(said))
        return `Check the name of the model in ${table}.`;
    return `Check api and base_url in ${table}. The URL usually ends in a version, such as /v1.`;
}
/** Secrets are hidden before the text is cut short, since half of one would not be recognised. */
function excerpt(text) {
    return (0,phrases/* quoted */.TL)((0,environment/* withoutSecrets */.cT)(text).replace(/\s+/g, ' ').trim(), 300);
}

// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js
var schemas = __webpack_require__(94343);
;// CONCATENATED MODULE: ./src/agents/api/least-tokens.ts
/** Tokenizers split text at about these places before they look anything up. */
const PIECE = /[^\s\p{L}\p{M}\p{N}]?[\p{L}\p{M}]{1,16}|\p{N}{1,3}|[^\s\p{L}\p{M}\p{N}]{1,64}/gu;
const CHARACTERS_IN_TOKEN = 5;
/**
 * A count of tokens that no model's own count of the text should be under. It is the lower of two
 * estimates, since Corrum does not have the model's tokenizer and some need few tokens.
 */
function leastTokens(text) {
    const pieces = text.match(PIECE)?.length ?? 0;
    return Math.floor(Math.min(pieces, text.length / CHARACTERS_IN_TOKEN));
}

;// CONCATENATED MODULE: ./src/agents/api/meter.ts




/** The SDK passes on the model's name for all but Google. */
const ofGoogle = schemas/* object */.Ikc({ modelVersion: schemas/* string */.YjP() });
class Meter {
    agent;
    /** The model that answered last, as the server names it. */
    model;
    /** Absent while the server has reported no tokens. */
    usage;
    caveats = new Set();
    previous = { messages: 0, tokens: 0 };
    constructor(agent) {
        this.agent = agent;
    }
    middleware = {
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
    count({ response, usage: { inputTokens, outputTokens } }) {
        this.model = ofGoogle.safeParse(response?.body).data?.modelVersion ?? response?.modelId;
        if (!inputTokens.total && !outputTokens.total)
            return;
        this.usage = {
            input_tokens: (this.usage?.input_tokens ?? 0) + (inputTokens.total ?? 0),
            output_tokens: (this.usage?.output_tokens ?? 0) + (outputTokens.total ?? 0),
        };
    }
    requireWholeAnswer({ finishReason, content, response }) {
        const { unified, raw } = finishReason;
        // A gateway may report a failure beside the part of an answer that it had got.
        const { error } = Object(response?.body);
        if (error)
            throw new NoAnswer(`Its server reported ${excerpt(JSON.stringify(error))}. Try again.`);
        // Some compatible servers give no reason for a normal end, or call it "eos".
        const isNormal = unified === 'other' && /^(eos|$)/.test(raw ?? '');
        const isStop = unified === 'stop' && raw !== 'pause_turn';
        if (isStop || unified === 'tool-calls' || isNormal)
            return;
        const table = `[agents.${this.agent.name}]`;
        if (unified === 'length') {
            throw new NoAnswer(`Its answer was cut at the token limit. Raise max_output_tokens in ${table}, or give the model a larger context.`);
        }
        const text = content.map((part) => (part.type === 'text' ? part.text : '')).join('');
        throw new NoAnswer(unified === 'content-filter'
            ? `It refused to answer: ${excerpt(text || (raw ?? ''))}. Reword the plan, or choose another model in ${table}.`
            : `It broke off with ${excerpt(raw ?? unified)}. Try again, or choose another model in ${table}.`);
    }
    /** Ollama drops what is over its context, answers as usual, and reports the tokens that it kept. */
    requireWholePrompt({ prompt }, tokens) {
        if (!tokens) {
            this.caveats.add('Its server reported no tokens, so Corrum could not tell whether it read the whole prompt.');
            return;
        }
        const parts = prompt.flatMap(({ content }) => typeof content === 'string' ? [] : [...content]);
        const texts = parts.map((part) => {
            const held = part.type === 'tool-result' ? part.output : part;
            return held.type === 'text' ? ('text' in held ? held.text : held.value) : '';
        });
        // A conversation that has grown cannot have fewer tokens than before.
        const before = prompt.length > this.previous.messages ? this.previous.tokens : 0;
        const least = Math.max(leastTokens(texts.join('\n')), before);
        this.previous = { messages: prompt.length, tokens };
        if (tokens >= least)
            return;
        throw new NoAnswer(`The server cut the prompt: it read ${(0,phrases/* grouped */.zD)(tokens)} tokens of at least ${(0,phrases/* grouped */.zD)(least)}. ${LARGER_CONTEXT}`);
    }
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./src/agents/api/retries.ts
// The SDK's own retries ignore a `retry-after` of a minute or more, and know of no deadline.



const MOST_RETRIES = 5;
/** Tries again after a busy server or a dropped connection, within the agent's timeout. */
function retrying(endpoint) {
    const { name, timeout_seconds: seconds } = endpoint.agent;
    const deadline = Date.now() + seconds * 1000;
    return {
        specificationVersion: 'v3',
        async wrapGenerate({ doGenerate, params: { tools, responseFormat, abortSignal: signal } }) {
            for (let retries = 0;; retries++) {
                try {
                    return await doGenerate();
                }
                catch (thrown) {
                    if (!provider_dist/* APICallError */.hL.isInstance(thrown) || retries === MOST_RETRIES)
                        throw thrown;
                    if (!isBusy(thrown) && !wasDropped(thrown))
                        throw thrown;
                    if ((tools && lacksTools(thrown)) ?? (responseFormat && lacksSchemas(thrown)))
                        throw thrown;
                    const wait = askedWait(thrown) ?? 1000 * 2 ** retries;
                    if (Date.now() + wait >= deadline) {
                        throw new NoAnswer(`${whatHappened(thrown, endpoint)} The next try, in ${Math.ceil(wait / 1000)} s, would be past agents.${name}.timeout_seconds. Try again later, or raise that.`);
                    }
                    await (0,promises_.setTimeout)(wait, undefined, { signal });
                }
            }
        },
    };
}
/** In milliseconds. The header holds either seconds or a date. */
function askedWait({ responseHeaders }) {
    const asked = responseHeaders?.['retry-after'] ?? '';
    const wait = /^[\d.]+$/.test(asked) ? Number(asked) * 1000 : Date.parse(asked) - Date.now();
    return Number.isNaN(wait) ? undefined : Math.max(wait, 0);
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var classic_schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/coerce.js
var coerce = __webpack_require__(49567);
;// CONCATENATED MODULE: ./src/agents/api/tools.ts


// Models often give null for what they leave out, and a number in quotes.
const folder = classic_schemas/* string */.YjP()
    .optional()
    .catch(undefined)
    .describe('A folder, from the root. Default: the root.');
function toolsFor(reader) {
    return {
        list: (0,provider_utils_dist/* tool */.z6)({
            description: 'Lists the files and folders in one folder of the repository.',
            inputSchema: classic_schemas/* object */.Ikc({ path: folder }),
            execute: ({ path = '' }) => reader.list(path),
        }),
        read: (0,provider_utils_dist/* tool */.z6)({
            description: 'Reads a file of the repository, with line numbers. A long one comes in parts.',
            inputSchema: classic_schemas/* object */.Ikc({
                path: classic_schemas/* string */.YjP().describe('The file, from the root.'),
                line: coerce/* number */.ai().optional().describe('The first line to read. Default: 1.'),
            }),
            execute: ({ path, line }) => reader.read(path, line),
        }),
        search: (0,provider_utils_dist/* tool */.z6)({
            description: 'Finds the lines in the repository that hold a text. The case of A to Z is ignored.',
            inputSchema: classic_schemas/* object */.Ikc({
                query: classic_schemas/* string */.YjP().describe('Plain text, and not a regular expression.'),
                path: folder,
            }),
            execute: ({ query, path = '' }) => reader.search(query, path),
        }),
    };
}

;// CONCATENATED MODULE: ./src/agents/api/conversation.ts
// Asks a model over HTTP. Many servers cannot hold an answer to a schema while they offer tools, so
// the model first reads and answers freely, and is held to the schema only if that gave no answer.











const MOST_STEPS = 20;
/** Some local servers leave a model's reasoning at the start of its answer. */
const THOUGHTS = /^\s*<think>[^]*?<\/think>/;
/** Reading fewer characters than this can push out only the question's first sentences. */
const LITTLE_TEXT = 500;
/** Anthropic demands a limit, and the SDK's choice for a model that it does not know is too low. */
const ANTHROPIC_OUTPUT_TOKENS = 16_000;
async function askServer(agent, question, signal) {
    const endpoint = endpointOf(agent);
    if (lacksKey(endpoint)) {
        const cause = `It has no key: ${endpoint.variable} is not set. Set it, or name another variable as key_env in [agents.${agent.name}].`;
        return { answered: false, cause };
    }
    const timeout = AbortSignal.timeout(agent.timeout_seconds * 1000);
    const meter = new Meter(agent);
    const usualLimit = agent.api === 'anthropic' ? ANTHROPIC_OUTPUT_TOKENS : undefined;
    try {
        return await withModel(endpoint, (model) => converse(agent, question, meter, {
            model: (0,dist/* wrapLanguageModel */.ae)({ model, middleware: [meter.middleware, retrying(endpoint)] }),
            abortSignal: AbortSignal.any([signal, timeout]),
            maxOutputTokens: agent.max_output_tokens ?? usualLimit,
            maxRetries: 0,
        }));
    }
    catch (thrown) {
        if (signal.aborted)
            return { answered: false, cause: agents_reply/* CANCELLED */.gD };
        const cause = timeout.aborted ? (0,agents_reply/* overdue */.TU)(agent) : causeOf(thrown, endpoint);
        return { answered: false, cause: (0,environment/* withoutSecrets */.cT)(cause) };
    }
}
async function converse(agent, question, meter, settings) {
    const reader = new code_reader/* CodeReader */.t(question.code);
    const draft = await readAndAnswer(question, reader, settings);
    let text = draft ?? '';
    const first = (0,agents_reply/* jsonReply */.DB)(text);
    const isInForm = first.answered && question.isAnswer(first.value);
    const objection = question.objectionIn?.(text);
    if (!isInForm || (!objection && mayHaveLostQuestion(agent, reader)))
        text = await answerInForm(question, reader, text, settings);
    const standing = question.objectionIn?.(text);
    if (objection && standing !== objection && standing !== 'finding') {
        const said = excerpt(draft ?? '');
        throw new NoAnswer(`It objected, but not in the form of a vote: ${said}. Answer that, and ask again.`);
    }
    const filesRead = [...reader.filesRead];
    const caveats = [
        ...(filesRead.length > 0
            ? []
            : [draft === undefined ? 'No code was read: its server has no tools.' : 'It read no file.']),
        ...(draft && !isInForm ? [`It was asked again, having first said ${excerpt(draft)}.`] : []),
        ...meter.caveats,
    ];
    const reply = (0,agents_reply/* jsonReply */.DB)(text, { model: meter.model, usage: meter.usage, filesRead, caveats });
    if (reply.answered)
        return reply;
    // The cause quotes the start of the text, and half of a secret would not be recognised.
    const shown = (0,agents_reply/* jsonReply */.DB)((0,environment/* withoutSecrets */.cT)(text));
    const cause = shown.answered ? 'Its answer could not be read.' : shown.cause;
    return { answered: false, cause: `${cause} Choose a model that can answer in JSON.` };
}
/**
 * A vendor's server refuses a conversation that is too long. Others drop its start, which is the
 * question, and once much has been read the count of tokens is too rough to show that.
 */
function mayHaveLostQuestion({ base_url: url }, { results }) {
    return url !== undefined && (0,collections/* sum */.cz)(results.map(({ text }) => text.length)) > LITTLE_TEXT;
}
/** Gives the model's last words, or undefined if the server has no tools. */
async function readAndAnswer({ prompt }, reader, settings) {
    try {
        const { text, toolCalls } = await (0,dist/* generateText */.Df)({
            ...settings,
            prompt,
            tools: toolsFor(reader),
            stopWhen: [(0,dist/* stepCountIs */.wS)(MOST_STEPS), () => reader.isUsedUp],
        });
        // What it says while it still asks for more is not its answer.
        return toolCalls.length > 0 ? '' : text.replace(THOUGHTS, '');
    }
    catch (thrown) {
        if (lacksTools(thrown))
            return undefined;
        throw thrown;
    }
}
/**
 * It starts afresh, since some servers refuse a history of tool calls in a request with no tools.
 * The question goes last, where a server that drops the start of a prompt keeps it.
 */
async function answerInForm(question, reader, draft, settings) {
    const notes = [...reader.results, ...(draft ? [{ title: 'Your draft', text: draft }] : [])];
    const recap = (0,agents_prompt/* composePrompt */.lm)('This is your work so far.', notes, 'Here is the question again.');
    const order = 'You have no tools now. Answer with the one JSON object, and nothing else.';
    const prompt = [...(notes.length > 0 ? [recap] : []), question.prompt, order].join('\n');
    const request = { ...settings, prompt };
    try {
        const output = dist/* Output */.k7.object({ schema: (0,provider_utils_dist/* jsonSchema */.Og)(question.schema) });
        return (await (0,dist/* generateText */.Df)({ ...request, output })).text;
    }
    catch (thrown) {
        if (dist/* NoObjectGeneratedError */.gt.isInstance(thrown))
            return thrown.text ?? '';
        if (lacksSchemas(thrown))
            return (await (0,dist/* generateText */.Df)(request)).text;
        throw thrown;
    }
}


/***/ })

};
