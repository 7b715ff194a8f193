export type Tone = 'good' | 'bad' | 'caution' | 'faint' | 'strong' | 'command';

/** Colours text, or leaves it as it is. */
export type Palette = (tone: Tone, text: string) => string;

const CODES: Record<Tone, number> = {
  good: 32,
  bad: 31,
  caution: 33,
  faint: 2,
  strong: 1,
  command: 36,
};

export const PLAIN: Palette = (_, text) => text;

export const COLOURED: Palette = (tone, text) => `\u001b[${CODES[tone]}m${text}\u001b[0m`;
