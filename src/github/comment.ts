import * as z from 'zod/mini';
import type { Client } from './client.js';
import { account, shaped } from './shape.js';

const MARKER = '<!-- corrum:gate -->';
const PAGE = 100;
const needs = 'pull-requests: write';

/** GitHub takes 65,536 characters, and a text has no more characters than bytes. */
export const COMMENT_BYTES = 65_536 - MARKER.length - 1;

const commentSchema = z.object({ id: z.number(), body: z.nullish(z.string()), user: account });
type Comment = z.output<typeof commentSchema>;

/** Makes Corrum's one comment say `markdown`, and writes nothing if it does already. */
export async function keepComment(
  client: Client,
  number: number,
  markdown: string,
  { create }: { create: boolean },
): Promise<void> {
  const body = `${MARKER}\n${markdown}`.trimEnd();
  const [ours, ...twins] = await ownComments(client, number);
  if (!ours && create) {
    const route = 'POST /repos/{owner}/{repo}/issues/{issue_number}/comments';
    await client.call({ route, parameters: { issue_number: number, body }, needs });
  } else if (ours && ours.body !== body) {
    const route = 'PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}';
    await client.call({ route, parameters: { comment_id: ours.id, body }, needs });
  }
  // Two runs that start together each find no comment and post one.
  for (const { id } of twins) {
    const route = 'DELETE /repos/{owner}/{repo}/issues/comments/{comment_id}';
    await client.call({ route, parameters: { comment_id: id }, needs, mayBeGone: true });
  }
}

/** Anyone can paste the marker, another app too, so the author must be the token's own account. */
async function ownComments(client: Client, number: number): Promise<Comment[]> {
  const route = 'GET /repos/{owner}/{repo}/issues/{issue_number}/comments';
  const own: Comment[] = [];
  let login: string | undefined;
  for (let page = 1; ; page++) {
    const parameters = { issue_number: number, per_page: PAGE, page };
    const reply = await client.call({ route, parameters, needs });
    const comments = shaped(z.array(commentSchema), reply, 'The list of comments');
    const marked = comments.filter(({ body }) => body?.startsWith(MARKER));
    if (marked.length > 0) login ??= await client.login();
    own.push(...marked.filter(({ user }) => user?.login === login));
    // A twin comes right after the first, so the rest of a long thread need not be read.
    const settled = own.length > 0 && own.at(-1) !== comments.at(-1);
    if (settled || comments.length < PAGE) return own;
  }
}
