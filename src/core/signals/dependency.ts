import parseToml from '@iarna/toml/parse-string.js';
import { quoted } from '../../text/phrases.js';
import { hasKeys, valuesIn } from './document.js';
import { withoutComments, withoutVersions, type Edit, type Hit } from './edit.js';
import { manifestOf, type Manifest } from './files.js';

/**
 * A package and where it comes from. The source is empty for the usual registry, and the name is
 * empty where the source could serve any package.
 */
type Dependency = [name: string, source: string];

const all = (text: string, pattern: RegExp): string[][] =>
  [...text.matchAll(pattern)].map((found) => found.slice(1));
const sources = (texts: readonly string[]): Dependency[] => texts.map((text) => ['', text]);

function npm(text: string): Dependency[] {
  return valuesIn(JSON.parse(text)).flatMap(([keys, spec]): Dependency[] => {
    const [, name] = /^\/(?:dev|optional|peer)?dependencies\/(.*)/is.exec(keys) ?? [];
    if (typeof spec !== 'string' || spec.startsWith('workspace:')) return [];
    const isElsewhere = /[:/]/.test(spec) && !/^(catalog:|npm:[\^~\d])/.test(spec);
    const source = isElsewhere ? spec.replace(/^(npm:.[^@]*)@.*/s, '$1') : '';
    if (name) return [[name, source]];
    return /^\/(pnpm\/)?(overrides|resolutions)\//.test(keys) && source ? [['', source]] : [];
  });
}

function composer(text: string): Dependency[] {
  return valuesIn(JSON.parse(text)).flatMap(([keys, value]): Dependency[] => {
    // A name without a vendor is PHP itself, or one of its extensions.
    const [, name] = /^\/require(?:-dev)?\/([^/]*\/.*)/.exec(keys) ?? [];
    if (name) return [[name, '']];
    return keys.startsWith('/repositories/') && keys.endsWith('/url') ? [['', String(value)]] : [];
  });
}

function composerLock(text: string): Dependency[] {
  const urls = valuesIn(JSON.parse(text)).filter(([keys]) => /\/(dist|source)\/url$/.test(keys));
  const hosts = urls.map(([, url]) => String(url).split('/', 3).join('/'));
  return sources(hosts.filter((host) => !/^https:\/\/(api\.)?github\.com$/.test(host)));
}

/** One of Python's requirements, or an option of pip's that names a source. */
function requirement(text: string): Dependency[] {
  const [, name = '', rest = ''] = /^\s*([a-z\d][\w.-]*(?![\w.:+/-]))?(.*)/is.exec(text) ?? [];
  const [source = ''] = /\b(?:git\+)?(?:https?|ssh|git|file):\/\/[^\s;]+/.exec(rest) ?? [];
  return name || source ? [[name.toLowerCase().replace(/[-_.]+/g, '-'), source]] : [];
}

const PYTHON_LIST =
  /^\/(project\/(optional-)?dependencies|dependency-groups|build-system\/requires|tool\/(uv|pdm)\/dev-dependencies)(\/[^/]*)?$/;
const PACKAGE_TABLE =
  /\/((dev-|build-)?dependencies|(dev-)?packages|uv\/sources|patch\/[^/]*|replace)$|^\/(libraries|plugins)$/;
const SOURCE_KEYS = [
  'git',
  'url',
  'path',
  'registry',
  'index',
  'source',
  'package',
  'module',
  'group',
  'name',
  'id',
];

function toml(text: string): Dependency[] {
  return valuesIn(parseToml(text)).flatMap(([keys, value]): Dependency[] => {
    if (typeof value === 'string') {
      if (/\/(source|index)\/url$|index-url$/.test(keys)) return [['', value]];
      return PYTHON_LIST.test(keys) && !keys.endsWith('/include-group') ? requirement(value) : [];
    }
    if (
      !hasKeys(value) ||
      Array.isArray(value) ||
      !PACKAGE_TABLE.test(keys) ||
      keys.includes('/setuptools/')
    )
      return [];
    return Object.entries(value).flatMap(([name, spec]): Dependency[] => {
      // Gradle's catalog writes "group:name:version".
      if (!hasKeys(spec))
        return name === 'python' ? [] : [[name, String(spec).split(':').slice(0, -1).join(':')]];
      const source = valuesIn(spec).filter(([key]) => SOURCE_KEYS.includes(key.slice(1)));
      return spec.workspace ? [] : [[name, source.map(([, own]) => String(own)).join(':')]];
    });
  });
}

