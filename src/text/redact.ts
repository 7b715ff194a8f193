const MASK = '[redacted]';

/** Credentials that can be told by their form. */
const SHAPES = [
  /\b(gh[pousr]_|github_pat_|glpat-|npm_|xox[a-z]-|sk-|[rs]k_live_|AIza)[\w-]{16,}/g,
  /\b(AKIA|ASIA)[A-Z\d]{16}\b/g,
  /(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]{8,}/g,
  /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----[^]*?(-----END [A-Z ]{0,20}PRIVATE KEY-----|$)/g,
  /(?<=:\/\/[^\s:/@]{1,100}:)[^\s/@]{1,200}(?=@)/g,
  /(?<=\bAuthorization: (Bearer|Basic|token) )\S+/gi,
];

/** Hides these values, and whatever else looks like a credential. It cannot know them all. */
export function redact(text: string, values: readonly string[]): string {
  return SHAPES.reduce((rest, shape) => rest.replaceAll(shape, MASK), withoutValues(text, values));
}

export function withoutValues(text: string, values: readonly string[]): string {
  const longestFirst = values.toSorted((a, b) => b.length - a.length);
  return longestFirst.reduce((rest, secret) => rest.replaceAll(secret, MASK), text);
}
