/**
 * Text that is safe within one line of a terminal or a CI log: it cannot move the cursor, reorder
 * the line, start another, or carry an Actions runner's `##[command]`.
 */
export function printable(text: string): string {
  return text
    .replace(
      /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu,
      (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
    )
    .replaceAll('##[', '## [');
}
