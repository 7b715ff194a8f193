export const id = 64;
export const ids = [64];
export const modules = {

/***/ 9064:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dependency: () => (/* binding */ dependency)
/* harmony export */ });
/* harmony import */ var _iarna_toml_parse_string_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4171);
/* harmony import */ var _iarna_toml_parse_string_js__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(_iarna_toml_parse_string_js__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6925);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2752);
/* harmony import */ var _edit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9813);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3494);





const all = (text, pattern) => [...text.matchAll(pattern)].map((found) => found.slice(1));
const sources = (texts) => texts.map((text) => ['', text]);
function npm(text) {
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .valuesIn */ .a)(JSON.parse(text)).flatMap(([keys, spec]) => {
        const [, name] = /^\/(?:dev|optional|peer)?dependencies\/(.*)/is.exec(keys) ?? [];
        if (typeof spec !== 'string' || spec.startsWith('workspace:'))
            return [];
        const isElsewhere = /[:/]/.test(spec) && !/^(catalog:|npm:[\^~\d])/.test(spec);
        const source = isElsewhere ? spec.replace(/^(npm:.[^@]*)@.*/s, '$1') : '';
        if (name)
            return [[name, source]];
        return /^\/(pnpm\/)?(overrides|resolutions)\//.test(keys) && source ? [['', source]] : [];
    });
}
function composer(text) {
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .valuesIn */ .a)(JSON.parse(text)).flatMap(([keys, value]) => {
        // A name without a vendor is PHP itself, or one of its extensions.
        const [, name] = /^\/require(?:-dev)?\/([^/]*\/.*)/.exec(keys) ?? [];
        if (name)
            return [[name, '']];
        return keys.startsWith('/repositories/') && keys.endsWith('/url') ? [['', String(value)]] : [];
    });
}
function composerLock(text) {
    const urls = (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .valuesIn */ .a)(JSON.parse(text)).filter(([keys]) => /\/(dist|source)\/url$/.test(keys));
    const hosts = urls.map(([, url]) => String(url).split('/', 3).join('/'));
    return sources(hosts.filter((host) => !/^https:\/\/(api\.)?github\.com$/.test(host)));
}
/** One of Python's requirements, or an option of pip's that names a source. */
function requirement(text) {
    const [, name = '', rest = ''] = /^\s*([a-z\d][\w.-]*(?![\w.:+/-]))?(.*)/is.exec(text) ?? [];
    const [source = ''] = /\b(?:git\+)?(?:https?|ssh|git|file):\/\/[^\s;]+/.exec(rest) ?? [];
    return name || source ? [[name.toLowerCase().replace(/[-_.]+/g, '-'), source]] : [];
}
const PYTHON_LIST = /^\/(project\/(optional-)?dependencies|dependency-groups|build-system\/requires|tool\/(uv|pdm)\/dev-dependencies)(\/[^/]*)?$/;
const PACKAGE_TABLE = /\/((dev-|build-)?dependencies|(dev-)?packages|uv\/sources|patch\/[^/]*|replace)$|^\/(libraries|plugins)$/;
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
function toml(text) {
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .valuesIn */ .a)(_iarna_toml_parse_string_js__WEBPACK_IMPORTED_MODULE_0___default()(text)).flatMap(([keys, value]) => {
        if (typeof value === 'string') {
            if (/\/(source|index)\/url$|index-url$/.test(keys))
                return [['', value]];
            return PYTHON_LIST.test(keys) && !keys.endsWith('/include-group') ? requirement(value) : [];
        }
        if (!(0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .hasKeys */ .x)(value) ||
            Array.isArray(value) ||
            !PACKAGE_TABLE.test(keys) ||
            keys.includes('/setuptools/'))
            return [];
        return Object.entries(value).flatMap(([name, spec]) => {
            // Gradle's catalog writes "group:name:version".
            if (!(0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .hasKeys */ .x)(spec))
                return name === 'python' ? [] : [[name, String(spec).split(':').slice(0, -1).join(':')]];
            const source = (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .valuesIn */ .a)(spec).filter(([key]) => SOURCE_KEYS.includes(key.slice(1)));
            return spec.workspace ? [] : [[name, source.map(([, own]) => String(own)).join(':')]];
        });
    });
}
/** A list in setup.py or in a variable of it, its table of extras, or the indented lines of setup.cfg. */
const REQUIRES = /(?:(?<!python_)require[sd]?|requirements|reqs|deps|dependencies|extras)\s?\+?=\s?(\[(?:[^\]'"]|"[^"]*"?|'[^']*'?)*|\{[^}]*|(?:\n[ \t].*)+)/gi;
function setuptools(text) {
    return all(text, REQUIRES).flatMap(([list = '']) => {
        const strings = all(list, /("[^"]*|'[^']*)['"]?(:?)/g).filter(([, colon]) => !colon);
        const items = list.startsWith('\n')
            ? list.split('\n')
            : strings.map(([item = '']) => item.slice(1));
        return items.flatMap(requirement);
    });
}
function go(text) {
    const module = (name = '') => name.replace(/[/.]v\d+$/, '');
    return text.split('\n').flatMap((line) => {
        const [code = '', comment = ''] = line.split('//');
        const words = code
            .replace(/["()]/g, ' ')
            .trim()
            .replace(/^(require|replace)\s+/, '')
            .split(/\s+/);
        if (code.includes('=>'))
            return [[module(words[0]), module(code.split('=>')[1]?.trim().split(/\s/)[0])]];
        const isDirect = /^v\d/.test(words[1] ?? '') && words[0] !== 'retract' && comment.trim() !== 'indirect';
        return isDirect ? [[module(words[0]), '']] : [];
    });
}
function ruby(text) {
    const gems = all(text, /\b(?:gem|add_\w{0,12}dependency)[ (]{1,9}(?:['"]|%q<)([^'">\n]+)((?:,\n|.)*)/g);
    const from = /\b(?:git|github|path|source)(?::| ?=>|)[ (]{1,9}['"]([^'"\n]+)/g;
    return [
        ...gems.map(([name = '', rest = '']) => [name, all(rest, from).join(' ')]),
        ...sources(all(text, from).flat()),
    ];
}
function maven(text) {
    if (!text.includes('</project>'))
        throw new Error('It has no </project>.');
    const tag = (part, name) => new RegExp(`<${name}>([^<]*)`).exec(part)?.[1]?.trim() ?? '';
    const parts = all(text, /<(dependency|plugin|parent|extension|(?:pluginR|r)epository)\s*>([^]*?)(?:<\/\1>|<exclusions>|<dependencies>|$)/g);
    return parts.map(([kind = '', part = '']) => kind.endsWith('epository')
        ? ['', tag(part, 'url')]
        : [`${tag(part, 'groupId')}:${tag(part, 'artifactId')}`, tag(part, 'systemPath')]);
}
function gradle(text) {
    const names = [
        ...all(text, /['"]([a-z][\w.-]*:[a-z][\w.-]*)[:'"]/gi),
        ...all(text, /\bgroup ?[:=] ?['"]([\w.-]+)['"],\s*name ?[:=] ?['"]([\w.-]+)/g),
        ...all(text, /\bid[ (]['"]([\w-]+\.[\w.-]+)/g),
    ];
    const urls = all(text, /\bmaven\s*[({]\s*(?:name\b.{0,99}\s*)?(?:url|setUrl)?[ =(]{0,9}(?:uri\()?['"]([^'"\n]+)/g).flat();
    return [...names.map((parts) => [parts.join(':'), '']), ...sources(urls)];
}
const SOURCE_KEY = /\b(resolved|resolution|tarball|source|remote|registry|registryServer|git|index-url)\b|npmRegistryServer|\burl =|"url": "[^"]{0,200}simple|@(https?|git|github)[:+]/;
const REGISTRY = /^https:\/\/(registry\.(npmjs\.org|yarnpkg\.com)|pypi\.org|files\.pythonhosted\.org|rubygems\.org|index\.crates\.io|github\.com\/rust-lang\/crates\.io-index)$/;
/** A source is a host, or one repository of a host that anyone can publish on. */
function lock(text) {
    const lines = text
        .split('\n')
        .filter((line) => SOURCE_KEY.test(line) && !/^\s*"?deprecated/.test(line));
    return all(lines.join('\n'), /((?:\b(?:https?|ssh|git):\/\/|\bgit@|\bgithub:)[^\s"',#?}]+)/g).map(([url = '']) => [
        '',
        url.split('/', /github|gitlab|bitbucket/.test(url.split('/', 3).join('/')) ? 5 : 3).join('/'),
    ]);
}
const READERS = {
    ...{ npm, composer, composerLock, toml, setuptools, go, ruby, maven, gradle, lock },
    requirements: (text) => text.split('\n').flatMap(requirement),
};
/** These are read without their comments. The others have a parser, or comments that matter. */
const WITH_COMMENTS = ['requirements', 'setuptools', 'ruby', 'maven', 'gradle'];
/** A source without the tag, commit or version that a bump changes, and without a password. */
function withoutRevision(source) {
    const bare = source.replace(/\/\/[^/@]*@/, '//').replace(/#.*|(?<=\/[^/]{1,100})@[^/]*$/s, '');
    return REGISTRY.test(bare.replace(/\/(simple\/?)?$/, '')) ? '' : (0,_edit_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutVersions */ .ep)(bare);
}
function dependency(edit) {
    const { path, before, after } = edit;
    const kind = (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .manifestOf */ .$V)(path);
    if (!kind || after === undefined)
        return [];
    // What pip-compile writes is a lock file, which lists indirect dependencies too.
    const isCompiled = kind === 'requirements' && !!before?.includes('  # via');
    const read = (text) => READERS[kind](WITH_COMMENTS.includes(kind) ? (0,_edit_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutComments */ .fx)(path, text) : text)
        .map(([name, source]) => [isCompiled ? '' : name, withoutRevision(source)])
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
        if (!name)
            return { line, reason: `It takes packages from a new source, ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .quoted */ .TL)(source)}.` };
        const reason = names.has(name)
            ? `It takes ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .quoted */ .TL)(name)} from another source.`
            : `It adds the dependency ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .quoted */ .TL)(name)}.`;
        return { line, reason };
    });
}


/***/ }),

/***/ 2752:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ valuesIn),
/* harmony export */   x: () => (/* binding */ hasKeys)
/* harmony export */ });
const MAX_VALUES = 200_000;
const MAX_KEYS_LENGTH = 1000;
/** A table or a list. */
function hasKeys(value) {
    return typeof value === 'object' && value !== null;
}
/**
 * Every value of a parsed file, with the keys that lead to it, as in `/jobs/test/steps/uses`. A list
 * adds no key. YAML's aliases can make a short file stand for an endless one, so there is a limit.
 */
function valuesIn(document) {
    const values = [['', document]];
    for (const [keys, value] of values) {
        if (values.length > MAX_VALUES || keys.length > MAX_KEYS_LENGTH)
            throw new Error('It is too large.');
        for (const [key, inner] of hasKeys(value) ? Object.entries(value) : []) {
            values.push([Array.isArray(value) ? keys : `${keys}/${key}`, inner]);
        }
    }
    return values;
}


/***/ })

};
