// Which files each signal reads.
import { groupBy } from '../../collections.js';
import type { Signal } from '../../config/defaults.js';
import { fileNameOf } from '../../text/paths.js';
import { isAttributes } from './generated.js';
import {
  anyOf,
  hasTestName,
  isProductCode,
  isProduct,
  isCode,
  isTest,
  migrationName,
  securitySubject,
} from './paths.js';

const MANIFESTS = {
  npm: /^package\.json$/i,
  composer: /^composer\.json$/i,
  composerLock: /^composer\.lock$/i,
  toml: /^(pyproject\.toml|pipfile|cargo\.toml)$|\.versions\.toml$/i,
  requirements: /^(\w{1,20}[-_.])?requirements[^/]*\.(txt|in)$/i,
  setuptools: /^setup\.(py|cfg)$/i,
  go: /^go\.(mod|work)$/i,
  ruby: /^(gemfile|gems\.rb)$|\.gemspec$/i,
  maven: /^pom\.xml$/i,
  gradle: /\.gradle(\.kts)?$/i,
  lock: anyOf(
    /^((yarn|bun|cargo|gemfile|poetry|uv|pdm|pipfile)\.lock|pnpm-lock\.yaml)$/,
    /^(package-lock|npm-shrinkwrap)\.json$/,
    /^(\.npmrc|\.yarnrc(\.yml)?|bunfig\.toml|pip\.conf|uv\.toml|\.gitmodules)$/,
  ),
};
export type Manifest = keyof typeof MANIFESTS;

export function manifestOf(path: string): Manifest | undefined {
  if (/(^|\/)(fixtures|__fixtures__|testdata|node_modules)\//i.test(path)) return undefined;
  if (/(^|\/)requirements\/[^/]*\.(txt|in)$/i.test(path)) return 'requirements';
  const name = fileNameOf(path);
  return (Object.keys(MANIFESTS) as Manifest[]).find((kind) => MANIFESTS[kind].test(name));
}

/** The first group of each is the place where its CI system looks. */
const PIPELINES = [
  /^(\.(?:github|gitea|forgejo)\/workflows)\/[^/]*\.ya?ml$/i,
  /^(\.github\/actions)\/.*\/action\.ya?ml$/is,
  /^(\.gitlab|\.buildkite|\.woodpecker|\.azure-pipelines)\/.*\.ya?ml$/is,
  /^(\.circleci\/config|\.(?:gitlab-ci|travis|drone|woodpecker|cirrus)|\.?appveyor)\.ya?ml$/i,
  /^((?:azure|bitbucket)-pipelines[^/]*|cloudbuild|buildspec)\.ya?ml$/i,
  /(?:^|\/)(jenkinsfile)$/i,
];

function pipelineOf(path: string): string | undefined {
  return PIPELINES.map((pattern) => pattern.exec(path)?.[1]).find(Boolean);
}

const INFRASTRUCTURE = anyOf(
  /\.(tf|tfvars|tf\.json|bicep)$|(^|\/)(terragrunt\.hcl|(docker|container)file[^/]*|caddyfile)$/,
  /\.dockerfile$|(^|\/)((docker-)?compose|serverless|template|values|nginx)[^/]*\.(ya?ml|conf)$/,
);
const INFRASTRUCTURE_FOLDER =
  /(^|\/)(\.?deploy(ments?)?|infra(structure)?|k8s|kubernetes|kustomize|helm|charts?|manifests|terraform|cloudformation|ansible|nginx|iam|policies)\//i;

function isInfrastructure(path: string): boolean {
  const isNear = INFRASTRUCTURE_FOLDER.test(path) && /\.(ya?ml|json|conf|tpl|tftpl)$/i.test(path);
  const isLocal = /(^|\/)(\.devcontainer|examples?)\//i.test(path);
  return (isNear || INFRASTRUCTURE.test(path)) && isProduct(path) && !isLocal && !manifestOf(path);
}

const CHECK_CONFIG = anyOf(
  /^(\.eslintrc|(eslint|jest|vitest|playwright)\.config|\.?(ruff|mypy|codecov|golangci|rubocop))\b/,
  /^(tsconfig\.json|biome\.jsonc?|(pytest|tox)\.ini|\.flake8|\.coveragerc|\.nycrc|\.rspec)$/,
  /^(phpunit\.xml|phpstan\.neon|\.pre-commit-config\.ya?ml)/,
);

export const isCheckConfig = (path: string): boolean => CHECK_CONFIG.test(fileNameOf(path));

/** What a file is to the signal `tests`. A test that loses its name is no longer run. */
export function testRole(path: string): 'config' | 'test' | 'may hold tests' | undefined {
  const isShared = /^(package\.json|pyproject\.toml|setup\.cfg|pom\.xml|makefile)$/i.test(
    fileNameOf(path),
  );
  if (isCheckConfig(path) || isShared || pipelineOf(path)) return 'config';
  if (!isCode(path) && !/\.feature$/i.test(path)) return undefined;
  if (hasTestName(path)) return 'test';
  // These runners find tests by a mark in the code, whatever the file is called.
  const isMarked = isTest(path) && /\.([cm]?[jt]sx?|java|kt|cs|swift|c|cc|cpp)$/i.test(path);
  return isMarked || /\.rs$/i.test(path) ? 'may hold tests' : undefined;
}

/**
 * What a file is to each signal, such as the kind of its manifest, or undefined if the signal does not
 * read it. Moving a file is harmless where this stays the same.
 */
const ROLES: Record<Signal, (path: string) => string | true | undefined> = {
  migration: migrationName,
  dependency: manifestOf,
  ci: pipelineOf,
  destructive: (path) => isProductCode(path) || undefined,
  security: (path) =>
    securitySubject(path) || isAttributes(path) ? path : isProductCode(path) || undefined,
  infrastructure: (path) => isInfrastructure(path) || undefined,
  tests: testRole,
  large: (path) => isProductCode(path) || undefined,
};

interface Side {
  mode: string;
  id: string;
}

/** A changed file. One that was moved has the old file as `before`. */
export interface Sides {
  path: string;
  before: Side;
  after: Side;
  lines: number;
  isBinary?: boolean;
}

export const exists = ({ mode }: Side): boolean => Number(mode) !== 0;

/** The files that a signal must judge. A diff shows a move as two files, which are joined again here. */
export function filesFor(signal: Signal, changes: readonly Sides[]): Sides[] {
  const roles = new Map(changes.map((file) => [file, ROLES[signal](file.path)]));
  const files = new Set(changes.filter((file) => roles.get(file) !== undefined));
  const join = (likeness: (file: Sides, side: Side) => string): void => {
    const keyOf = (file: Sides, side: Side): string =>
      `${String(roles.get(file))}\0${side.mode}\0${likeness(file, side)}`;
    const gone = [...files].filter(({ after }) => !exists(after));
    const sources = groupBy(gone, (file) => keyOf(file, file.before));
    for (const file of [...files].filter(({ before }) => !exists(before))) {
      const source = sources.get(keyOf(file, file.after))?.pop();
      if (!source) continue;
      files.delete(source);
      files.delete(file);
      if (source.before.id !== file.after.id) files.add({ ...file, before: source.before });
    }
  };
  join((_, { id }) => id);
  // A file that was moved and edited is known by its name. `large` has no count of such an edit.
  if (signal !== 'large') join(({ path }) => fileNameOf(path));
  return [...files];
}
