export const id = 967;
export const ids = [967];
export const modules = {

/***/ 42967:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   lostFailure: () => (/* binding */ lostFailure)
/* harmony export */ });
/* harmony import */ var unbash__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28919);
// `sh -e` goes on after a failure before `&&`, before `|` or after `!`. POSIX lists these under "set".

/** The first part of a script whose failure would not fail the script, and how to mend it. */
function lostFailure(script) {
    const hasPipefail = script.includes('pipefail');
    function* inList(statements, isLast) {
        for (const [at, { command, background }] of statements.entries()) {
            if (!background)
                yield* inStep(command, isLast && at === statements.length - 1);
        }
    }
    /** `isLast` says that the exit code of this step is looked at, as the script's last one is. */
    function* inStep(step, isLast) {
        switch (step.type) {
            case 'AndOr':
                // One that ends in `|| …` says itself what a failure means.
                if (step.operators.at(-1) === '||')
                    return;
                if (!isLast && canFail(step.commands))
                    yield [step, 'Give each command a line of its own'];
                for (const command of step.commands)
                    yield* inStep(command, true);
                return;
            case 'Pipeline':
                if (step.prefixes.some(({ type }) => type === 'Negation')) {
                    if (!isLast)
                        yield [step, 'End the line with "|| exit 1"'];
                }
                else if (!hasPipefail && canFail(step.commands)) {
                    yield [step, 'Run the pipe with "bash -o pipefail -c", or write to a file'];
                }
                return;
            case 'If':
                for (const { commands } of [step.then, ...step.elif.map(({ then }) => then)])
                    yield* inList(commands, isLast);
                yield* inList(step.else?.commands ?? [], isLast);
                return;
            case 'Case':
                for (const { body } of step.items)
                    yield* inList(body.commands, isLast);
                return;
            case 'For':
            case 'While':
                yield* inList(step.body.commands, false);
                return;
            case 'BraceGroup':
                yield* inList(step.body.commands, isLast);
                return;
            case 'Subshell':
                yield* inList(step.body.commands, true);
                return;
            case 'Redirected':
                yield* inStep(step.command, isLast);
                return;
            case 'Function':
                if (step.body.type !== 'CompoundList')
                    yield* inStep(step.body, true);
                return;
            default:
        }
    }
    const [first] = inList((0,unbash__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(script).commands, true);
    return first && { text: script.slice(first[0].pos, first[0].end), cure: first[1] };
}
/** Whether any but the last command does work that can fail. A test before `&&` is a condition. */
function canFail(commands) {
    const isHarmless = (step) => step.type === 'Command' && ['[', 'test', 'echo', 'printf'].includes(step.name?.value ?? '');
    return !commands.slice(0, -1).every(isHarmless);
}


/***/ })

};
