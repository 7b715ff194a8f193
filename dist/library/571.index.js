export const id = 571;
export const ids = [571];
export const modules = {

/***/ 1571:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  checksFor: () => (/* binding */ checksFor)
});

// EXTERNAL MODULE: ./src/config/schema.ts
var schema = __webpack_require__(131);
// EXTERNAL MODULE: ./src/core/complexity.ts
var complexity = __webpack_require__(9175);
// EXTERNAL MODULE: ./src/core/presets.ts
var presets = __webpack_require__(2755);
// EXTERNAL MODULE: ./src/core/triggers.ts
var triggers = __webpack_require__(854);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(3916);
// EXTERNAL MODULE: ./src/text/glob.ts + 2 modules
var glob = __webpack_require__(6782);
// EXTERNAL MODULE: ./src/text/nearest.ts
var nearest = __webpack_require__(613);
// EXTERNAL MODULE: ./src/text/phrases.ts
var phrases = __webpack_require__(6925);
;// CONCATENATED MODULE: ./src/checks/plan.ts








const UNTOUCHED = 'None of its paths changed.';
/** Which checks a change calls for. */
function planChecks(base, selection, changed) {
    const labelled = selection.preset ? undefined : (0,presets/* presetByLabel */.ve)(base, selection.labels ?? []);
    const preset = selection.preset
        ? known('preset', selection.preset, Object.keys(base.presets))
        : labelled?.name;
    const config = preset ? (0,schema/* withPreset */.O)(base, preset) : base;
    const asked = selection.level ?? config.routine.default_level;
    const level = asked === 'auto' ? levelFor(changed, selection.task ?? '', config) : asked;
    const checks = Object.entries(config.checks).map(([name, check]) => ({ ...check, name }));
    const names = selection.names?.map((name) => known('check', name, Object.keys(config.checks))) ?? [];
    const groups = [...new Set(checks.map(({ group }) => group))];
    const group = selection.group && known('group', selection.group, groups);
    const offered = checks.filter((check) => (names.length === 0 || names.includes(check.name)) && (!group || check.group === group));
    const skipOf = (check) => names.includes(check.name) ? undefined : whySkipped(check, level, changed);
    const chosen = offered.filter((check) => !skipOf(check));
    const enabled = checks.filter((check) => check.enabled);
    const running = withNeeds(chosen, enabled);
    const isWanted = ({ kind }) => selection.kinds?.includes(kind) ?? true;
    return {
        level,
        preset: preset ?? null,
        overrides: [
            ...(labelled ? ['preset_label'] : []),
            ...((0,presets/* hasSkipLabel */.qR)(base, selection.labels ?? []) ? ['skip_label'] : []),
        ],
        routine: config.routine,
        checks: checks.filter(isWanted).flatMap((check) => {
            if (running.includes(check))
                return [check];
            return offered.includes(check) ? [{ ...check, skip: skipOf(check) }] : [];
        }),
        groups: groups.filter((name) => (selection.kinds ? running : chosen).some((check) => check.group === name && isWanted(check))),
        warnings: labelled ? [labelled.warning] : [],
    };
}
function unskipped({ checks }) {
    return checks.filter(({ skip }) => !skip);
}
/** These checks, and those of `among` that they need, directly or through others. */
function withNeeds(checks, among) {
    const found = new Set(checks);
    // A set's iteration also reaches what is added during it.
    for (const { needs } of found) {
        for (const check of among)
            if (needs.includes(check.name))
                found.add(check);
    }
    return [...found];
}
/**
 * Whether a check's key stands for its result. `cache = false` denies that, and so for every check
 * that may read this one's output.
 */
