export const id = 889;
export const ids = [889];
export const modules = {

/***/ 27889:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runScanner: () => (/* binding */ runScanner)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
// EXTERNAL MODULE: ./src/text/decode.ts
var decode = __webpack_require__(74261);
// EXTERNAL MODULE: ./src/text/phrases.ts
var phrases = __webpack_require__(16925);
// EXTERNAL MODULE: ./src/checks/kinds/command.ts
var kinds_command = __webpack_require__(86256);
// EXTERNAL MODULE: ./src/checks/kinds/threshold.ts
var threshold = __webpack_require__(85450);
// EXTERNAL MODULE: external "node:querystring"
var external_node_querystring_ = __webpack_require__(41792);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(73136);
// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js
var schemas = __webpack_require__(94343);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/api.js
var api = __webpack_require__(43759);
;// CONCATENATED MODULE: ./src/checks/kinds/sarif/schema.ts
// The parts of SARIF 2.1.0 that are read. Many tools write null for what they leave out.

const schema_text = schemas/* nullish */.cl6(schemas/* string */.YjP());
const index = schemas/* nullish */.cl6(schemas/* number */.aig());
const some = (item) => schemas/* nullish */.cl6(schemas/* array */.YOg(item));
const level = schemas/* nullish */.cl6(schemas/* enum */.k5n(['error', 'warning', 'note', 'none']));
const properties = schemas/* nullish */.cl6(schemas/* object */.Ikc({ 'security-severity': schemas/* optional */.lqM(schemas/* unknown */.L5J()) }));
const message = schemas/* object */.Ikc({ text: schema_text, id: schema_text, arguments: some(schemas/* string */.YjP()) });
const artifactLocation = schemas/* object */.Ikc({ uri: schema_text, uriBaseId: schema_text, index });
const configuration = schemas/* nullish */.cl6(schemas/* object */.Ikc({ level }));
const rule = schemas/* object */.Ikc({
    id: schema_text,
    defaultConfiguration: configuration,
    shortDescription: schemas/* nullish */.cl6(message),
    messageStrings: schemas/* nullish */.cl6(schemas/* record */.g1P(schemas/* string */.YjP(), message)),
    properties,
});
const component = schemas/* object */.Ikc({ name: schema_text, rules: some(rule) });
const physicalLocation = schemas/* object */.Ikc({
    artifactLocation: schemas/* nullish */.cl6(artifactLocation),
    region: schemas/* nullish */.cl6(schemas/* object */.Ikc({ startLine: index })),
});
const result = schemas/* object */.Ikc({
    ruleId: schema_text,
    ruleIndex: index,
    rule: schemas/* nullish */.cl6(schemas/* object */.Ikc({ id: schema_text, index, toolComponent: schemas/* nullish */.cl6(schemas/* object */.Ikc({ name: schema_text, index })) })),
    kind: schema_text,
    level,
    message,
    baselineState: schema_text,
    suppressions: some(schemas/* object */.Ikc({ status: schema_text })),
    locations: some(schemas/* object */.Ikc({ physicalLocation: schemas/* nullish */.cl6(physicalLocation) })),
    properties,
});
const notifications = some(schemas/* object */.Ikc({ level, message: schemas/* nullish */.cl6(message) }));
const invocation = schemas/* object */.Ikc({
    executionSuccessful: schemas/* nullish */.cl6(schemas/* boolean */.zMY()),
    toolExecutionNotifications: notifications,
    toolConfigurationNotifications: notifications,
    ruleConfigurationOverrides: some(schemas/* object */.Ikc({ descriptor: schemas/* object */.Ikc({ id: schema_text, index }), configuration })),
});
const run = schemas/* object */.Ikc({
    tool: schemas/* object */.Ikc({ driver: component, extensions: some(component) }),
    // A scan that found nothing has an empty list. One without a list did not scan.
    results: schemas/* array */.YOg(result),
    invocations: some(invocation),
    artifacts: some(schemas/* object */.Ikc({ location: schemas/* nullish */.cl6(artifactLocation) })),
    originalUriBaseIds: schemas/* nullish */.cl6(schemas/* record */.g1P(schemas/* string */.YjP(), artifactLocation)),
});
const sarifLog = schemas/* object */.Ikc({
    version: schemas/* literal */.euz('2.1.0'),
    runs: schemas/* array */.YOg(run).check(api/* _minLength */.m9(1)),
});

;// CONCATENATED MODULE: ./src/checks/kinds/sarif/findings.ts






const MOST_CHARACTERS = 1000;
const BY_LEVEL = { error: 'high', warning: 'medium', note: 'low', none: 'low' };
const NO_PROBLEM = ['pass', 'notApplicable', 'informational'];
/** The open results in the text of the SARIF file `file`. Throws unless it shows a finished scan. */
function findingsIn(text, file, root) {
    const refusal = (detail) => new errors/* CorrumError */.xK('usage', detail, { file });
    const advice = 'Have the command write SARIF 2.1.0 there, and nothing else.';
    let json;
    try {
        json = JSON.parse(text);
    }
    catch {
        throw refusal(`It is ${text.trim() ? 'not valid JSON' : 'empty'}. ${advice}`);
    }
    const { data, error } = sarifLog.safeParse(json);
    if (!data) {
        const field = error.issues[0]?.path.join('.');
        throw refusal(`It ${field ? `has no valid "${field}"` : 'is not SARIF'}. ${advice}`);
    }
    const findings = data.runs.flatMap((run) => {
        const fault = faultOf(run);
        if (fault)
            throw refusal(`The scanner says that it failed: ${fault}. Mend that first.`);
        return run.results
            .filter((result) => isProblem(result) && !isSuppressed(result))
            .map((result) => {
            const rule = ruleOf(result, run);
            return {
                severity: severityOf(result, rule, run),
                message: messageOf(result, rule),
                ...placeOf(result, run, root),
            };
        });
    });
    const problems = data.runs.flatMap(({ results }) => results.filter(isProblem));
    return { findings, suppressed: problems.length - findings.length };
}
function faultOf({ invocations }) {
    const error = invocations
        ?.flatMap((each) => [each.toolExecutionNotifications, each.toolConfigurationNotifications])
        .flat()
        .find((notification) => notification?.level === 'error');
    if (!error && !invocations?.some((each) => each.executionSuccessful === false))
        return undefined;
    return error?.message?.text ? (0,phrases/* quoted */.TL)(error.message.text, 300) : 'it gave no reason';
}
function isProblem({ kind, baselineState }) {
    return baselineState !== 'absent' && !NO_PROBLEM.includes(kind ?? '');
}
function isSuppressed({ suppressions }) {
    const statuses = (suppressions ?? []).map(({ status }) => status);
    return statuses.length > 0 && statuses.every((status) => !status || status === 'accepted');
}
function ruleOf({ rule, ruleId, ruleIndex }, { tool }) {
    const extensions = tool.extensions ?? [];
    const { index, name } = rule?.toolComponent ?? {};
    const owner = extensions[index ?? -1] ?? extensions.find((each) => name && each.name === name) ?? tool.driver;
    const indexed = owner.rules?.[rule?.index ?? ruleIndex ?? -1];
    if (indexed)
        return indexed;
    const id = ruleId ?? rule?.id;
    const rules = [owner, ...extensions].flatMap((each) => each.rules ?? []);
    // "A1/b" is a case of the rule "A1".
    return (rules.find((each) => each.id === id) ?? rules.find((each) => id?.startsWith(`${each.id}/`)));
}
function severityOf(result, rule, run) {
    const score = Number(result.properties?.['security-severity'] ?? rule?.properties?.['security-severity']);
    if (score >= 9)
        return 'critical';
    if (score >= 7)
        return 'high';
    if (score >= 4)
        return 'medium';
    if (score > 0)
        return 'low';
    const id = rule?.id ?? result.ruleId;
    const override = run.invocations
        ?.flatMap((each) => each.ruleConfigurationOverrides ?? [])
        .find(({ descriptor }) => (descriptor.id ?? run.tool.driver.rules?.[descriptor.index ?? -1]?.id) === id);
    const level = result.level ?? override?.configuration?.level ?? rule?.defaultConfiguration?.level;
    return BY_LEVEL[level ?? 'warning'];
}
function messageOf({ message, ruleId }, rule) {
    const template = message.text ?? rule?.messageStrings?.[message.id ?? '']?.text ?? rule?.shortDescription?.text;
    const said = template?.replace(/\{(\d+)\}/g, (slot, at) => message.arguments?.[Number(at)] ?? slot);
    return [ruleId ?? rule?.id, said ?? 'No message.']
        .filter(Boolean)
        .join(': ')
        .slice(0, MOST_CHARACTERS);
}
const MAX_BASES = 10;
/** A result's path from the repository's root, and its line. Empty for a file outside it. */
function placeOf(result, run, root) {
    const { artifactLocation: given, region } = result.locations?.[0]?.physicalLocation ?? {};
    const location = given?.uri ? given : run.artifacts?.[given?.index ?? -1]?.location;
    const file = location && fileAt(location, run, root);
    if (!file)
        return {};
    const line = region?.startLine ?? 0;
    return Number.isInteger(line) && line > 0 ? { file, line } : { file };
}
function fileAt(location, run, root) {
    const chain = [location];
    // A base that the log leaves open, such as %SRCROOT%, is the root.
    while (chain.length <= MAX_BASES) {
        const base = run.originalUriBaseIds?.[chain[0]?.uriBaseId ?? ''];
        if (!base?.uri)
            break;
        chain.unshift({ ...base, uri: base.uri.replace(/\/?$/, '/') });
    }
    let url = (0,external_node_url_.pathToFileURL)(`${root}/`);
    for (const { uri } of chain) {
        // Many tools write a plain path and not a URL, so "#" and "?" are part of the file's name.
        const reference = (uri ?? '').replace(/[#?]/g, encodeURIComponent);
        if (!URL.canParse(reference, url.href))
            return undefined;
        url = new URL(reference, url);
    }
    if (url.protocol !== 'file:')
        return undefined;
    const path = (0,external_node_path_.relative)(root, (0,external_node_querystring_.unescape)(url.pathname));
    return (0,external_node_path_.isAbsolute)(path) || path.split('/')[0] === '..' ? undefined : path;
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: ./src/repo/writes.ts
var writes = __webpack_require__(16590);
;// CONCATENATED MODULE: ./src/checks/kinds/sarif/shelf.ts
// Keeps a user's file safe while a scanner writes to its path. The file is moved into the git
// directory, where no command cleans up, and a rename needs no room on the disk.





/** It has a folder for each process, named by its id, with the files under their own paths. */
const shelfOf = ({ gitDir }) => (0,external_node_path_.join)(gitDir, 'corrum-shelf');
// The input ends without a line when Corrum dies, even by SIGKILL. The scanner is killed at that
// moment too, and the pause lets it die first, so that it cannot write over what is put back.
const WATCHDOG = 'read _ || { sleep 1; mkdir -p "$3" && mv -f "$1" "$2"; }';
/** Moves the file out of the work tree, and gives the function that puts it back. */
function shelve(place, file) {
    const path = (0,external_node_path_.join)(place.root, file);
    const kept = (0,external_node_path_.join)(shelfOf(place), String(process.pid), file);
    const watchdog = (0,external_node_child_process_.spawn)('/bin/sh', ['-c', WATCHDOG, 'sh', kept, path, (0,external_node_path_.dirname)(path)], {
        env: { PATH: process.env.PATH },
        detached: true,
        stdio: ['pipe', 'ignore', 'ignore'],
    });
    // Without a watchdog the file is still safe, since the next run puts it back.
    watchdog.on('error', () => undefined).stdin.on('error', () => undefined);
    const dismiss = () => void watchdog.stdin.end('\n');
    try {
        (0,writes/* move */.Cy)(path, kept);
    }
    catch (thrown) {
        dismiss();
        throw thrown;
    }
    return () => {
        dismiss();
        try {
            (0,writes/* move */.Cy)(kept, path);
        }
        catch (thrown) {
            const detail = `Your file could not be put back (${(0,errors/* systemCode */.xU)(thrown) ?? 'no cause is known'}). It is safe at ${kept}: move it back.`;
            throw new errors/* CorrumError */.xK('usage', detail, { file });
        }
    };
}
/** Puts back the file of a run that died with its watchdog, and then gives a sentence about that. */
function recover(place, file) {
    const shelf = shelfOf(place);
    const owners = external_node_fs_.existsSync(shelf) ? external_node_fs_.readdirSync(shelf) : [];
    const owner = owners.find((pid) => external_node_fs_.existsSync((0,external_node_path_.join)(shelf, pid, file)));
    if (owner === undefined)
        return undefined;
    const [path, kept] = [(0,external_node_path_.join)(place.root, file), (0,external_node_path_.join)(shelf, owner, file)];
    if (Number(owner) !== process.pid && isRunning(Number(owner))) {
        const detail = `Another run, process ${owner}, is using this path. Wait for it. If there is none, move your file back from ${kept}.`;
        throw new errors/* CorrumError */.xK('usage', detail, { file });
    }
    // What is at the path may be that run's report, or may be the user's newer work.
    const found = external_node_fs_.existsSync(path) ? `${kept}.found-${Date.now()}` : undefined;
    if (found)
        (0,writes/* move */.Cy)(path, found);
    (0,writes/* move */.Cy)(kept, path);
    const note = `${file} is put back as it was before a run that was killed.`;
    return found ? `${note} What was in its place is at ${found}.` : note;
}
function isRunning(pid) {
    try {
        return process.kill(pid, 0);
    }
    catch (thrown) {
        return (0,errors/* systemCode */.xU)(thrown) === 'EPERM';
    }
}

;// CONCATENATED MODULE: ./src/checks/kinds/sarif/check.ts









const ADVICE = 'Mend them, suppress a false alarm in the scanner, or raise "severity" in the base\'s config.';
const MAX_MIB = 128;
/** Checks that name one file take turns, or each could read the other's report. */
const turns = new Map();
/** Runs a scanner, and lets the findings in its SARIF file decide the check. */
const runScanner = (check, context) => {
    const path = (0,external_node_path_.join)(context.repository.layout.root, check.sarif ?? '');
    const mine = (turns.get(path) ?? Promise.resolve()).then(() => scanAtFreePath(check, context));
    turns.set(path, Promise.allSettled([mine]));
    return mine;
};
/** An earlier file is moved away first, so that it cannot be taken for this run's report. */
async function scanAtFreePath(check, context) {
    const { layout } = context.repository;
    const { sarif = '' } = check;
    const path = (0,external_node_path_.join)(layout.root, sarif);
    // This refuses a link before anything is moved.
    statsOf(layout.root, sarif);
    const note = recover(layout, sarif);
    (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(path), { recursive: true });
    const putBack = statsOf(layout.root, sarif) && shelve(layout, sarif);
    try {
        const outcome = await scan(check, context);
        return note ? { ...outcome, message: `${outcome.message} ${note}` } : outcome;
    }
    finally {
        if (putBack)
            putBack();
        else
            (0,external_node_fs_.rmSync)(path, { force: true });
    }
}
async function scan(check, context) {
    const { command = '', sarif = '', timeout_seconds: seconds } = check;
    const { root } = context.repository.layout;
    const run = await (0,kinds_command/* shell */.vf)(command, seconds, context);
    if (!(0,kinds_command/* ranToItsEnd */.aU)(run))
        return (0,kinds_command/* outcomeOf */.sG)(run, command, seconds);
    try {
        const text = reportAt(root, sarif);
        if (text === undefined) {
            const message = `${(0,kinds_command/* cited */.k4)(command)} exited with code ${run.code} and did not write ${sarif}. Have it write SARIF there, or mend "sarif".`;
            return { passed: false, message, log: run.log };
        }
        const { findings, suppressed } = findingsIn(text, sarif, root);
        const outcome = (0,threshold/* withExitCode */.qq)((0,threshold/* judge */.S4)(findings, check.severity, ADVICE), run, command);
        if (suppressed === 0)
            return outcome;
        const open = outcome.passed && findings.length === 0 ? 'No finding is open.' : outcome.message;
        const message = `${open} ${(0,phrases/* count */.U9)(suppressed, 'finding is', 'findings are')} suppressed.`;
        return { ...outcome, message };
    }
    catch (thrown) {
        // What it printed is likely to say why its report is of no use.
        return { passed: false, message: (0,errors/* toCorrumError */.Kr)(thrown).message, log: run.log };
    }
}
function reportAt(root, file) {
    const stats = statsOf(root, file);
    if (stats && stats.size > MAX_MIB * 2 ** 20) {
        const detail = `It is over the limit of ${MAX_MIB} MiB. Scan less, or with fewer rules.`;
        throw new errors/* CorrumError */.xK('usage', detail, { file });
    }
    return stats && (0,decode/* decodeText */.g7)((0,external_node_fs_.readFileSync)((0,external_node_path_.join)(root, file)));
}
/** Undefined when nothing is at the path. Throws for anything but a regular file. */
function statsOf(root, file) {
    const refusal = (detail) => new errors/* CorrumError */.xK('usage', detail, { file });
    let path = root;
    let stats;
    for (const name of file.split('/')) {
        path = (0,external_node_path_.join)(path, name);
        stats = (0,external_node_fs_.lstatSync)(path, { throwIfNoEntry: false });
        if (!stats)
            return undefined;
        // Through a link, we would read and remove a file that is somewhere else.
        if (stats.isSymbolicLink()) {
            throw refusal('It is a link, or lies behind one. Remove the link, or choose another path.');
        }
    }
    if (!stats?.isFile())
        throw refusal('It is not a file. Set "sarif" to the report itself.');
    return stats;
}


/***/ }),

/***/ 85450:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S4: () => (/* binding */ judge),
/* harmony export */   hm: () => (/* binding */ worstOf),
/* harmony export */   qq: () => (/* binding */ withExitCode)
/* harmony export */ });
/* harmony import */ var _core_result_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39294);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16925);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86256);



