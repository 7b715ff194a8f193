// The runs that gate.yml has uploaded. Whatever cannot be had is counted, and fails nothing.
import * as z from 'zod/mini';
import { toCorrumError } from '../errors.js';
import { grouped } from '../text/phrases.js';
import type { Client } from './client.js';
import { MAX_ARCHIVE_BYTES, zippedText } from './download.js';
import { shaped } from './shape.js';

const NAME = /^corrum-run-\d+-./;
const FILE = 'run.json';
const PAGE = 100;
// A repository's workflows share 1,000 requests an hour, and the gate must have most of them.
const MAX_PAGES = 30;
const MAX_DOWNLOADS = 300;
const AT_ONCE = 4;
const PATIENCE_MS = 300_000;
const needs = 'actions: read';

const artifactSchema = z.object({
  id: z.number(),
  name: z.string(),
  size_in_bytes: z.number(),
  expired: z.boolean(),
  created_at: z.nullable(z.string()),
  workflow_run: z.nullish(
    z.object({ repository_id: z.nullish(z.number()), head_repository_id: z.nullish(z.number()) }),
  ),
});
const listSchema = z.object({ total_count: z.number(), artifacts: z.array(artifactSchema) });

type Artifact = z.output<typeof artifactSchema>;
type Cause = 'expired' | 'from_fork' | 'oversized' | 'corrupt' | 'unavailable' | 'over_limit';
type Upload = { text: string; uploadedAt: string } | Cause;

/** `gaps` are sentences about runs that are missing for a cause that a count does not tell. */
export async function uploadedRuns(client: Client): Promise<{ uploads: Upload[]; gaps: string[] }> {
  const gaps: string[] = [];
  const listed = await list(client, gaps);
  const uploads: Upload[] = listed.flatMap((artifact) => causeToSkip(artifact) ?? []);
  const waiting = listed.filter((artifact) => !causeToSkip(artifact));
  uploads.push(...waiting.splice(MAX_DOWNLOADS).map(() => 'over_limit' as const));

  const deadline = performance.now() + PATIENCE_MS;
  let refusal: string | undefined;
  const refused = (thrown: unknown): Upload => {
    refusal = toCorrumError(thrown).message;
    return 'unavailable';
  };
  // The client has retried already, and what refuses one download would refuse the rest.
  while (waiting.length > 0 && !refusal && performance.now() < deadline) {
    const batch = waiting.splice(0, AT_ONCE).map((each) => read(client, each).catch(refused));
    uploads.push(...(await Promise.all(batch)));
  }
  if (refusal) gaps.push(`The downloads were given up. ${refusal}`);
  return { uploads: [...uploads, ...waiting.map(() => 'unavailable' as const)], gaps };
}

/** The newest first. The API filters only by a whole name, so every artifact is listed. */
async function list(client: Client, gaps: string[]): Promise<Artifact[]> {
  const route = 'GET /repos/{owner}/{repo}/actions/artifacts';
  // By id: an upload between two requests moves an artifact onto the next page as well.
  const found = new Map<number, Artifact>();
  try {
    for (let page = 1; page <= MAX_PAGES; page++) {
      const reply = await client.call({ route, parameters: { per_page: PAGE, page }, needs });
      const { artifacts, total_count: total } = shaped(listSchema, reply, 'The list of artifacts');
      for (const artifact of artifacts)
        if (NAME.test(artifact.name)) found.set(artifact.id, artifact);
      if (artifacts.length < PAGE || page * PAGE >= total) break;
      if (page === MAX_PAGES)
        gaps.push(`Only ${grouped(page * PAGE)} of the ${grouped(total)} artifacts were listed.`);
    }
  } catch (thrown) {
    gaps.push(`The artifacts could not all be listed. ${toCorrumError(thrown).message}`);
  }
  const time = ({ created_at: created }: Artifact): number => Date.parse(created ?? '') || 0;
  return [...found.values()].sort((a, b) => time(b) - time(a) || b.id - a.id);
}

function causeToSkip(artifact: Artifact): Cause | undefined {
  if (artifact.expired) return 'expired';
  const { repository_id: ours, head_repository_id: theirs } = artifact.workflow_run ?? {};
  // Anyone can open a pull request from a fork, and so upload whatever they like.
  if (!ours || ours !== theirs) return 'from_fork';
  return artifact.size_in_bytes > MAX_ARCHIVE_BYTES ? 'oversized' : undefined;
}

async function read(client: Client, { id, created_at: created }: Artifact): Promise<Upload> {
  const route = 'GET /repos/{owner}/{repo}/actions/artifacts/{artifact_id}/{archive_format}';
  const parameters = { artifact_id: id, archive_format: 'zip' };
  const url = await client.location({ route, parameters, needs });
  if (!url) return 'expired';
  const file = await zippedText(url, FILE);
  return typeof file === 'string' ? file : { ...file, uploadedAt: created ?? '' };
}
