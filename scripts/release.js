// Prepares a release in this clone, and pushes nothing. See docs/releasing.md.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

const USAGE = 'Usage: npm run release -- VERSION [OWNER/REPO]';
const VERSION = /^(0|[1-9]\d*)\.(0|[1-9]\d*)\.(0|[1-9]\d*)$/;
const HOME = /^[a-z\d][\w-]{0,38}\/(?!.*\.git$)[\w.-]{0,99}\w$/i;
// The bundle is built again, the tests read the name from package.json, and records are history.
const REWRITTEN = ['.', ':!dist', ':!./__tests__', ':!docs/corrum', ':!*package-lock.json'];

const read = (file) => readFileSync(file, 'utf8');
const edit = (file, change) => writeFileSync(file, change(read(file)));
const majorOf = (version) => `v${version.split('.')[0]}`;

function run(program, args, { accepted = [0] } = {}) {
  const { error, status, stdout, stderr } = spawnSync(program, args, { encoding: 'utf8' });
  if (error) throw new Error(`Cannot run ${program}: ${error.message}`);
  if (!accepted.includes(status)) {
    throw new Error(`\`${program} ${args[0]}\` failed:\n${(stderr || stdout).trimEnd()}`);
  }
  return stdout.trimEnd();
}

const git = (...args) => run('git', args);

/** Matches OWNER/REPO, but not as a part of a longer owner or repository. */
const mentionOf = (home) =>
  new RegExp(`(?<![\\w.-])${home.replaceAll('.', '\\.')}(?![\\w-]|\\.(?!git\\b)\\w)`, 'g');

function filesThatName(home, paths) {
  return run('git', ['grep', '-IlzF', '-e', home, '--', ...paths], { accepted: [0, 1] })
    .split('\0')
    .filter((file) => file && mentionOf(home).test(read(file)));
}

/** The release that the arguments ask for and the one before it, unless it cannot be made. */
function plan(args) {
  const manifest = JSON.parse(read('package.json'));
  const from = { version: manifest.version, home: manifest.repository.replace('github:', '') };
  const [version, home = from.home] = args;

  if (args.length === 0 || args.length > 2) throw new Error(USAGE);
  if (!VERSION.test(version)) throw new Error(`"${version}" is no version like 1.2.3. ${USAGE}`);
  if (!HOME.test(home)) throw new Error(`"${home}" is no OWNER/REPO of GitHub. ${USAGE}`);
  if (version.localeCompare(from.version, 'en', { numeric: true }) < 0) {
    throw new Error(`${version} is lower than ${from.version} in package.json. Give a higher one.`);
  }
  if (git('tag', '--list', `v${version}`)) {
    throw new Error(
      `The tag v${version} exists, and a release never moves. Give a higher version.`,
    );
  }
  const dirty = git('status', '--porcelain', '--untracked-files=normal');
  if (dirty) throw new Error(`Commit or stash these changes first:\n${dirty}`);
  const [taken] = home === from.home ? [] : filesThatName(home, REWRITTEN);
  if (taken) {
    throw new Error(
      `${taken} already has the words "${home}", which a later rename would rewrite too. Reword it, or choose another name.`,
    );
  }
  if (!existsSync('node_modules')) throw new Error('The bundler is missing. Run `npm ci` first.');
  return { from, to: { version, home } };
}

/** The major tag is rewritten only on lines that name the action, since others' actions have one too. */
function rename(from, to) {
  const major = new RegExp(`\\b${majorOf(from.version)}\\b(?!\\.\\d)`, 'g');
  const renamed = (line) => {
    const parts = line.split(mentionOf(from.home));
    if (parts.length === 1) return line;
    return parts.map((part) => part.replace(major, majorOf(to.version))).join(to.home);
  };
  const files = filesThatName(from.home, REWRITTEN);
  for (const file of files) edit(file, (text) => text.split('\n').map(renamed).join('\n'));
  // A name of another length can change a table's width.
  run('node_modules/.bin/prettier', ['--write', '--ignore-unknown', ...files]);
}

function setVersion(version) {
  const flags = ['--no-git-tag-version', '--allow-same-version', '--ignore-scripts'];
  run('npm', ['version', version, ...flags]);
}

/** Only the steps that use the action: a caller of a reusable workflow goes on following the major tag. */
function pin({ home, version }, commit) {
  const step = new RegExp(`(uses: ${mentionOf(home).source})@.*`, 'g');
  for (const file of filesThatName(home, ['.github/workflows'])) {
    edit(file, (text) => text.replace(step, `$1@${commit} # v${version}`));
  }
}

function commit(...paragraphs) {
  git('add', '--all');
  git('commit', '--quiet', '--allow-empty', '--message', paragraphs.join('\n\n'));
  return git('rev-parse', 'HEAD');
}

function prepare({ from, to }) {
  const tag = `v${to.version}`;
  rename(from, to);
  setVersion(to.version);
  run('npm', ['run', '--silent', 'bundle']);
  pin(to, commit(`Build ${tag}`));
  commit(`Release ${tag}`, 'A file cannot name its own commit, so the workflows name its parent.');
  git('tag', '--annotate', '--message', `Corrum ${to.version}`, tag);
  return tag;
}

function release(args) {
  const planned = plan(args);
  const start = git('rev-parse', 'HEAD');
  try {
    const tag = prepare(planned);
    console.log(`Prepared ${planned.to.home}@${tag}. To publish it:\n`);
    console.log(`  git push --atomic origin HEAD ${tag}`);
  } catch (error) {
    // The tree was clean, so only this script's own work is lost.
    git('reset', '--quiet', '--hard', start);
    git('clean', '--quiet', '--force', '-d', '--', 'dist');
    throw error;
  }
}

try {
  process.chdir(dirname(import.meta.dirname));
  release(process.argv.slice(2));
} catch (error) {
  console.error(`Nothing was released. ${error.message}`);
  process.exitCode = 1;
}
