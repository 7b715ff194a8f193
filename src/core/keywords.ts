/** The keywords that the text holds as whole words, plain inflections included. */
export function findKeywords(text: string, keywords: readonly string[]): string[] {
  const words = wordsOf(text);
  const found = new Map<string, string>();
  for (const keyword of keywords) {
    const phrase = wordsOf(keyword);
    // "rate limit" and "rate-limit" are one keyword, and must not make a pair of weak ones.
    const key = phrase.join(' ');
    if (!found.has(key) && holds(words, phrase)) found.set(key, keyword);
  }
  return [...found.values()];
}

export function isSameKeyword(one: string, other: string): boolean {
  return wordsOf(one).join(' ') === wordsOf(other).join(' ');
}

/** Scripts that put no spaces between words are split into characters. */
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{M}\p{N}])+/gu;

function wordsOf(text: string): string[] {
  // Building the Unicode classes takes milliseconds, and most titles do not need them.
  if (/^[ -~]*$/.test(text)) return text.toLowerCase().match(/[a-z\d]+/g) ?? [];
  const plain = text.normalize('NFKC').replace(/\p{Cf}/gu, '');
  return plain.toLowerCase().match(WORD) ?? [];
}

function holds(words: readonly string[], phrase: readonly string[]): boolean {
  const forms = phrase.map(inflections);
  return (
    forms.length > 0 &&
    words.some((_, start) => forms.every((form, at) => form.includes(words[start + at] ?? '')))
  );
}

function inflections(word: string): string[] {
  const stem = word.replace(/e$/, '');
  const doubled = word + word.slice(-1);
  const softened = word.replace(/y$/, 'i');
  return [
    ...[word, `${word}s`, `${softened}es`, `${softened}ed`],
    ...[`${stem}ed`, `${stem}ing`, `${stem}ion`, `${doubled}ed`, `${doubled}ing`],
  ];
}
