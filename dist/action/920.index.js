export const id = 920;
export const ids = [920];
export const modules = {

/***/ 20920:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Mainline: () => (/* binding */ Mainline)
});

// EXTERNAL MODULE: ./src/core/records.ts
var records = __webpack_require__(85033);
// EXTERNAL MODULE: ./src/repo/diff.ts
var repo_diff = __webpack_require__(90409);
// EXTERNAL MODULE: ./src/core/pull-request.ts
var pull_request = __webpack_require__(46200);
;// CONCATENATED MODULE: ./src/history/ancestry.ts
// Every commit behind some tips, read once, so that no question about one of them starts a process.

class Ancestry {
    parents;
    named;
    constructor(parents, 
    /** The ids on the `Corrum: ID` lines of each commit that has such a line, newest commit first. */
    named) {
        this.parents = parents;
        this.named = named;
    }
    static async of(git, tips) {
        const [graph, messages] = await Promise.all([
            git.text(['rev-list', '--parents', ...tips, '--']),
            git.text([
                ...['rev-list', '--no-commit-header', '--encoding=UTF-8', '--format=%x00%H%n%B'],
                ...['--regexp-ignore-case', '--fixed-strings', '--grep=corrum', ...tips, '--'],
            ]),
        ]);
        const parents = new Map();
        for (const line of graph.split('\n')) {
            const [id = '', ...others] = line.split(' ');
            parents.set(id, others);
        }
        const named = new Map();
        for (const entry of messages.split('\0').slice(1)) {
            const ids = (0,pull_request/* namedIn */.$P)(entry);
            if (ids.length > 0)
                named.set(entry.slice(0, entry.indexOf('\n')), ids);
        }
        return new Ancestry(parents, named);
    }
    parentsOf(id) {
        return this.parents.get(id) ?? [];
    }
    /** For each commit behind a first-parent line, the id of the line's commit that brought it in. */
    arrivalsOn(line) {
        const arrivals = new Map();
        for (const { id } of line.toReversed()) {
            for (const brought of this.reachedFrom(id, arrivals))
                arrivals.set(brought, id);
        }
        return arrivals;
    }
    /** The ids that are named by the commits of `from..to`. */
    namedBetween(from, to) {
        const added = this.reachedFrom(to, from === undefined ? undefined : this.reachedFrom(from));
        return [...this.named].flatMap(([commit, ids]) => (added.has(commit) ? ids : []));
    }
    reachedFrom(tip, known) {
        const reached = new Set(known?.has(tip) ? [] : [tip]);
        // The loop also visits what is added during it.
        for (const id of reached) {
            for (const parent of this.parentsOf(id))
                if (!known?.has(parent))
                    reached.add(parent);
        }
        return reached;
    }
}

;// CONCATENATED MODULE: ./src/history/mainline.ts
// The one walk of a branch's first parents, which replay, rollback, trace and spent plans share. It uses git's
// plumbing alone, so no setting of the user's alters it.



