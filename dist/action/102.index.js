export const id = 102;
export const ids = [102];
export const modules = {

/***/ 2102:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   auditDependencies: () => (/* binding */ auditDependencies)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94343);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16925);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86256);
/* harmony import */ var _threshold_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85450);




/** With `offline` or `omit` in the change's .npmrc, npm would ask about nothing and report no fault. */
const NPM_AUDIT = 'npm audit --json --no-offline --include=dev --include=optional --include=peer';
const MAX_BYTES = 64 * 2 ** 20;
const auditDependencies = async (check, context) => {
    const { command = NPM_AUDIT, timeout_seconds: seconds, severity } = check;
    const run = await (0,_command_js__WEBPACK_IMPORTED_MODULE_0__/* .shell */ .vf)(command, seconds, context, MAX_BYTES);
    if (!(0,_command_js__WEBPACK_IMPORTED_MODULE_0__/* .ranToItsEnd */ .aU)(run))
        return (0,_command_js__WEBPACK_IMPORTED_MODULE_0__/* .outcomeOf */ .sG)(run, command, seconds);
    const { findings, error } = readAudit(run.answer ?? '');
    if (!findings) {
        const cause = error
            ? `The audit failed: ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(error, 300)}. It needs a lock file, and a registry that answers.`
            : `${(0,_command_js__WEBPACK_IMPORTED_MODULE_0__/* .cited */ .k4)(command)} printed no audit report. It must print the JSON of "npm audit --json", and nothing else.`;
        return { passed: false, message: cause, log: `${run.answer?.slice(0, 2000) ?? ''}${run.log}` };
    }
    const advice = 'Update or replace those packages, or raise "severity" in the base\'s config.';
    return (0,_threshold_js__WEBPACK_IMPORTED_MODULE_1__/* .withExitCode */ .qq)((0,_threshold_js__WEBPACK_IMPORTED_MODULE_1__/* .judge */ .S4)(findings, severity, advice), run, command);
};
const severity = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['critical', 'high', 'moderate', 'low', 'info']);
const SEVERITY_OF = {
    critical: 'critical',
    high: 'high',
    moderate: 'medium',
    low: 'low',
    info: 'low',
};
const vulnerability = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    name: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    severity,
    range: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /** An advisory, or the name of a vulnerable package that this one depends on. */
    via: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .union */ .KCZ([zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ title: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), url: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .nullish */ .cl6(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()) })])),
    fixAvailable: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .union */ .KCZ([
        zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(),
        zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ name: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), version: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), isSemVerMajor: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY()) }),
    ]),
});
const current = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    auditReportVersion: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz(2),
    vulnerabilities: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), vulnerability),
});
const advisory = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    module_name: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    severity,
    title: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    vulnerable_versions: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    patched_versions: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .nullish */ .cl6(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
});
/** As npm 6 and pnpm print it. */
const older = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ advisories: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), advisory) });
const words = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .nullish */ .cl6(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP());
const refusal = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ message: words, error: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ summary: words, message: words }) });
/** Reads an audit's output. Returns its findings, or the error that it reported, or neither. */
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
        message: `${found.name} ${found.range}: ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)(causes, 3)}. ${remedy(found.fixAvailable)}`,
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
