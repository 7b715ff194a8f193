import { join } from 'node:path';
import Ajv from 'ajv';
import { parseLayer } from '../../src/config/layer.js';
import { PERSONAL_KEYS } from '../../src/config/personal.js';
import { CONFIG, PROJECT, Repository } from '../support/repository.js';

const SCHEMA = 'corrum.schema.json';
const project = new Repository(PROJECT);
const reference = (folder, ...flags) =>
  folder.run(process.execPath, [join(PROJECT, 'scripts/reference.js'), ...flags]);

test('the committed schema and reference tables are fresh', () => {
  expect(reference(project, '--check')).toMatchObject({ status: 0, stderr: '' });
});

test('a stale schema or table fails the check, and the script mends it', () => {
  const copy = new Repository().write({
    [SCHEMA]: '{}',
    'action.yml': project
      .read('action.yml')
      .replace('inputs:\n', '$&  new:\n    description: a|b\n'),
    'docs/action.md': project.read('docs/action.md'),
    'docs/commands.md': project
      .read('docs/commands.md')
      .replace('`corrum keygen`', '`corrum gone`'),
    'docs/configuration.md': project
      .read('docs/configuration.md')
      .replace('`trust = "declared"`', '`x`'),
  });
  const { status, stderr } = reference(copy, '--check');
  expect([status, stderr.match(/is stale/g).length]).toEqual([1, 4]);
  reference(copy);
  expect(copy.read('docs/action.md')).toMatch(/\| `new` +\| +\| a\\\|b/);
  expect(copy.read('docs/commands.md')).toBe(project.read('docs/commands.md'));
  expect(JSON.parse(copy.read(SCHEMA))).toEqual(project.json('config', 'schema'));
  expect(copy.read('docs/configuration.md')).toContain('`trust = "declared"`');
});

test("the manual names every key of the user's own file", () => {
  const [, section] = /### Your own file(.*?)\n## /s.exec(project.read('docs/configuration.md'));
  expect(PERSONAL_KEYS.filter((key) => !section.includes(`\`${key}\``))).toEqual([]);
});

describe('the JSON Schema', () => {
  const validator = new Ajv().compile(JSON.parse(project.read(SCHEMA)));
  const accepts = (text) => validator(parseLayer(CONFIG, Buffer.from(text)).values);

  test("accepts init's config, whose first line points at it", () => {
    const repo = Repository.withBase();
    repo.json('init', '--force');
    expect(repo.read(CONFIG)).toMatch(/^#:schema https:\S+\/corrum\.schema\.json\n/);
    expect(accepts(repo.read(CONFIG))).toBe(true);
  });

  test.each([
    ['', true],
    ['extends = ["a.toml", "b.toml"]', true],
    ['triggers.filePatterns = ["a/**"]\nagents.mine.modelFamily = "meta"', true],
    ['[[exempt]]\npaths = ["a"]', true],
    ['extends = 3', false],
    ['corrum.mode = "audit"', false],
    ['corrum.enable = true', false],
    ['triggers.complexityThreshold = 11', false],
    ['agents.my-agent.cli = "x"', false],
    ['[[exempt]]\nauthors = ["a"]', false],
  ])('given %j, answers %s', (text, valid) => {
    expect(accepts(text)).toBe(valid);
  });
});
