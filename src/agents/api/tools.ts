import { tool, type ToolSet } from 'ai';
import * as z from 'zod';
import type { CodeReader } from '../code-reader.js';

// Models often give null for what they leave out, and a number in quotes.
const folder = z
  .string()
  .optional()
  .catch(undefined)
  .describe('A folder, from the root. Default: the root.');

export function toolsFor(reader: CodeReader): ToolSet {
  return {
    list: tool({
      description: 'Lists the files and folders in one folder of the repository.',
      inputSchema: z.object({ path: folder }),
      execute: ({ path = '' }) => reader.list(path),
    }),
    read: tool({
      description: 'Reads a file of the repository, with line numbers. A long one comes in parts.',
      inputSchema: z.object({
        path: z.string().describe('The file, from the root.'),
        line: z.coerce.number().optional().describe('The first line to read. Default: 1.'),
      }),
      execute: ({ path, line }) => reader.read(path, line),
    }),
    search: tool({
      description:
        'Finds the lines in the repository that hold a text. The case of A to Z is ignored.',
      inputSchema: z.object({
        query: z.string().describe('Plain text, and not a regular expression.'),
        path: folder,
      }),
      execute: ({ query, path = '' }) => reader.search(query, path),
    }),
  };
}
