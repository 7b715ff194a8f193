import { once } from '../../collections.js';
import { isBookkeeping, MAP_FILE } from '../../core/intent.js';
import type { Warning } from '../../core/result.js';
import type { IntentMap } from '../../core/trace.js';
import type { Project } from '../../project/project.js';
import { textLines, type TracedFile } from './authorship.js';
import { symbolsOf } from './symbols.js';
import type { Tracer } from './tracer.js';

/** The ledger is read once for this many lines of code, which bounds what is held in memory. */
const LINES_AT_ONCE = 20_000;

/** Which files and functions each intent wrote. It holds only what is certain. */
export async function intentMap(tracer: Tracer, project: Project): Promise<IntentMap> {
  const touched = new Map<string, Map<string, Set<string>>>();
  const note = (id: string, path: string, symbols: readonly string[]): void => {
    const files = once(touched, id, () => new Map<string, Set<string>>());
    files.set(path, new Set([...(files.get(path) ?? []), ...symbols]));
  };
  for await (const files of filesToMap(tracer, project)) {
    await tracer.investigate(files);
    for (const file of files) {
      const symbols = symbolsOf(file.path, file.lines);
      for (const span of await tracer.spansOf(file)) {
        const names = symbols.slice(span.start_line - 1, span.end_line).filter(Boolean);
        for (const { id, certain } of span.links) if (certain) note(id, file.path, names);
      }
      for (const id of file.unplaced)
        note((await tracer.register.get(id)).intent.id, file.path, []);
    }
  }

  const intents: IntentMap['intents'] = [];
  for (const id of [...touched.keys()].sort()) {
    const { title, file, status } = (await tracer.register.get(id)).intent;
    const files = [...(touched.get(id) ?? [])].map(([path, names]) => ({
      path,
      symbols: [...names],
    }));
    intents.push({ id, title, file, status, files });
  }
  return {
    file: MAP_FILE,
    intents,
    warnings: [...tracer.warnings(), ...(tracer.history.cuts.size > 0 ? [SHALLOW] : [])],
  };
}

/** The files that an intent may have written, some at a time. */
async function* filesToMap(
  tracer: Tracer,
  { tree, layout }: Project,
): AsyncGenerator<TracedFile[]> {
  const paths = new Set(await tracer.history.pathsSinceIntents());
  for await (const edits of tracer.ledger.edits()) for (const { path } of edits) paths.add(path);

  let files: TracedFile[] = [];
  let size = 0;
  for (const path of [...paths].sort()) {
    const lines =
      isBookkeeping(path) || layout.parse(path) ? undefined : await textLines(tree, path);
    if (!lines) continue;
    files.push(await tracer.open(path, lines));
    size += lines.length;
    if (size < LINES_AT_ONCE) continue;
    yield files;
    [files, size] = [[], 0];
  }
  if (files.length > 0) yield files;
}

const SHALLOW: Warning = {
  code: 'shallow_history',
  message: 'This clone is shallow, so the map may lack older work. Run "git fetch --unshallow".',
};
