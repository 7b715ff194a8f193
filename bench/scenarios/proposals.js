import { gate, projectWithChange } from '../project.js';

export const title = 'the same change beside 10 and 10,000 earlier proposals';

export function prepare() {
  return [
    gate('10 proposals', projectWithChange({ proposals: 10 })),
    gate('10,000 proposals', projectWithChange({ proposals: 10_000 })),
  ];
}
