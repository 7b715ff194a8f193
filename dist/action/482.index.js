export const id = 482;
export const ids = [482];
export const modules = {

/***/ 77482:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readSettings: () => (/* binding */ readSettings)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94343);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83916);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16925);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18428);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5698);
// The repository's settings, for `corrum doctor`. A token that is refused one part still tells the rest.





const named = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ name: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() });
const repositorySchema = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    default_branch: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    owner: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ type: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() }),
});
const protectionSchema = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    enabled: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY()),
    required_status_checks: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .nullish */ .cl6(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ enforcement_level: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()), contexts: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()) })),
    required_pull_request_reviews: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .nullish */ .cl6(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ require_code_owner_reviews: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY() })),
});
const branchSchema = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    commit: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ sha: _client_js__WEBPACK_IMPORTED_MODULE_1__/* .objectId */ .Tu }),
    protected: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(),
    protection: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM(protectionSchema),
});
const ruleSchema = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    type: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    parameters: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        required_status_checks: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ context: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() }))),
        require_code_owner_review: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY()),
        required_reviewers: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J())),
        workflows: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ path: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() }))),
    })),
});
const errorsSchema = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    errors: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ path: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), line: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), kind: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() })),
});
/** `needs` is the permission of a fine-grained token. */
async function see(what, needs, read) {
    try {
        return { value: await read({ needs, what: `The reply about ${what}` }) };
    }
    catch (thrown) {
        if (!(thrown instanceof _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CorrumError */ .xK))
            throw thrown;
        const fault = thrown instanceof _client_js__WEBPACK_IMPORTED_MODULE_1__/* .RequestFailure */ .e6 ? thrown.fault : undefined;
        if (!fault || (0,_faults_js__WEBPACK_IMPORTED_MODULE_2__/* .isRateLimit */ .a5)(fault) || ![403, 404].includes(fault.status ?? 0))
            return { doubt: thrown.message };
        const { status = 0, message: said } = fault;
        const cure = /^Upgrade to/.test(said)
            ? 'On its present plan, this repository can require neither a check nor a review.'
            : `If that exists, reading it takes a token with "${needs}".`;
        return {
            said,
            doubt: `Asked for ${what}, GitHub answered ${status}, ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .quoted */ .TL)(said, 200)}. ${cure}`,
        };
    }
}
function get(client, route, fields, schema) {
    return async (options) => (0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .shaped */ .e9)(schema, await client.call(route, fields, options), options.what);
}
async function readSettings(client, question) {
    const about = `the repository ${client.repository}`;
    const repository = await see(about, 'metadata: read', get(client, 'GET ', {}, repositorySchema));
    if (!repository.value)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CorrumError */ .xK('github_failed', repository.doubt);
    const branch = question.branch ?? repository.value.default_branch;
    const { tip, classic, checksDoubt, reviewDoubt } = await readProtection(client, branch);
    const rules = await see('the rulesets', 'metadata: read', (options) => client.list('GET /rules/branches/{branch}', { branch }, { ...options, item: ruleSchema }));
    const parameters = (rules.value ?? []).flatMap((rule) => rule.parameters ?? []);
    const namedReviewers = parameters.some(({ required_reviewers: teams = [] }) => teams.length > 0)
        ? 'A ruleset names reviewers of its own. Check that their patterns take in .github/.'
        : undefined;
    const errors = await see('the errors in CODEOWNERS', 'contents: read', get(client, 'GET /codeowners/errors', { ref: branch }, errorsSchema));
    const required = classic?.required_status_checks;
    return {
        branch,
        tip,
        checks: {
            names: [
                ...(required?.enforcement_level === 'off' ? [] : (required?.contexts ?? [])),
                ...parameters
                    .flatMap((each) => each.required_status_checks ?? [])
                    .map((check) => check.context),
            ],
            doubt: checksDoubt ?? rules.doubt,
        },
        hasMergeQueue: rules.value?.some(({ type }) => type === 'merge_queue'),
        requiredWorkflows: parameters.flatMap(({ workflows = [] }) => workflows.map(({ path }) => path)),
        owners: {
            isPersonal: repository.value.owner.type === 'User',
            isReviewRequired: !!classic?.required_pull_request_reviews?.require_code_owner_reviews ||
                parameters.some((each) => each.require_code_owner_review),
            doubt: reviewDoubt ?? rules.doubt ?? namedReviewers,
            errors: (errors.value?.errors ?? []).map(({ path, ...error }) => ({ file: path, ...error })),
            errorsDoubt: errors.doubt,
        },
        labels: await namesAt(client, 'GET /labels', {}, { what: 'the labels', needs: 'issues: read' }),
        secrets: question.secrets &&
            (await readSecrets(client, question.secrets.environments, repository.value.owner.type)),
    };
}
/**
 * Classic protection. Whoever can read a branch is shown its required checks, and only an admin the
 * rest. A branch that only a ruleset guards is `protected` too, and its `protection` is not enabled.
 */
async function readProtection(client, branch) {
    const { value: summary, doubt } = await see(`the branch ${branch}`, 'contents: read', get(client, 'GET /branches/{branch}', { branch }, branchSchema));
    if (!summary)
        return { checksDoubt: doubt, reviewDoubt: doubt };
    const tip = summary.commit.sha;
    if (!summary.protected || summary.protection?.enabled === false)
        return { tip };
    const whole = await see("the branch's protection", 'administration: read', get(client, 'GET /branches/{branch}/protection', { branch }, protectionSchema));
    if (whole.value)
        return { tip, classic: whole.value };
    if (whole.said === 'Branch not protected')
        return { tip };
    const classic = summary.protection;
    const checksDoubt = classic?.required_status_checks ? undefined : whole.doubt;
    return { tip, classic, checksDoubt, reviewDoubt: whole.doubt };
}
async function readSecrets(client, environments, ownerType) {
    const list = (route, what, fields = {}, needs = 'secrets: read') => namesAt(client, route, fields, { what, needs, within: 'secrets' });
    const own = await list('GET /actions/secrets', 'the secrets');
    const shared = ownerType === 'User'
        ? { names: [] }
        : await list('GET /actions/organization-secrets', "the organization's secrets");
    const listings = new Map();
    for (const name of environments) {
        const route = 'GET /environments/{environment_name}/secrets';
        const what = `the secrets of the environment ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .quoted */ .TL)(name)}`;
        listings.set(name, await list(route, what, { environment_name: name }, 'environments: read'));
    }
    return {
        common: { names: [...own.names, ...shared.names], doubt: own.doubt ?? shared.doubt },
        environments: listings,
    };
}
async function namesAt(client, route, fields, { what, needs, within }) {
    const { value = [], doubt } = await see(what, needs, (options) => client.list(route, fields, { ...options, item: named, within }));
    return { names: value.map(({ name }) => name), doubt };
}


/***/ })

};
