// Releases a copy of this project twice, to a bare repository that stands in for GitHub.
import { readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { copyOfProject, HOME, MANIFEST } from '../support/project.js';
import { CONFIG, PROJECT, Repository } from '../support/repository.js';

const BUNDLING_MS = 600_000;
const major = Number(MANIFEST.version.split('.')[0]) + 1;
const [FIRST, SECOND] = [`${major}.9.0`, `${major}.10.0`];
// The second name starts with the first, as a fork's may.
const [FIRST_HOME, SECOND_HOME] = ['Some-Team/gate.js', 'Some-Team/gate.js-next'];

const copy = copyOfProject().write({ '.git/info/exclude': 'node_modules\n' });
symlinkSync(join(PROJECT, 'node_modules'), copy.path('node_modules'));
const origin = new Repository();
origin.git('init', '-q', '--bare');
copy.git('remote', 'add', 'origin', origin.root);

const env = { npm_config_offline: 'true', npm_config_update_notifier: 'false' };
const release = (...args) => copy.run('node', ['scripts/release.js', ...args], { env });
const move = (home, tag) => copy.run('.ci/move-major-tag', [home, tag]);
const state = () => [copy.git('show-ref', '--head'), copy.git('status', '--porcelain')];
const mentions = (pattern, ...paths) =>
  copy.run('git', ['grep', '-hoE', pattern, '--', ...paths]).stdout.match(/.+/g) ?? [];

function expectRefusal(args, words) {
  const before = state();
  const { status, stderr } = release(...args);
  expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringContaining(words) });
  expect(state()).toEqual(before);
}

test.each([
  [[], 'Usage: npm run release'],
  [[FIRST, 'a/b', 'c'], 'Usage: npm run release'],
  [[`v${FIRST}`], 'is no version like'],
  [[`${FIRST}-beta`], 'is no version like'],
  [['0.0.1'], 'is lower than'],
  [[FIRST, 'team'], 'is no OWNER/REPO'],
  [[FIRST, 'team/gate.git'], 'is no OWNER/REPO'],
  [[FIRST, 'team/$&'], 'is no OWNER/REPO'],
  [[FIRST, 'actions/checkout'], 'already has the words'],
])('the arguments %j are refused, and nothing changes', expectRefusal);

test('a tree with uncommitted work is refused, and the work is kept', () => {
  copy.write({ 'notes.txt': 'Mine.\n' });
  expectRefusal([FIRST], 'Commit or stash these changes first:\n?? notes.txt');
  copy.write({ 'notes.txt': null });
});

test('a release whose bundle fails is undone', () => {
  const halfway = "(await import('node:fs')).writeFileSync('dist/half.js', ''); process.exit(1);";
  copy.commit({ 'scripts/bundle.js': halfway });
  expectRefusal([FIRST, FIRST_HOME], '`npm run` failed');
  copy.git('reset', '-q', '--hard', 'HEAD^');
});

describe.each([
  [FIRST, FIRST_HOME, HOME],
  [SECOND, SECOND_HOME, FIRST_HOME],
])('the release of %s as %s', (version, home, formerHome) => {
  const tag = `v${version}`;

  beforeAll(() => {
    expect(release(version, home)).toMatchObject({ status: 0, stderr: '' });
    copy.git('push', '-q', '--atomic', 'origin', 'HEAD', tag);
  }, BUNDLING_MS);

  test('is committed and tagged, and leaves the former name nowhere, the bundle included', () => {
    expect(copy.git('describe', '--dirty')).toBe(tag);
    expect(mentions(`${formerHome}([^-]|$)`, '.', ':!./__tests__', ':!docs/corrum')).toEqual([]);
    expect(JSON.parse(copy.read('package.json')).repository).toBe(`github:${home}`);
    expect(JSON.parse(copy.read('package-lock.json')).version).toBe(version);
  });

  test('pins every use of the action to a commit that differs only in those pins', () => {
    const uses = mentions(`uses: ${home}@.*`, '.github/workflows');
    expect([...new Set(uses)]).toEqual([
      `uses: ${home}@${copy.git('rev-parse', 'HEAD^')} # ${tag}`,
    ]);
    expect(copy.git('diff', '--name-only', 'HEAD^', '--', '.', ':!.github/workflows')).toBe('');
  });

  test('has a command that gives its version, and whose init writes the new name', () => {
    const user = Repository.withBase().write({ [CONFIG]: null });
    const corrum = (...args) => user.run('node', [copy.path('dist/cli/index.js'), ...args]).stdout;
    expect(corrum('--version')).toBe(`${version}\n`);
    corrum('init', '--vendors', 'claude', 'codex');
    expect(user.read(CONFIG)).toContain(`.com/${home}/v${major}/corrum.schema.json`);
    expect(user.read('.github/workflows/corrum.yml')).toContain(
      `uses: ${home}/.github/workflows/gate.yml@v${major} `,
    );
  });

  test('passes actionlint and zizmor', () => {
    const files = ['.github/workflows', 'workflows-templates']
      .flatMap((folder) => readdirSync(copy.path(folder)).map((name) => `${folder}/${name}`))
      .filter((file) => file.endsWith('.yml'));
    expect(copy.run('actionlint', files)).toMatchObject({ status: 0, stdout: '' });
    expect(copy.run('zizmor', ['--offline', ...files])).toMatchObject({ status: 0 });
  });

  test('gets the major tag', () => {
    expect(move(home, tag)).toMatchObject({ status: 0, stdout: `v${major} is now ${tag}.\n` });
    expect(origin.git('rev-parse', `v${major}`)).toBe(copy.git('rev-parse', 'HEAD'));
  });

  test('cannot be made again', () => expectRefusal([version], `The tag ${tag} exists`));
});

describe('the major tag stays where it is', () => {
  afterEach(() => {
    expect(origin.git('rev-parse', `v${major}`)).toBe(copy.git('rev-parse', 'main'));
    copy.git('switch', '-q', 'main');
  });

  test('for an older release', () => {
    copy.git('switch', '-q', '--detach', `v${FIRST}`);
    expect(move(FIRST_HOME, `v${FIRST}`).stdout).toContain(`newest release is v${SECOND}`);
  });

  test.each([
    [SECOND_HOME, `v${major}.11.0`, 'is not the version in package.json'],
    ['a/fork', `v${SECOND}`, 'does not name a/fork'],
    [SECOND_HOME, `v${SECOND}`, 'are not pinned to its action'],
  ])('for a later commit in %s that was tagged %s by hand', (home, tag, words) => {
    copy.git('switch', '-q', '--detach');
    copy.commit();
    expect(move(home, tag)).toMatchObject({ status: 1, stderr: expect.stringContaining(words) });
  });
});