/** Findings go into the state, the log and annotations. All are counted; the worst are kept. */
const MOST_KEPT = 1000;
const rank = (severity) => _core_result_js__WEBPACK_IMPORTED_MODULE_1__/* .SEVERITIES */ .oC.indexOf(severity);
function worstOf(findings) {
    return findings.toSorted((a, b) => rank(a.severity) - rank(b.severity)).slice(0, MOST_KEPT);
}
/** Fails on a finding of `threshold` or above. `advice` is the way past that. */
function judge(all, threshold, advice) {
    const findings = worstOf(all);
    const blocking = all.filter(({ severity }) => rank(severity) <= rank(threshold)).length;
    if (blocking > 0) {
        const message = `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(blocking, 'finding')} of severity ${threshold} or above. ${advice}`;
        return { passed: false, message, findings };
    }
    const message = all.length > 0
        ? `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(all.length, 'finding')}, below severity ${threshold}.`
        : 'No findings.';
    return { passed: true, message, findings };
}
/** Scanners exit 1 when they find anything at all. Any other error may be a scan that broke off. */
function withExitCode(judged, { code, log }, line) {
    const found = Boolean(judged.findings?.length);
    if (!judged.passed || code === 0 || (code === 1 && found))
        return { ...judged, log };
    const cause = found
        ? 'and only 0 and 1 show a finished scan. If this tool means "findings" by it, turn it into 1 in the command.'
        : 'yet reported nothing, so it may have crashed. Mend what its output names.';
    const message = `${(0,_command_js__WEBPACK_IMPORTED_MODULE_0__/* .cited */ .k4)(line)} exited with code ${code}, ${cause}`;
    return { ...judged, passed: false, message, log };
}


/***/ })

};
