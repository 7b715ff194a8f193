// Where the tools that teams plan with keep their plans. To add a tool, add an entry.

export interface PlanFormat {
  /** The folder that holds the plans. In a monorepo it may lie at any depth. */
  home: RegExp;
  /** The name of one plan in that folder. */
  name: RegExp;
  /** A plan is a folder with one of these files, and the first is read first. Absent for one file. */
  main?: readonly string[];
  /** Its headings name the kind of document, and not the plan. */
  hasStockHeadings?: true;
  /** The tool adds blank lines as it ticks boxes. */
  addsBlankLines?: true;
  /** A JSON file in which the tool notes how far the work has come, and the keys that do so. */
  progress?: { file: string; keys: readonly string[] };
  /** Archiving merges these files of the plan into those of the same name beside `home`. */
  merged?: RegExp;
}

const FORMATS: Record<string, PlanFormat> = {
  OpenSpec: {
    home: /(^|\/)openspec\/changes$/,
    name: /./,
    main: ['proposal.md', 'design.md', 'tasks.md'],
    merged: /^specs\/.+\/spec\.md$/,
  },
  'spec-kit': {
    home: /(^|\/)specs$/,
    name: /^\d{3,}-/,
    main: ['spec.md', 'plan.md'],
  },
  Kiro: {
    home: /(^|\/)\.kiro\/specs$/,
    name: /./,
    main: ['requirements.md', 'bugfix.md', 'design.md', 'tasks.md'],
    hasStockHeadings: true,
    addsBlankLines: true,
    progress: {
      file: 'spec.json',
      keys: ['updated_at', 'phase', 'generated', 'approved', 'ready_for_implementation'],
    },
  },
  Cursor: { home: /(^|\/)\.cursor\/plans$/, name: /\.plan\.md$/i },
  'docs/plans': { home: /(^|\/)docs\/(superpowers\/)?plans$/, name: /^(?!readme\.md$).+\.md$/i },
};

/** The folders beside a plan to which it may move once it is done. */
export const ARCHIVES = ['archive', 'archived', '_archive', 'completed', 'done'];

const DATE = /^\d{4}-\d\d-\d\d-(?=.)/;
const HINT = /(^|\/)(changes|specs|plans)\//;

export interface PlanPlace {
  /** The plan's file or folder. */
  path: string;
  format: PlanFormat;
  home: string;
  /** What stays of its name when it is archived. */
  name: string;
}

/** The plan that a path is, or lies in, to judge by names alone. */
export function placeOf(path: string): PlanPlace | undefined {
  if (!HINT.test(path)) return undefined;
  const parts = path.split('/');
  for (let depth = 1; depth < parts.length; depth++) {
    const home = parts.slice(0, depth).join('/');
    const at = ARCHIVES.includes(parts[depth] ?? '') ? depth + 1 : depth;
    const written = parts[at] ?? '';
    // Kiro's folder ends in "specs" too, so the later entry wins.
    const format = Object.values(FORMATS).findLast(
      (one) => one.home.test(home) && one.name.test(written),
    );
    if (format)
      return { path: parts.slice(0, at + 1).join('/'), format, home, name: undated(written) };
  }
  return undefined;
}

/** Whether `path` is the plan that was at `was`: there still, or in an archive beside it. */
export function isAtOrArchived(path: string, was: string): boolean {
  const cut = was.lastIndexOf('/') + 1;
  const [archive = '', name = '', ...deeper] = path.slice(cut).split('/');
  const isBeside = path.startsWith(was.slice(0, cut)) && ARCHIVES.includes(archive);
  return (
    path === was ||
    (isBeside && deeper.length === 0 && [name, undated(name)].includes(was.slice(cut)))
  );
}

export function undated(name: string): string {
  return name.replace(DATE, '');
}

export function isMarkdown(path: string): boolean {
  return /\.(md|markdown)$/i.test(path);
}
