// This project itself, as the subject of a test.
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT, Repository } from './repository.js';

const project = new Repository(PROJECT);
export const MANIFEST = JSON.parse(project.read('package.json'));
/** OWNER/REPO on GitHub, and the tag that users follow. A release rewrites both. */
export const HOME = MANIFEST.repository.replace('github:', '');
export const MAJOR = `v${MANIFEST.version.split('.')[0]}`;

/** A new repository with the work tree's files in one commit, so with dist/ as last built. */
export function copyOfProject() {
  const copy = new Repository();
  const files = project.git('ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of files.split('\0')) {
    if (file && existsSync(join(PROJECT, file))) cpSync(join(PROJECT, file), copy.path(file));
  }
  copy.git('init', '-q', '-b', 'main');
  copy.commit();
  return copy;
}
