// The files that a plan names, from which its scope is drafted while there is no code yet.
import { groupBy } from '../../collections.js';
import type { PlanSource } from '../../core/records.js';
import { fileNameOf, folderOf } from '../../text/paths.js';
import { Document } from '../front-matter.js';
import { isMarkdown } from './formats.js';

/** A link's target, or else a run of the characters that paths have. */
const PATH = /\]\(((?:[^()\s]|\([^()\s]*\))+)|[\p{L}\p{N}_./~@$+:%*#[\]()-]+/gu;
const LINES = /(?::L?\d+(?:[-:,]L?\d+)*|#L\d+(?:-L?\d+)?)$/;
/** Only a path with a folder and an extension is taken for a file that is yet to be made. */
const NEW_FILE = /^(?:\.?[\p{L}\p{N}_[(][^/*:#]*\/)+[^/*:#]+\.[a-z][a-z\d]{0,7}$/u;
const DOMAIN = /^[\w.-]+\.(?:com|org|net|io|dev|app|ai)\//;

/** `existing` are the repository's files. No folder or pattern is taken, since it would admit too much. */
export async function filesNamedIn(
  plan: PlanSource,
  existing: readonly string[],
): Promise<string[]> {
  const { mentionsIn } = await import('../prose/index.js');
  const byName = groupBy(existing, fileNameOf);
  const named = new Set<string>();
  for (const { path, text } of plan.files.filter((file) => isMarkdown(file.path))) {
    // The heading keeps the plan's own front matter from being read as a record's.
    for (const mention of mentionsIn(new Document(path, `# Plan\n${text}`))) {
      for (const written of pathsIn(mention.text, folderOf(path))) {
        const file = existingFile(written, byName);
        const isNew = !mention.isInCode && NEW_FILE.test(written) && !DOMAIN.test(written);
        if (file ?? isNew) named.add(file ?? written);
      }
    }
  }
  return [...named].sort();
}

function pathsIn(text: string, folder: string): string[] {
  const matches = [...text.replace(/\]\(/g, ' ](').matchAll(PATH)];
  return matches.flatMap(([whole, target]) => {
    const path = (target ?? whole).replace(/^\[(?!.*\])/, '').replace(LINES, '');
    if (/^https?:/i.test(path)) return [];
    const climbs = /^(?:\.\.\/)*/.exec(path)?.[0] ?? '';
    if (climbs === '') return path.replace(/^file:\/\/|^\.\//, '').replaceAll('%20', ' ');
    const above = folder.split('/').slice(0, -1 - climbs.length / '../'.length);
    return [...above, path.slice(climbs.length)].join('/');
  });
}

/** A plan may give the end of a path, or the whole of it on its author's disk. */
function existingFile(written: string, byName: Map<string, string[]>): string | undefined {
  const namesakes = byName.get(fileNameOf(written)) ?? [];
  if (namesakes.includes(written)) return written;
  if (written.startsWith('/'))
    return namesakes
      .filter((path) => written.endsWith(`/${path}`))
      .sort((a, b) => b.length - a.length)[0];
  const [only, ...others] = namesakes.filter((path) => path.endsWith(`/${written}`));
  return others.length === 0 ? only : undefined;
}
