// What a reader should act on.
import type { Warning } from '../../core/result.js';
import type { Advice, Recommendation } from '../../stats/advice.js';
import { capitalised, fileAndLine, grouped } from '../../text/phrases.js';
import { markup, type Markup } from './markup.js';
import { badge, folded, note, SEVERITY_TONES, toPaste } from './parts.js';

const FIRST_SHOWN = 5;

export function adviceList({ recommendations, too_little_data: lacking }: Advice): Markup {
  if (recommendations.length + lacking.length === 0) return note('The figures suggest no change.');
  return markup`${recommendations.length > 0 && card(recommendations.map(recommendation))}${lacking.map(note)}`;
}

export function warningList(warnings: readonly Warning[]): Markup {
  return card(
    warnings.map(
      ({ file, line, message }) => markup`<p class="warning">
        ${file && markup`<code>${fileAndLine(file, line)}</code>`} ${message}</p>`,
    ),
  );
}

function card(items: readonly Markup[]): Markup {
  const more = `Show ${grouped(items.length - FIRST_SHOWN)} more`;
  return markup`<div class="card">${folded(items, FIRST_SHOWN, more)}</div>`;
}

function recommendation(each: Recommendation): Markup {
  const { priority, subject, evidence, advice, config, command } = each;
  return markup`<div class="advice">
    ${badge(capitalised(priority), SEVERITY_TONES[priority])}
    <div><h3>${subject}</h3><p>${evidence} ${advice}</p></div>
    ${[config, command].map((lines) => lines && toPaste(lines))}
  </div>`;
}
