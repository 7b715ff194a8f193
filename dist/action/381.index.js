export const id = 381;
export const ids = [381];
export const modules = {

/***/ 61381:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   reviewDiff: () => (/* binding */ reviewDiff)
/* harmony export */ });
/* harmony import */ var _agents_evidence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91689);
/* harmony import */ var _agents_opinion_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69584);
/* harmony import */ var _core_result_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(39294);
/* harmony import */ var _core_roles_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83782);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(16925);
/* harmony import */ var _github_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58806);
/* harmony import */ var _threshold_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(85450);







/** An agent reads the diff, with no plan beside it. */
const reviewDiff = async (check, context) => {
    if (context.codeOf(context.change.changes).length === 0)
        return { passed: true, message: 'No code changed.' };
    if (!context.keyless)
        return askAgent(check, context);
    if (check.wait_for)
        return (0,_github_js__WEBPACK_IMPORTED_MODULE_3__.waitForGitHub)(check, context);
    const message = `This job has no model key, so no agent can be asked here. Let review.yml run this check with the keys, and add wait_for = ["NAME OF THAT JOB'S CHECK"] to [checks.${check.name}] in the base's config: it then waits here for that job.`;
    return { passed: false, message };
};
async function askAgent(check, context) {
    const { repository, config, change, signal } = context;
    const { timeout_seconds: seconds, severity } = check;
    const name = check.agent?.toLowerCase() ??
        config.roles.default_reviewers.find((reviewer) => (0,_core_roles_js__WEBPACK_IMPORTED_MODULE_2__/* .isProgram */ .Vd)(config, reviewer));
    if (!name) {
        const message = `No default reviewer is a program. Set agent in [checks.${check.name}].`;
        return { passed: false, message };
    }
    const { attachments, ...gaps } = await (0,_agents_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .diffEvidence */ .p)(repository, { ...change, changes: context.codeOf(change.changes) }, config, config.review.max_prompt_bytes);
    const overdue = AbortSignal.timeout(Math.ceil(seconds * 1000));
    const stop = AbortSignal.any([signal, overdue]);
    const code = { repository, tree: change.to, beside: change.from };
    const opinion = await (0,_agents_opinion_js__WEBPACK_IMPORTED_MODULE_1__/* .askOpinion */ .k)(context.agentOf(name), 'diff', { attachments, gaps, code }, stop, _core_result_js__WEBPACK_IMPORTED_MODULE_5__/* .SEVERITIES */ .oC.slice(0, _core_result_js__WEBPACK_IMPORTED_MODULE_5__/* .SEVERITIES */ .oC.indexOf(severity) + 1));
    if (typeof opinion === 'string') {
        const cause = overdue.aborted
            ? `It timed out after ${seconds} s. Try again, or raise timeout_seconds.`
            : opinion;
        const message = `No answer from ${name}. ${cause}`;
        return { passed: false, timedOut: overdue.aborted, message };
    }
    const { vote, summary, findings } = opinion;
    if (vote !== 'APPROVE' && findings.length === 0) {
        const message = `${name} voted ${vote} and listed no finding. Answer its reasons, and run this again.`;
        return { passed: false, message, log: summary };
    }
    const judged = (0,_threshold_js__WEBPACK_IMPORTED_MODULE_4__/* .judge */ .S4)(findings, severity, `Mend what ${name} found, and run this again.`);
    const unseen = gaps.omitted.length > 0
        ? ` Not shown to ${name}, being too large or not text: ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_6__/* .listed */ .KE)(gaps.omitted)}.`
        : '';
    return { ...judged, message: judged.message + unseen, log: summary };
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
