export const id = 167;
export const ids = [167];
export const modules = {

/***/ 6167:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  scanForSecrets: () => (/* binding */ scanForSecrets)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/repo/objects.ts
var repo_objects = __webpack_require__(8960);
// EXTERNAL MODULE: ./src/text/glob.ts
var glob = __webpack_require__(6449);
// EXTERNAL MODULE: ./src/text/phrases.ts
var phrases = __webpack_require__(6925);
// EXTERNAL MODULE: ./src/checks/kinds/threshold.ts
var threshold = __webpack_require__(5450);
// EXTERNAL MODULE: ./node_modules/@secretlint/core/module/index.js + 15 modules
var core_module = __webpack_require__(6707);
// EXTERNAL MODULE: ./node_modules/@secretlint/profiler/module/node.js + 1 modules
var node = __webpack_require__(806);
// EXTERNAL MODULE: ./node_modules/@secretlint/secretlint-rule-preset-recommend/module/index.js
var secretlint_rule_preset_recommend_module = __webpack_require__(1577);
// EXTERNAL MODULE: ./src/text/decode.ts
var decode = __webpack_require__(4261);
;// CONCATENATED MODULE: ./src/checks/kinds/secrets/rules.ts





// The profiler cannot be turned off, and searches all its earlier marks for each new one.
node/* secretLintProfiler */.z.mark = () => undefined;
const PREFIX = '@secretlint/secretlint-rule-';
/** Without the rule that obeys `secretlint-disable`, which the change itself could write. */
const rules = secretlint_rule_preset_recommend_module/* rules */.a
    .filter(({ meta }) => meta.id !== `${PREFIX}filter-comments`)
    .map((rule) => ({ id: rule.meta.id, rule }));
/** Some rules go by the file's name, and the one for .p12 keys reads `filePath` from the disk. */
async function secretsIn(bytes, filePath) {
    const hits = [];
    const seen = new Set();
    for (const content of readings(bytes)) {
        const { messages } = await (0,core_module/* lintSource */.n)({
            source: { content, filePath, ext: (0,external_node_path_.extname)(filePath), contentType: 'text' },
            options: { config: { rules } },
        });
        const fresh = messages.filter(({ range }) => !seen.has(content.slice(...range)));
        // A message of secretlint's quotes the secret, so only its ids are taken.
        for (const { ruleId, messageId, range, loc } of fresh) {
            seen.add(content.slice(...range));
            const end = content.indexOf('\n', range[1] - 1);
            hits.push({
                rule: `${ruleId.replace(PREFIX, '')}, ${messageId}`,
                line: loc.start.line,
                lines: content.slice(content.lastIndexOf('\n', range[0]) + 1, end < 0 ? undefined : end),
            });
        }
    }
    return hits;
}
/** A file with zero bytes may be UTF-16, binary, or a mix, as when PowerShell appends to UTF-8. */
function readings(bytes) {
    if (!bytes.includes(0))
        return new Set([(0,decode/* decodeText */.g7)(bytes)]);
    const raw = bytes.toString('latin1');
    return new Set([(0,decode/* decodeText */.g7)(bytes), (0,decode/* cleanText */.X5)(raw), (0,decode/* cleanText */.X5)(raw.replaceAll('\0', ''))]);
}

;// CONCATENATED MODULE: ./src/checks/kinds/secrets/check.ts






const MAX_MIB = 32;
/** A file or a link; not a deletion or a submodule. */
const HAS_CONTENT = /^1[02]0/;
const scanForSecrets = async (check, { repository, change, signal }) => {
    const deadline = performance.now() + check.timeout_seconds * 1000;
    const isScanned = (0,glob/* globList */.Xq)(check.paths ?? ['**'], 'restricts');
    const files = change.changes.filter(({ path, before, after }) => HAS_CONTENT.test(after.mode) && before.id !== after.id && isScanned(path));
    const findings = [];
    const objects = new repo_objects/* ObjectReader */.n(repository.blind);
    try {
        for (const file of files) {
            if (signal.aborted || performance.now() > deadline) {
                const message = `The scan timed out after ${check.timeout_seconds} s. Raise timeout_seconds, or narrow its paths.`;
                return { passed: false, timedOut: true, message, findings: (0,threshold/* worstOf */.hm)(findings) };
            }
            for (const finding of await scan(file, objects, repository.layout.root))
                findings.push(finding);
        }
    }
    finally {
        objects.close();
    }
    if (findings.length === 0) {
        return { passed: true, message: `No new secret in ${(0,phrases/* count */.U9)(files.length, 'file')}.` };
    }
    return { passed: false, message: advice(check, findings), findings: (0,threshold/* worstOf */.hm)(findings) };
};
/**
 * Whole files are scanned and their secrets compared, where a patch would not do: it cuts a key of
 * many lines apart, and git cannot tell the lines of UTF-16.
 */
async function scan({ path, before, after }, objects, root) {
    const hitsIn = async (id) => {
        const bytes = (await objects.read(id, MAX_MIB * 2 ** 20))?.bytes;
        // Under another name, no rule follows a link.
        return bytes && secretsIn(bytes, (0,external_node_path_.join)(root, after.mode === '120000' ? `${path}.link` : path));
    };
    const hits = await hitsIn(after.id);
    if (!hits) {
        const message = `Not scanned: it is over ${MAX_MIB} MiB, or missing from this clone.`;
        return [{ severity: 'high', file: path, message }];
    }
    const old = new Map();
    if (hits.length > 0 && HAS_CONTENT.test(before.mode)) {
        for (const { lines } of (await hitsIn(before.id)) ?? [])
            old.set(lines, (old.get(lines) ?? 0) + 1);
    }
    return hits.flatMap(({ rule, line, lines }) => {
        const left = old.get(lines) ?? 0;
        old.set(lines, left - 1);
        if (left > 0)
            return [];
        return [
            { severity: 'critical', file: path, line, message: `This looks like a secret (${rule}).` },
        ];
    });
}
function advice({ name, paths = ['**'] }, findings) {
    const narrowed = [...paths, `!${(0,glob/* globFor */.Cb)(findings[0]?.file ?? '')}`];
    const setting = `paths = [${narrowed.map((pattern) => JSON.stringify(pattern)).join(', ')}]`;
    return `${(0,phrases/* count */.U9)(findings.length, 'finding')} in the added lines. Revoke a real secret, and take it out of the branch's history. For a false alarm, first merge this into [checks.${name}] of the base's config: ${setting}`;
}


/***/ }),

/***/ 5450:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S4: () => (/* binding */ judge),
/* harmony export */   hm: () => (/* binding */ worstOf),
/* harmony export */   qq: () => (/* binding */ withExitCode)
/* harmony export */ });
/* harmony import */ var _core_result_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9294);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6925);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6256);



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
    return {
        ...judged,
        passed: false,
        message: `${(0,_command_js__WEBPACK_IMPORTED_MODULE_0__/* .cited */ .k4)(line)} exited with code ${code}, ${cause}`,
        log,
    };
}


/***/ })

};