/** A list in setup.py or in a variable of it, its table of extras, or the indented lines of setup.cfg. */
const REQUIRES =
  /(?:(?<!python_)require[sd]?|requirements|reqs|deps|dependencies|extras)\s?\+?=\s?(\[(?:[^\]'"]|"[^"]*"?|'[^']*'?)*|\{[^}]*|(?:\n[ \t].*)+)/gi;

function setuptools(text: string): Dependency[] {
  return all(text, REQUIRES).flatMap(([list = '']) => {
    const strings = all(list, /("[^"]*|'[^']*)['"]?(:?)/g).filter(([, colon]) => !colon);
    const items = list.startsWith('\n')
      ? list.split('\n')
      : strings.map(([item = '']) => item.slice(1));
    return items.flatMap(requirement);
  });
}

function go(text: string): Dependency[] {
  const module = (name = ''): string => name.replace(/[/.]v\d+$/, '');
  return text.split('\n').flatMap((line): Dependency[] => {
    const [code = '', comment = ''] = line.split('//');
    const words = code
      .replace(/["()]/g, ' ')
      .trim()
      .replace(/^(require|replace)\s+/, '')
      .split(/\s+/);
    if (code.includes('=>'))
      return [[module(words[0]), module(code.split('=>')[1]?.trim().split(/\s/)[0])]];
    const isDirect =
      /^v\d/.test(words[1] ?? '') && words[0] !== 'retract' && comment.trim() !== 'indirect';
    return isDirect ? [[module(words[0]), '']] : [];
  });
}

function ruby(text: string): Dependency[] {
  const gems = all(
    text,
    /\b(?:gem|add_\w{0,12}dependency)[ (]{1,9}(?:['"]|%q<)([^'">\n]+)((?:,\n|.)*)/g,
  );
  const from = /\b(?:git|github|path|source)(?::| ?=>|)[ (]{1,9}['"]([^'"\n]+)/g;
  return [
    ...gems.map(([name = '', rest = '']): Dependency => [name, all(rest, from).join(' ')]),
    ...sources(all(text, from).flat()),
  ];
}

function maven(text: string): Dependency[] {
  if (!text.includes('</project>')) throw new Error('It has no </project>.');
  const tag = (part: string, name: string): string =>
    new RegExp(`<${name}>([^<]*)`).exec(part)?.[1]?.trim() ?? '';
  const parts = all(
    text,
    /<(dependency|plugin|parent|extension|(?:pluginR|r)epository)\s*>([^]*?)(?:<\/\1>|<exclusions>|<dependencies>|$)/g,
  );
  return parts.map(([kind = '', part = '']) =>
    kind.endsWith('epository')
      ? ['', tag(part, 'url')]
      : [`${tag(part, 'groupId')}:${tag(part, 'artifactId')}`, tag(part, 'systemPath')],
  );
}

function gradle(text: string): Dependency[] {
  const names = [
    ...all(text, /['"]([a-z][\w.-]*:[a-z][\w.-]*)[:'"]/gi),
    ...all(text, /\bgroup ?[:=] ?['"]([\w.-]+)['"],\s*name ?[:=] ?['"]([\w.-]+)/g),
    ...all(text, /\bid[ (]['"]([\w-]+\.[\w.-]+)/g),
  ];
  const urls = all(
    text,
    /\bmaven\s*[({]\s*(?:name\b.{0,99}\s*)?(?:url|setUrl)?[ =(]{0,9}(?:uri\()?['"]([^'"\n]+)/g,
  ).flat();
  return [...names.map((parts): Dependency => [parts.join(':'), '']), ...sources(urls)];
}

const SOURCE_KEY =
  /\b(resolved|resolution|tarball|source|remote|registry|registryServer|git|index-url)\b|npmRegistryServer|\burl =|"url": "[^"]{0,200}simple|@(https?|git|github)[:+]/;
const REGISTRY =
  /^https:\/\/(registry\.(npmjs\.org|yarnpkg\.com)|pypi\.org|files\.pythonhosted\.org|rubygems\.org|index\.crates\.io|github\.com\/rust-lang\/crates\.io-index)$/;

/** A source is a host, or one repository of a host that anyone can publish on. */
function lock(text: string): Dependency[] {
  const lines = text
    .split('\n')
    .filter((line) => SOURCE_KEY.test(line) && !/^\s*"?deprecated/.test(line));
  return all(lines.join('\n'), /((?:\b(?:https?|ssh|git):\/\/|\bgit@|\bgithub:)[^\s"',#?}]+)/g).map(
    ([url = '']) => [
      '',
      url.split('/', /github|gitlab|bitbucket/.test(url.split('/', 3).join('/')) ? 5 : 3).join('/'),
    ],
  );
}

const READERS: Record<Manifest, (text: string) => Dependency[]> = {
  ...{ npm, composer, composerLock, toml, setuptools, go, ruby, maven, gradle, lock },
  requirements: (text) => text.split('\n').flatMap(requirement),
};
/** These are read without their comments. The others have a parser, or comments that matter. */
const WITH_COMMENTS: Manifest[] = ['requirements', 'setuptools', 'ruby', 'maven', 'gradle'];

/** A source without the tag, commit or version that a bump changes, and without a password. */
function withoutRevision(source: string): string {
  const bare = source.replace(/\/\/[^/@]*@/, '//').replace(/#.*|(?<=\/[^/]{1,100})@[^/]*$/s, '');
  return REGISTRY.test(bare.replace(/\/(simple\/?)?$/, '')) ? '' : withoutVersions(bare);
}

export function dependency(edit: Edit): Hit[] {
  const { path, before, after } = edit;
  const kind = manifestOf(path);
  if (!kind || after === undefined) return [];
  // What pip-compile writes is a lock file, which lists indirect dependencies too.
  const isCompiled = kind === 'requirements' && !!before?.includes('  # via');
  const read = (text: string): Dependency[] =>
    READERS[kind](WITH_COMMENTS.includes(kind) ? withoutComments(path, text) : text)
      .map(([name, source]): Dependency => [isCompiled ? '' : name, withoutRevision(source)])
      .filter(([name, source]) => name || source);
  const old = before === undefined ? [] : read(before);
  const [names, known] = [new Set(old.map(([name]) => name)), new Set(old.map(String))];
  const fresh = new Map(read(after).map((found) => [String(found), found]));
  return [...fresh.values()]
    .filter((found) => !known.has(String(found)))
    .slice(0, 3)
    .map(([name, source]) => {
      const word = name.slice(name.lastIndexOf(':') + 1) || source;
      const line = edit.lineOf(`"${word}"`) ?? edit.lineOf(word);
      if (!name) return { line, reason: `It takes packages from a new source, ${quoted(source)}.` };
      const reason = names.has(name)
        ? `It takes ${quoted(name)} from another source.`
        : `It adds the dependency ${quoted(name)}.`;
      return { line, reason };
    });
}
