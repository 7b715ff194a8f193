export const id = 885;
export const ids = [885];
export const modules = {

/***/ 9885:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  auditDependencies: () => (/* binding */ auditDependencies)
});

// EXTERNAL MODULE: ./src/text/phrases.ts
var phrases = __webpack_require__(6925);
// EXTERNAL MODULE: ./src/checks/kinds/command.ts
var kinds_command = __webpack_require__(6256);
// EXTERNAL MODULE: ./src/checks/kinds/threshold.ts
var threshold = __webpack_require__(5450);
// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js + 5 modules
var schemas = __webpack_require__(8395);
;// CONCATENATED MODULE: ./src/checks/kinds/audit/report.ts


const severity = schemas/* enum */.k5n(['critical', 'high', 'moderate', 'low', 'info']);
const SEVERITY_OF = {
    critical: 'critical',
    high: 'high',
    moderate: 'medium',
    low: 'low',
    info: 'low',
};
const vulnerability = schemas/* object */.Ikc({
    name: schemas/* string */.YjP(),
    severity,
    range: schemas/* string */.YjP(),
    /** An advisory, or the name of a vulnerable package that this one depends on. */
    via: schemas/* array */.YOg(schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* object */.Ikc({ title: schemas/* string */.YjP(), url: schemas/* nullish */.cl6(schemas/* string */.YjP()) })])),
    fixAvailable: schemas/* union */.KCZ([
        schemas/* boolean */.zMY(),
        schemas/* object */.Ikc({ name: schemas/* string */.YjP(), version: schemas/* string */.YjP(), isSemVerMajor: schemas/* optional */.lqM(schemas/* boolean */.zMY()) }),
    ]),
});
const current = schemas/* object */.Ikc({
    auditReportVersion: schemas/* literal */.euz(2),
    vulnerabilities: schemas/* record */.g1P(schemas/* string */.YjP(), vulnerability),
});
const advisory = schemas/* object */.Ikc({
    module_name: schemas/* string */.YjP(),
    severity,
    title: schemas/* string */.YjP(),
    vulnerable_versions: schemas/* string */.YjP(),
    patched_versions: schemas/* nullish */.cl6(schemas/* string */.YjP()),
});
/** As npm 6 and pnpm print it. */
const older = schemas/* object */.Ikc({ advisories: schemas/* record */.g1P(schemas/* string */.YjP(), advisory) });
const words = schemas/* nullish */.cl6(schemas/* string */.YjP());
const refusal = schemas/* object */.Ikc({ message: words, error: schemas/* object */.Ikc({ summary: words, message: words }) });
/** What an audit printed: its findings, or else its own words for what went wrong, if it has any. */
function readAudit(text) {
    let json;
    try {
        json = JSON.parse(text);
    }
    catch {
        return {};
    }
    if (Object.hasOwn(Object(json), 'error')) {
        const { message, error } = refusal.safeParse(json).data ?? {};
        return { error: [error?.summary, error?.message, message].find(Boolean) ?? undefined };
    }
    const packages = current.safeParse(json).data?.vulnerabilities;
    if (packages)
        return { findings: Object.values(packages).map(fromVulnerability) };
    const advisories = older.safeParse(json).data?.advisories;
    return { findings: advisories && Object.values(advisories).map(fromAdvisory) };
}
function fromVulnerability(found) {
    const causes = found.via.map((via) => typeof via === 'string' ? `depends on ${via}` : `${via.title}${via.url ? ` (${via.url})` : ''}`);
    return {
        severity: SEVERITY_OF[found.severity],
        message: `${found.name} ${found.range}: ${(0,phrases/* listed */.KE)(causes, 3)}. ${remedy(found.fixAvailable)}`,
    };
}
function remedy(fix) {
    if (typeof fix === 'boolean')
        return fix ? 'Fix: npm audit fix' : 'No fix is published.';
    return `Fix: move to ${fix.name}@${fix.version}${fix.isSemVerMajor ? ', a breaking change' : ''}.`;
}
function fromAdvisory(found) {
    const { module_name: name, patched_versions: patched } = found;
    const fix = patched && patched !== '<0.0.0' ? `Fix: move to ${name} ${patched}.` : remedy(false);
    return {
        severity: SEVERITY_OF[found.severity],
        message: `${name} ${found.vulnerable_versions}: ${found.title}. ${fix}`,
    };
}

;// CONCATENATED MODULE: ./src/checks/kinds/audit/check.ts




/** With `offline` or `omit` in the change's .npmrc, npm would ask about nothing and report no fault. */
const NPM_AUDIT = 'npm audit --json --no-offline --include=dev --include=optional --include=peer';
const MAX_BYTES = 64 * 2 ** 20;
const auditDependencies = async (check, site) => {
    const { command = NPM_AUDIT, timeout_seconds: seconds, severity } = check;
    const run = await (0,kinds_command/* shell */.vf)(command, seconds, site, MAX_BYTES);
    if (!(0,kinds_command/* ranToItsEnd */.aU)(run))
        return (0,kinds_command/* outcomeOf */.sG)(run, command, seconds);
    const { findings, error } = readAudit(run.answer ?? '');
    if (!findings) {
        const cause = error
            ? `The audit failed: ${(0,phrases/* quoted */.TL)(error, 300)}. It needs a lock file, and a registry that answers.`
            : `${(0,kinds_command/* cited */.k4)(command)} printed no audit report. It must print the JSON of "npm audit --json", and nothing else.`;
        return { passed: false, message: cause, log: `${run.answer?.slice(0, 2000) ?? ''}${run.log}` };
    }
    const advice = 'Update or replace those packages, or raise "severity" in the base\'s config.';
    return (0,threshold/* withExitCode */.qq)((0,threshold/* judge */.S4)(findings, severity, advice), run, command);
};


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
