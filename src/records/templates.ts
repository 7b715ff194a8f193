import { HTML_COMMENT } from '../text/markdown.js';

export type TemplateName = 'proposal' | 'review' | 'decision';

export const TEMPLATES: Record<TemplateName, string> = {
  proposal: `# {{title}}

## Problem

<!-- What is wrong or missing, and for whom? -->

## Plan

<!-- What will change? Be exact enough for a reviewer to find a flaw. -->

## Risks

<!-- Security, data, performance, and how to undo it. -->

## Alternatives

<!-- What else could be done, and why is this better? -->
`,
  review: `# Review of {{proposal}} by {{agent}}

{{content}}
`,
  decision: `# Decision on {{proposal}}

{{content}}
`,
};

const PLACEHOLDER = /\{\{ *(\w+) *\}\}/g;

export function takesContent(template: string): boolean {
  return [...template.matchAll(PLACEHOLDER)].some(([, name]) => name === 'content');
}

/** Fills in one pass, so that a value is never read as a placeholder. It always adds the content. */
export function fill(
  template: string,
  values: Record<string, string> & { content: string },
): string {
  const form = takesContent(template) ? template : `${template.trimEnd()}\n\n{{content}}`;
  return form.replace(PLACEHOLDER, (whole, name: string) =>
    Object.hasOwn(values, name) ? (values[name] ?? '') : whole,
  );
}

/** A heading, a rule, a label with no value, or an item that is empty or a placeholder. */
const BLANK_LINE =
  /^(#.*|[-*_= ]*|([-*+] |\d+\. )?(\[[ x]\] ?)?(\*\*[^*]+\*\*:? ?)?(\{\{[^{}]*\}\}|\[[^[\]]*\]|<[^<>]*>|TODO|TBD|\.{3}|…)?)$/i;

/** Whether a body says nothing: it is empty, or a form that nobody has filled in. */
export function isUnfilled(body: string): boolean {
  const visible = body.replace(HTML_COMMENT, '');
  return visible.split('\n').every((line) => BLANK_LINE.test(line.trim()));
}
