import type { Dashboard } from '../../commands/dashboard.js';
import { adviceList, warningList } from './advice.js';
import { assets } from './assets.js';
import { markup, type Markup } from './markup.js';
import { overview } from './overview.js';
import { minute } from './parts.js';
import { proposalList } from './proposals.js';
import { agentTable, checkTable, comparisonTable } from './tables.js';

/** One page that needs no other file. */
export function dashboardHtml(result: Dashboard): string {
  const { project, madeAt, statistics } = result;
  const { policy, style, script } = assets();
  const sections = sectionsOf(result).map(([title, body]) => {
    return { id: title.toLowerCase(), title, body };
  });
  const { since } = statistics;
  return markup`<!doctype html>
    <html lang="en">
    <head>
      <meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="${policy}">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>${project} · Corrum report</title>
      <link rel="icon" href="data:,">
      ${style}
    </head>
    <body>
      <header>
        <div>
          <h1>${project} <span>Corrum report</span></h1>
          <p class="note">${since ? `From ${minute(since).replace(' 00:00', '')}` : 'All records'}
            up to <time>${minute(madeAt)}</time>. Times are in UTC.</p>
        </div>
        <nav aria-label="Sections">
          ${sections.map(({ id, title }) => markup`<a href="#${id}">${title}</a>`)}
        </nav>
      </header>
      <main>
        ${overview(result)}
        ${sections.map(({ id, title, body }) => markup`<section id="${id}"><h2>${title}</h2>${body}</section>`)}
      </main>
      ${script}
    </body>
    </html>`.source;
}

function sectionsOf({ statistics, proposals }: Dashboard): [title: string, body: Markup][] {
  const { agents, routine, comparison, warnings } = statistics;
  const sections: [string, Markup][] = [
    ['Recommendations', adviceList(statistics)],
    ['Proposals', proposalList(proposals)],
    ['Agents', agentTable(agents)],
    ['Checks', checkTable(routine)],
  ];
  if (comparison) sections.push(['Comparison', comparisonTable(comparison)]);
  if (warnings.length > 0) sections.push(['Warnings', warningList(warnings)]);
  return sections;
}
