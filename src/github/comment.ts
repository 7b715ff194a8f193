import * as z from 'zod/mini';
import type { Client } from './client.js';
import { account, shaped } from './shape.js';

const MARKER = '<!-- corrum:gate -->';
/** Right after the marker, where no text of a pull request can stand. */
const MARK = /^<!-- corrum:gate -->(\r?\n<!-- corrum:state (\w{1,20}) -->)?/;
const MARK_ROOM = 50;
const PAGE = 100;
const needs = 'pull-requests: write';

/** GitHub takes 65,536 characters, and a text has no more characters than bytes. */
export const COMMENT_BYTES = 65_536 - MARKER.length - MARK_ROOM - 1;

const commentSchema = z.object({ id: z.number(), body: z.nullish(z.string()), user: account });
export type Comment = z.output<typeof commentSchema>;

/** Makes Corrum's one comment say `markdown`, and writes nothing if it does already. */
export async function keepComment(
  client: Client,
  number: number,
  markdown: string,
  { create }: { create: boolean },
): Promise<Comment | undefined> {
  const [ours, ...twins] = await ownComments(client, number, MARKER);
  const body = `${MARKER}${MARK.exec(ours?.body ?? '')?.[1] ?? ''}\n${markdown}`.trimEnd();
  if (ours && ours.body !== body) await edit(client, ours, body);
  // Two runs that start together each find no comment and post one.
  for (const twin of twins) await remove(client, twin);
  if (ours) return { ...ours, body };
  return create ? post(client, number, body) : undefined;
}

/** The word that `remember` hid in the comment. */
export function remembered({ body }: Comment): string | undefined {
  return MARK.exec(body ?? '')?.[2];
}

export function remember(client: Client, comment: Comment, word: string): Promise<void> {
  const marked = `${MARKER}\n<!-- corrum:state ${word} -->`;
  return edit(client, comment, (comment.body ?? '').replace(MARK, marked));
}

/**
 * True for one caller only, even among runs at the same moment. An edit cannot be made conditional,
 * so each posts a comment, and the one whose comment came first has it.
 */
export async function claim(
  client: Client,
  number: number,
  { name, markdown }: { name: string; markdown: string },
): Promise<boolean> {
  const marker = `<!-- corrum:${name} -->`;
  if ((await ownComments(client, number, marker)).length > 0) return false;
  const mine = await post(client, number, `${marker}\n${markdown}`);
  const [first = mine] = await ownComments(client, number, marker);
  if (first.id !== mine.id) await remove(client, mine);
  return first.id === mine.id;
}

async function post(client: Client, number: number, body: string): Promise<Comment> {
  const route = 'POST /repos/{owner}/{repo}/issues/{issue_number}/comments';
  const reply = await client.call({ route, parameters: { issue_number: number, body }, needs });
  return shaped(commentSchema, reply, 'The new comment');
}

async function edit(client: Client, { id }: Comment, body: string): Promise<void> {
  const route = 'PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}';
  await client.call({ route, parameters: { comment_id: id, body }, needs });
}

async function remove(client: Client, { id }: Comment): Promise<void> {
  const route = 'DELETE /repos/{owner}/{repo}/issues/comments/{comment_id}';
  await client.call({ route, parameters: { comment_id: id }, needs, mayBeGone: true });
}

/** Anyone can paste the marker, another app too, so the author must be the token's own account. */
async function ownComments(client: Client, number: number, marker: string): Promise<Comment[]> {
  const route = 'GET /repos/{owner}/{repo}/issues/{issue_number}/comments';
  const own: Comment[] = [];
  let login: string | undefined;
  for (let page = 1; ; page++) {
    const parameters = { issue_number: number, per_page: PAGE, page };
    const reply = await client.call({ route, parameters, needs });
    const comments = shaped(z.array(commentSchema), reply, 'The list of comments');
    const marked = comments.filter(({ body }) => body?.startsWith(marker));
    if (marked.length > 0) login ??= await client.login();
    own.push(...marked.filter(({ user }) => user?.login === login));
    // A twin comes right after the first, so the rest of a long thread need not be read.
    const settled = own.length > 0 && own.at(-1) !== comments.at(-1);
    if (settled || comments.length < PAGE) return own;
  }
}
