export const id = 33;
export const ids = [33];
export const modules = {

/***/ 33:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ci: () => (/* binding */ ci)
/* harmony export */ });
/* harmony import */ var js_yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3243);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2752);
/* harmony import */ var _edit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9813);



/** Each is tested against a setting with the keys that lead to it, as in `/jobs/test/uses=NAME`. */
const TOPICS = Object.entries({
    permissions: /\/(permissions|id_tokens|privileged|oidc)[/=]|\/runs-on[/=].{0,100}self-hosted/,
    secrets: /\/(secrets|from_secret|secure|context|azureSubscription)[/=]|^\/jobs\/[^/]*\/environment(=|\/name)|\/variables\/group=/,
    triggers: /^\/(on|trigger|pr|schedules|workflow|when|branches)[/=]|\/(only|except|rules|filters|triggers)[/=]/,
    'third-party code': /\/(uses|pipe|task)=(?!\.\/|actions\/|github\/)|^\/(orbs|include|resources)[/=]|\/plugins\/|\/(image|image\/name|container)=.{0,200}\//,
});
/** The inputs of an action or a trigger are free to have any name. */
const INPUT = /(?<!^\/jobs)\/(with|inputs|outputs|env|matrix)\//;
/** Of third-party code, neither the version matters nor which job uses it. */
const JOB_OR_VERSION = /^.*?\/(?=(uses|pipe|task|image|container)[=/])|([@#]|:v?\d|:[\w.-]+$|(?<=\/ref)=).*/gs;
const SECRET = /\bsecrets(\.[\w-]+|\[[^\]]{0,100}\]|\))|\$\{?[A-Z_]{0,60}(TOKEN|SECRET|PASSWORD|_KEY)\b|\bcredentials(Id:|\() ?['"][^'"]*/g;
const JENKINS = {
    secrets: SECRET,
    triggers: /\b(cron|pollSCM|upstream)\(.*/g,
    'third-party code': /@Library\([^@)]*/g,
};
/** What a pipeline may do and when it runs, each fact with its topic. */
function factsOf(path, text) {
    if (!/\.ya?ml$/i.test(path))
        return factsInText((0,_edit_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutComments */ .fx)(path, text), JENKINS);
    // GitLab has a tag of its own, and may have several documents.
    const documents = (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .loadAll */ .gh)(text.replaceAll('!reference', ''), { schema: js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .FAILSAFE_SCHEMA */ .uH });
    const settings = (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .valuesIn */ .a)(documents)
        .filter(([, value]) => !(0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .hasKeys */ .x)(value) || Object.keys(value).length === 0)
        .map(([keys, value]) => ({ keys, value: typeof value === 'string' ? value : '' }));
    const texts = [...new Set(settings.map(({ value }) => value))];
    const facts = factsInText(texts.join('\n'), { secrets: SECRET });
    for (const { keys, value } of settings.filter(({ keys }) => !INPUT.test(keys))) {
        // `on: push` is short for `on: { push: }`.
        const setting = keys === '/on' ? `/on/${value.slice(0, 1000)}=` : `${keys}=${value.slice(0, 1000)}`;
        const [topic] = TOPICS.find(([, pattern]) => pattern.test(setting)) ?? [];
        if (topic === 'third-party code')
            facts.set((0,_edit_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutVersions */ .ep)(setting.replace(JOB_OR_VERSION, '')), topic);
        else if (topic)
            facts.set(setting, topic);
    }
    return facts;
}
function factsInText(text, topics) {
    return new Map(Object.entries(topics).flatMap(([topic, pattern]) => (text.match(pattern) ?? []).map((fact) => [fact, topic])));
}
function ci(edit) {
    const { path, before, after } = edit;
    if (after === undefined)
        return [{ line: null, reason: 'It removes a workflow.' }];
    if (before === undefined)
        return [{ line: null, reason: 'It adds a workflow.' }];
    const [old, next] = [factsOf(path, before), factsOf(path, after)];
    const changed = [...next, ...old].filter(([fact]) => !old.has(fact) || !next.has(fact));
    return TOPICS.flatMap(([topic]) => {
        const [fact] = changed.find(([, own]) => own === topic) ?? [];
        if (fact === undefined)
            return [];
        const [keys = '', value = ''] = fact.split('=');
        const line = next.has(fact)
            ? edit.lineOf(value || keys.slice(keys.lastIndexOf('/') + 1))
            : null;
        return { line, reason: `It changes the workflow's ${topic}.` };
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
