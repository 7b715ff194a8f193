import parseToml from '@iarna/toml/parse-string.js';
import { CONFIG, Repository } from './repository.js';

/** A repository with these files and no config. An object is written as JSON. */
export function project(files = {}) {
  const repo = new Repository();
  repo.git('init', '-q', '-b', 'main');
  const texts = Object.entries(files).map(([file, content]) => [
    file,
    typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content),
  ]);
  return repo.write(Object.fromEntries(texts));
}

/** Runs `init`, which loads and validates what it wrote. Gives its JSON, and the config's tables. */
export function initialized(files, ...flags) {
  const repo = project(files);
  const said = repo.json('init', ...flags);
  return { repo, said, ...JSON.parse(JSON.stringify(parseToml(repo.read(CONFIG)))) };
}
