import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { CLI, ENVIRONMENT } from './repository.js';

const open = [];
afterEach(() => Promise.all(open.splice(0).map((client) => client.close())));

/** The SDK's own client, talking to the real bundle in `repo` until the test ends. */
export async function connect(repo, { cwd = '.', ...options } = {}) {
  const client = new Client({ name: 'test', version: '1' }, options);
  open.push(client);
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args: [CLI, 'mcp'],
      cwd: repo.path(cwd),
      env: ENVIRONMENT,
    }),
  );
  const call = async (name, given, fails) => {
    const { content, isError = false } = await client.callTool({ name, arguments: given });
    if (isError !== fails) throw new Error(`${name} answered: ${content[0].text}`);
    return content[0].text;
  };
  return {
    client,
    text: (name, given = {}) => call(name, given, false),
    json: async (name, given = {}) => JSON.parse(await call(name, given, false)),
    /** The message of a call that must fail. */
    error: (name, given = {}) => call(name, given, true),
  };
}
