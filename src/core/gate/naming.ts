import { cleanText } from '../../text/decode.js';

/** The ids on the `Corrum: ID` lines of a pull request's description. */
export function namedIn(description: string): string[] {
  // A template's hint in a comment, which readers of the page never see, names nothing.
  const visible = cleanText(description).replace(/<!--.*?(-->|$)/gs, '');
  return visible.split('\n').flatMap((line) => {
    const ids = /^\s*(?:[-*+] )?[*_]{0,2}corrum[*_]{0,2} ?:[*_]{0,2}(.*)$/i.exec(line)?.[1] ?? '';
    return ids
      .split(',')
      .map((id) => id.replaceAll('`', '').trim())
      .filter((id) => id !== '' && !/^(none|n\/a|-)$/i.test(id));
  });
}
