// Rough patterns for markdown, where loading a parser would cost more than being exact is worth.

/** A comment that is never closed runs to the end. */
export const HTML_COMMENT = /<!--[^]*?(?:-->|$)/g;

export const FENCED_CODE = /^ *(`{3,}|~{3,})[^]*?(?:\n *\1|(?![^]))/gm;