function isKeyed(check, plan) {
    const commands = withNeeds([check], unskipped(plan)).filter(({ kind }) => kind === 'command');
    return check.kind === 'command' && commands.every(({ cache }) => cache);
}
/** The plan for the files that fixes have left. A check that was called for before still is. */
function replanned(before, after) {
    const running = unskipped(before);
    const checks = after.checks.map((check) => running.find(({ name }) => name === check.name) ?? check);
    const dropped = running.filter((check) => !checks.includes(check));
    return { ...after, checks: [...checks, ...dropped] };
}
function whySkipped({ enabled, levels, paths }, level, changed) {
    if (!enabled)
        return 'It is disabled.';
    if (!levels.includes(level))
        return `It does not run at the level ${level}.`;
    return paths && !changed.paths.some((0,glob/* globList */.Xq)(paths, 'restricts')) ? UNTOUCHED : undefined;
}
/** Thorough for what needs review, light for fewer than ten lines of source, medium between. */
function levelFor({ code, signals, policyFiles }, task, config) {
    if ((0,triggers/* evaluateTriggers */.P8)({ task, files: code, signals, policyFiles }, { ...config, exempt: [] })
        .required)
        return 'thorough';
    return (0,complexity/* complexityOf */.O6)(code.filter(({ path }) => (0,complexity/* isSource */.__)(path))) > 1 ? 'medium' : 'light';
}
function known(what, typed, names) {
    if (names.includes(typed))
        return typed;
    const advice = (0,nearest/* didYouMean */.a)(typed, names) || ` It has ${(0,phrases/* listed */.KE)(names, 20) || 'none'}.`;
    throw new errors/* CorrumError */.xK('usage', `The base's config has no ${what} ${(0,phrases/* quoted */.TL)(typed)}.${advice}`);
}
/** The command that `--fix` runs for a check, if it has one. */
function fixOf({ fix, kind, command }) {
    return fix ?? (kind === 'audit' && !command ? 'npm audit fix' : undefined);
}

// EXTERNAL MODULE: ./src/records/layout.ts
var layout = __webpack_require__(1498);
// EXTERNAL MODULE: ./src/repo/diff.ts
var diff = __webpack_require__(409);
// EXTERNAL MODULE: ./src/change/change.ts + 2 modules
var change_change = __webpack_require__(8412);
// EXTERNAL MODULE: ./src/change/rule-facts.ts
var rule_facts = __webpack_require__(4822);
;// CONCATENATED MODULE: ./src/change/checks.ts







/**
 * The checks that the base's config asks of a change. Unlike the gate it needs no merge, so it
 * works on a branch that conflicts with its base. `fixed` is the snapshot after fixes, if any ran.
 */
async function checksFor(change, selection, fixed) {
    const { repository, request, pull, base, configFile: file } = change;
    const opened = await (request.merged === undefined ? change.own() : change.merged());
    const { from } = opened;
    const checked = fixed
        ? { from, to: fixed, changes: await (0,diff/* diff */.Ui)(repository, from, fixed) }
        : opened;
    const policy = await change.workingPolicy();
    const { config, files, guarded, hasConfig } = policy;
    const paths = checked.changes.map(({ path }) => path);
    const code = (0,change_change/* codeChanges */.he)(checked.changes, new layout/* Layout */.P(config));
    const levels = [
        selection.level,
        config.routine.default_level,
        ...Object.values(config.presets).flatMap(({ level, routine }) => [
            level,
            routine?.default_level,
        ]),
    ];
    const wanted = levels.includes('auto') ? config.triggers.signals : [];
    const plan = planChecks(config, { ...selection, labels: pull.labels, task: pull.title }, {
        paths,
        code,
        signals: await (0,rule_facts/* signalsIn */.dy)(repository, { ...checked, changes: code }, wanted),
        policyFiles: hasConfig ? [...files, ...guarded] : [],
    });
    if (policy === change.policy && paths.includes(file)) {
        const message = `The checks are those of ${base.name}. This edit takes effect once it is merged.`;
        plan.warnings.push({ code: 'base_config', message, file });
    }
    plan.warnings.push(...(await idlePaths(plan, repository, checked.to)));
    return { plan, config, checked };
}
/** A misspelt pattern skips its check for ever, and that looks like a pass. */
async function idlePaths(plan, repository, tree) {
    const skipped = plan.checks.filter(({ skip }) => skip === UNTOUCHED);
    if (skipped.length === 0)
        return [];
    const files = await repository.pathsOf(tree);
    return skipped.flatMap(({ name, paths = [] }) => {
        const idle = (0,glob/* idlePatterns */.YP)(paths, files).map((pattern) => (0,phrases/* quoted */.TL)(pattern));
        const message = `${name} is skipped, and no file matches ${(0,phrases/* listed */.KE)(idle)} in checks.${name}.paths. Mend that if it is misspelt; patterns start at the root.`;
        return idle.length > 0 ? [{ code: 'idle_pattern', message }] : [];
    });
}


/***/ })

};
