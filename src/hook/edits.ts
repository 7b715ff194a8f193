// What the agents' editing tools are given, as the files and texts that they write.
import type { FileEdit } from '../commands/hook.js';
import { malformed, type Payload } from './payload.js';

/** A tool that writes one file, whole or in parts. The agents differ only in the keys. */
export function fileEdit(payload: Payload): FileEdit[] {
  const input = payload.part('tool_input');
  const path = input.required('file_path', 'path', 'notebook_path', 'target_file');
  const whole = input.optional('content', 'contents');
  if (whole !== undefined) {
    const old = payload.part('tool_response').optional('originalFile') ?? '';
    return [{ path, replacements: [{ old, text: whole }] }];
  }
  const replacements = [input, ...input.parts('edits')].map((part) => ({
    old: part.optional('old_string') ?? '',
    text: part.optional('new_string') ?? '',
    everywhere: part.has('replace_all') || part.has('allow_multiple'),
  }));
  return [{ path, replacements }];
}

const FILE_HEADER = /^\s*\*\*\* (Add File|Update File|Delete File|Move to): *(.*?)\s*$/;

/** Codex's patch names several files, and a move writes two. */
export function patchEdits(payload: Payload): FileEdit[] {
  const edits: FileEdit[] = [];
  const patch = payload.part('tool_input').required('command', 'input');
  for (const line of patch.trimEnd().split(/\r?\n/)) {
    const path = FILE_HEADER.exec(line)?.[2];
    if (path) edits.push({ path, replacements: [] });
    const replacements = edits.at(-1)?.replacements;
    if (path ?? line.startsWith('@@')) replacements?.push({ old: '', text: '' });
    else if (!line.startsWith('***')) {
      const hunk = replacements?.at(-1);
      if (hunk && !line.startsWith('+')) hunk.old += `${line.slice(1)}\n`;
      if (hunk && !line.startsWith('-')) hunk.text += `${line.slice(1)}\n`;
    }
  }
  if (edits.length === 0) throw malformed('holds a patch that names no file');
  return edits;
}
