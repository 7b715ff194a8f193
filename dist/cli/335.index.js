export const id = 335;
export const ids = [335];
export const modules = {

/***/ 2335:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  init: () => (/* binding */ init)
});

// EXTERNAL MODULE: ./src/config/defaults.ts
var defaults = __webpack_require__(1954);
// EXTERNAL MODULE: ./src/core/records.ts
var records = __webpack_require__(5033);
// EXTERNAL MODULE: ./src/records/templates.ts
var templates = __webpack_require__(4085);
// EXTERNAL MODULE: ./src/repo/writes.ts
var writes = __webpack_require__(6590);
// EXTERNAL MODULE: ./src/commands/context/workspace.ts + 2 modules
var workspace = __webpack_require__(2108);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
;// CONCATENATED MODULE: ./src/commands/setup/starters.ts
// The files that `corrum init` gives a project.


/** On their own, these mostly stop harmless changes. */
const WEAK_KEYWORDS = ['remove', 'delete', 'drop', 'schema', 'api', 'hash', 'public'];
function tomlList(items, perLine) {
    const quoted = items.map((item) => `${JSON.stringify(item)},`);
    const lines = quoted.flatMap((_, at) => at % perLine === 0 ? [quoted.slice(at, at + perLine).join(' ')] : []);
    return `[\n${lines.map((line) => `  ${line}\n`).join('')}]`;
}
function starterConfig() {
    return `#:schema https://raw.githubusercontent.com/org/corrum-action/v1/corrum.schema.json

# Pull requests are judged by this file as it is on the base branch.
# Every key: https://github.com/org/corrum-action/blob/v1/docs/configuration.md

[corrum]
mode = "enforce" # "warn" reports and never blocks

# A change needs an approved plan when any of these fits.
[triggers]
file_patterns = ${tomlList(defaults/* FILE_PATTERNS */.Ff, 4)}
# Words in the pull request's title. Weak ones count only in pairs.
keywords = ${tomlList(defaults/* KEYWORDS */.d6.filter((word) => !WEAK_KEYWORDS.includes(word)), 7)}
weak_keywords = ${tomlList(WEAK_KEYWORDS, 7)}
complexity_threshold = 7 # of 10, by lines, files and folders

# Reviewers of the planner's own model family are replaced by others.
[roles]
# default_planner = "claude" # if set here, it wins over each user's own
default_reviewers = ["codex"]
arbiters = ["gemini", "claude"]

[rules]
trust = "declared" # "bound" counts only votes that name the version they read

# [[exempt]]
# authors = ["dependabot[bot]"]
# paths = ["package.json", "package-lock.json"]
`;
}
const STARTER_IGNORE = `# Paths that may change outside a plan's scope, in gitignore syntax.
# A path that matches triggers.file_patterns, or is a policy file, is never exempt.

# Lock files
package-lock.json
pnpm-lock.yaml
yarn.lock
Cargo.lock
go.sum
poetry.lock
uv.lock

# Docs
/docs/
README.md
CHANGELOG.md

# Tests
test/
tests/
__tests__/
*.test.*
*.spec.*
*_test.go
test_*.py
`;
const WORKFLOW_FILE = '.github/workflows/corrum.yml';
const REQUIRED_CHECK = 'corrum';
function starterWorkflow() {
    // The bundler copies the file beside the bundle.
    return (0,external_node_fs_.readFileSync)(__webpack_require__.ab + "corrum.yml", 'utf8');
}

;// CONCATENATED MODULE: ./src/commands/init.ts






async function init(location, { force = false }) {
    const tree = (0,workspace/* workTreeAt */.Xb)(location);
    const files = [];
    const write = (path, text) => {
        const created = (0,writes/* createFile */.x3)(tree, path, text);
        if (!created && force)
            (0,writes/* replaceFile */.fR)(tree, path, text);
        files.push({ path, action: created ? 'created' : force ? 'replaced' : 'kept' });
    };
    write(defaults/* CONFIG_FILE */.g2, starterConfig());
    // A config that was kept may put the folders elsewhere.
    const { config, layers, layout } = await (0,workspace/* openWorkspace */.OH)(location);
    for (const folder of records/* RECORD_KINDS */.e.map((kind) => layout.folder(kind))) {
        files.push({ path: `${folder}/`, action: (0,writes/* createFolder */.vV)(tree, folder) ? 'created' : 'kept' });
    }
    for (const name of Object.keys(templates/* TEMPLATES */.QT)) {
        write(`${config.paths.base_dir}/${config.templates[name]}`, templates/* TEMPLATES */.QT[name]);
    }
    write(defaults/* IGNORE_FILE */.SV, STARTER_IGNORE);
    write(WORKFLOW_FILE, starterWorkflow());
    const guarded = [
        '.github/',
        ...layers.map(({ file }) => file),
        defaults/* IGNORE_FILE */.SV,
        `${layout.folder('decision')}/`,
    ];
    return {
        files,
        required_check: REQUIRED_CHECK,
        codeowners: guarded.map((path) => `/${path} @OWNER`),
    };
}


/***/ })

};