const FORMATTED = ['rev-list', '--no-commit-header', '--encoding=UTF-8'];
/** A rebase merge leaves no trace but that its commits are made within moments of each other. */
const SERIES_SECONDS = 5;
/** GitHub rebases no more commits than this in one merge. */
const LONGEST_SERIES = 100;
class Mainline {
    git;
    commits;
    series;
    constructor(git, 
    /** Newest first. */
    commits) {
        this.git = git;
        this.commits = commits;
    }
    /** The last `most` commits up to `tip`. A branch with no commit has no tip. */
    static async of({ blind }, tip, most = -1) {
        return tip === undefined
            ? new Mainline(blind, [])
            : Mainline.walk(blind, [`--max-count=${most}`, tip]);
    }
    /**
     * The commits from the one that brought the first of these files, which `tip` must have, and
     * those that were rebased along with it.
     */
    static async since({ blind }, tip, files) {
        const args = ['rev-list', '--first-parent', '--remove-empty', tip, '--', ...files];
        const first = (await blind.with({ GIT_LITERAL_PATHSPECS: '1' }).text(args)).split('\n').at(-1);
        const { commits } = await Mainline.walk(blind, [tip, '--not', `${first ?? tip}^@`]);
        const { commits: older } = await Mainline.walk(blind, [
            `--max-count=${LONGEST_SERIES}`,
            first ?? tip,
        ]);
        const end = older.findIndex((commit, at) => !wereRebasedTogether(older[at + 1], commit));
        return new Mainline(blind, [...commits, ...older.slice(1, end + 1)]);
    }
    /** The last commit that was rebased along with this one, or else itself. */
    endOfRebase(commit) {
        const next = this.commits[this.commits.indexOf(commit) - 1];
        return next && wereRebasedTogether(commit, next) ? this.endOfRebase(next) : commit;
    }
    static async walk(blind, range) {
        const format = '--format=%x00%ct %at %H %P%n%an%n%ae%n%s%n%b';
        const output = await blind.text([...FORMATTED, '--first-parent', format, ...range, '--']);
        const commits = output
            .split('\0')
            .slice(1)
            .map((entry) => {
            const [ids = '', author = '', email = '', subject = '', ...body] = entry.split('\n');
            const [time, authored, id = '', ...parents] = ids.trim().split(' ');
            const times = { time: Number(time), authored: Number(authored) };
            return { id, parents, ...times, author, email, subject, body: body.join('\n') };
        });
        return new Mainline(blind, commits);
    }
    /** Each of these commits with its changes against its first parent, all from one process. */
    async withChanges(commits) {
        const diffs = await this.diffs(commits, ['--numstat']);
        return commits.map((commit) => ({ ...commit, changes: diffs.get(commit.id) ?? [] }));
    }
    /** The same as paths within `folders`, by commit. It reads no file, and the commits may be any. */
    async pathsChanged(commits, folders) {
        const diffs = await this.diffs(commits, ['--', ...folders]);
        return new Map([...diffs].map(([id, changes]) => [id, changes.map(({ path }) => path)]));
    }
    /** The ids of the commits that changed any of `paths`, newest first. */
    async touching(paths) {
        const [tip] = this.commits;
        if (!tip || paths.length === 0)
            return [];
        const literal = this.git.with({ GIT_LITERAL_PATHSPECS: '1' });
        const output = await literal.text(['rev-list', '--first-parent', tip.id, '--', ...paths]);
        return output.split('\n').filter(Boolean);
    }
    /** The ids of the commits that brought in a message with the line `Corrum: ID`. */
    async naming(id) {
        const [tip] = this.commits;
        if (!tip)
            return [];
        const ancestry = await Ancestry.of(this.git, [tip.id]);
        const arrivals = ancestry.arrivalsOn(this.commits);
        return [...ancestry.named]
            .filter(([, ids]) => ids.some((named) => (0,records/* idKey */.T4)(named) === (0,records/* idKey */.T4)(id)))
            .map(([commit]) => arrivals.get(commit) ?? tip.id);
    }
    /** The commits that may have been rebased together with one of these. */
    seriesAround(ids) {
        return [...new Set([...ids].map((id) => this.seriesOf(id)))].flat();
    }
    /** The same for one commit. All commits of a series give the same list. */
    seriesOf(id) {
        return (this.series ??= seriesIn(this.commits)).get(id) ?? [];
    }
    async diffs(commits, options) {
        const pairs = commits.map(({ id, parents }) => `${[id, ...parents.slice(0, 1)].join(' ')}\n`);
        const output = await this.git
            .with({ GIT_LITERAL_PATHSPECS: '1' })
            .text([...repo_diff/* PLAIN_DIFF */.b6, '--stdin', '--root', '-z', '--raw', ...options], pairs.join(''));
        const diffs = new Map();
        let fields = [];
        let isPath = false;
        for (const field of output.split('\0')) {
            // A file may be named like a commit, so a path is told by its place.
            if (!isPath && /^[\da-f]+$/.test(field))
                diffs.set(field, (fields = []));
            else
                fields.push(field);
            isPath = !isPath && field.startsWith(':');
        }
        return new Map([...diffs].map(([id, diff]) => [id, (0,repo_diff/* changesIn */.N0)(diff)]));
    }
}
function seriesIn(commits) {
    const byId = new Map();
    let series = [];
    for (const commit of commits) {
        const later = series.at(-1);
        const continues = later && commit.parents.length === 1 && isFollowedAtOnce(commit, later);
        if (!continues)
            series = [];
        series.push(commit);
        byId.set(commit.id, series);
    }
    return byId;
}
/** Commits that are only made in quick succession keep their authors' dates, and do not count here. */
function wereRebasedTogether(commit, next) {
    return !!commit && commit.time > commit.authored && isFollowedAtOnce(commit, next);
}
/** Neither is a merge. The first may lack a parent, as where a shallow clone is cut. */
function isFollowedAtOnce(commit, next) {
    return (commit.parents.length <= 1 &&
        next.parents.length === 1 &&
        Math.abs(next.time - commit.time) <= SERIES_SECONDS);
}


/***/ })

};
