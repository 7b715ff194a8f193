import { gate, projectWithChange } from '../project.js';

export const title = 'an approved change of 500 and of 5,000 files';

export function prepare() {
  return [
    gate('500 files', projectWithChange({ changedFiles: 500 })),
    gate('5,000 files', projectWithChange({ changedFiles: 5000 })),
  ];
}
