export const id = 85;
export const ids = [85];
export const modules = {

/***/ 4653:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dx: () => (/* binding */ linesOf),
/* harmony export */   SH: () => (/* binding */ blocksOf),
/* harmony export */   fq: () => (/* binding */ unwrappedLinesOf),
/* harmony export */   pK: () => (/* binding */ STRUCK)
/* harmony export */ });
/* harmony import */ var markdown_it__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5251);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3916);


/** Stands in `text` for what was struck out, so that the words on either side do not meet. */
const STRUCK = '\u2421';
/** Some inline rules look ahead to the end of their input. A bound on it keeps the whole linear. */
const MAX_INLINE = 4096;
const MAX_CELLS = 200_000;
const MIN_MARGIN = 60;
/** In lower case, and with no label of its own. */
const RUNS_ON = /^(?![\w -]{1,30}:|\w+(?: \w+)?(?: [-–] | ?—))[a-z]/;
const COLOUR = /\p{Cc}(?<!\s)\[[\d;]{0,20}m/gu;
const NEEDS_INLINE_PASS = /[*_`~<[\\&]/;
const parser = new markdown_it__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A({ html: true, maxNesting: 40 }).disable(['reference', 'image']);
const blockParser = new markdown_it__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A({ html: true, maxNesting: 40 }).disable(['reference', 'inline']);
/** A document's body as a flat list. */
function blocksOf({ file, body, offset }) {
    // Text pasted from a terminal or a web page has colour codes and spaces that markdown does not know.
    const markdown = body.replace(COLOUR, '').replace(/[\u00a0\u202f]/g, ' ');
    checkTables(markdown, offset, file);
    const blocks = [];
    let headings = [];
    let [depth, quotes, line, level, item] = [0, 0, 0, 0, false];
    let row;
    let columns = [];
    const add = (kind, source, text, more) => {
        const place = { line, headings, depth, item, quoted: quotes > 0 };
        const block = { kind, source, text, ...place, level: 0, cells: [], columns: [], ...more };
        blocks.push(block);
        item = false;
        return block;
    };
    for (const { type, tag, map, content, nesting } of blockParser.parse(markdown, {})) {
        if (map && !row)
            line = offset + map[0] + 1;
        if (type.startsWith('blockquote_'))
            quotes += nesting;
        else if (type.startsWith('list_item_'))
            [depth, item] = [depth + nesting, nesting > 0];
        else if (type.startsWith('heading_'))
            level = nesting > 0 ? Number(tag.slice(1)) : 0;
        else if (type === 'fence')
            add('fence', content, content, { line: line + 1 });
        else if (type === 'code_block')
            add('fence', content, content);
        else if (type === 'table_open')
            columns = [];
        else if (type === 'tr_open')
            row = [];
        else if (type === 'tr_close' && row) {
            const cells = row.map(plainText);
            if (columns.length === 0)
                columns = cells;
            add('row', row.join(' | '), cells.join(' | '), { cells, columns });
            row = undefined;
        }
        else if (type === 'inline' && row)
            row.push(content);
        else if (type === 'inline' && level > 0) {
            const above = headings.filter((heading) => heading.level < level);
            const heading = add('heading', content, plainText(content), { level, headings: above });
            if (!heading.quoted)
                headings = [...above, heading];
        }
        else if (type === 'inline')
            add('paragraph', content, plainText(content));
        else if (type === 'html_block') {
            const source = withoutComments(content);
            quotes += source.match(/<blockquote\b/gi)?.length ?? 0;
            if (/^\s*<(pre|code|script|style|textarea)\b/i.test(source))
                add('fence', source, source);
            else if (source.trim())
                add('paragraph', source, plainText(source));
            quotes = Math.max(0, quotes - (source.match(/<\/blockquote>/gi)?.length ?? 0));
        }
    }
    return blocks;
}
/** One block for each line of `block`, as labels are often stacked with no blank line between. */
function linesOf(block) {
    if (!block.text.includes('\n'))
        return [block];
    const sources = block.source.split('\n');
    return block.text.split('\n').map((text, index) => ({
        ...block,
        text: text.trim(),
        source: sources[index] ?? text,
        line: block.line + index,
        item: block.item && index === 0,
    }));
}
/** As `linesOf`, but a sentence that was wrapped at the margin is one line again. */
function unwrappedLinesOf(block) {
    const lines = [];
    let width = 0;
    for (const line of linesOf(block)) {
        const last = lines.at(-1);
        if (last && width >= MIN_MARGIN && RUNS_ON.test(line.text)) {
            last.text += ` ${line.text}`;
            last.source += ` ${line.source}`;
        }
        else
            lines.push(line);
        width = line.source.length;
    }
    return lines;
}
/** The parser pads short rows, so a small file of wide tables could ask for millions of cells. */
function checkTables(body, offset, file) {
    let [cells, width] = [0, 0];
    for (const [index, line] of body.split('\n').entries()) {
        if (/^[ \t]*$/.test(line))
            width = 0;
        else if (/^[\s>|:-]+$/.test(line))
            width = Math.max(width, line.split('|').length - 1);
        cells += width;
        if (cells <= MAX_CELLS)
            continue;
        const message = 'By this line its tables are over the limit of 200,000 cells. Shorten them.';
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .CorrumError */ .xK('limit_exceeded', message, { file, line: offset + index + 1 });
    }
}
function plainText(source) {
    if (!NEEDS_INLINE_PASS.test(source))
        return source;
    let text = '';
    let struck = 0;
    for (const piece of piecesOf(source.length > MAX_INLINE ? withoutComments(source) : source)) {
        for (const { type, content, nesting } of parser.parseInline(piece, {})[0]?.children ?? []) {
            const tag = type === 'html_inline' ? /^<(\/?)(?:s|del|strike)\b/i.exec(content) : null;
            const step = tag ? (tag[1] ? -1 : 1) : type.startsWith('s_') ? nesting : 0;
            if (step > 0)
                text += STRUCK;
            struck = Math.max(0, struck + step);
            if (type.endsWith('break'))
                text += '\n';
            else if (type === 'html_inline')
                text += /^<br/i.test(content) ? ' ' : lineBreaksOf(content);
            else if (struck === 0)
                text += content;
        }
    }
    return text;
}
/** Cut at line ends where there are any. */
function* piecesOf(source) {
    for (let start = 0; start < source.length;) {
        const piece = source.slice(start, start + MAX_INLINE);
        const length = piece.length < MAX_INLINE ? 0 : piece.lastIndexOf('\n') + 1;
        yield length ? piece.slice(0, length) : piece;
        start += length || MAX_INLINE;
    }
}
/** A comment that is never closed runs to the end. */
const withoutComments = (html) => html.replace(/<!--[^]*?(?:-->|$)/g, lineBreaksOf);
const lineBreaksOf = (text) => text.replace(/[^\n]+/g, '');


/***/ }),

/***/ 6085:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readBody: () => (/* binding */ readBody)
});

// EXTERNAL MODULE: ./src/core/result.ts
var result = __webpack_require__(9294);
// EXTERNAL MODULE: ./src/records/declared.ts
var records_declared = __webpack_require__(2374);
// EXTERNAL MODULE: ./src/records/front-matter.ts + 1 modules
var front_matter = __webpack_require__(5455);
// EXTERNAL MODULE: ./src/records/vocabulary.ts
var vocabulary = __webpack_require__(644);
// EXTERNAL MODULE: ./src/text/phrases.ts
var phrases = __webpack_require__(6925);
;// CONCATENATED MODULE: ./src/records/prose/ballot.ts

const CHOICE = '"vote: " and one of APPROVE, REVISE or REJECT';
const MAX_LINES = 5;
/**
 * An objection to the whole stands, whatever was said of its parts. An approval stands only when
 * nothing anywhere speaks against it.
 */
function ballotOf(remarks) {
    const overall = remarks.filter((remark) => remark.overall);
    const votes = new Set(overall.flatMap(({ answer }) => (answer === 'hedged' ? [] : (answer ?? []))));
    const [vote] = votes;
    if (vote && !votes.has('APPROVE'))
        return { vote: votes.size === 1 ? vote : 'REVISE' };
    // With no vote on the whole, asking for changes to a part is asking for changes.
    const isAsked = remarks.some(({ answer }) => answer === 'REVISE');
    if (isAsked && overall.length === 0 && remarks.every(({ answer }) => answer !== 'APPROVE'))
        return { vote: 'REVISE' };
    const against = remarks.filter(({ answer, overall }) => answer ? answer !== 'APPROVE' : overall);
    if (vote === 'APPROVE' && against.length === 0)
        return { vote };
    if (remarks.length === 0)
        return { unreadable: `No vote can be read in it. Add one line: ${CHOICE}.` };
    const cause = vote
        ? `${linesOf([...overall.filter(({ answer }) => answer === vote).slice(0, 1), ...against, ...overall])} do not agree on one outright vote`
        : `there is no outright vote on the whole at ${linesOf(remarks)}`;
    return {
        unreadable: `No vote can be read in it: ${cause}. Settle it with one line of front matter, at the top between two lines of "---": ${CHOICE}.`,
    };
}
function linesOf(remarks) {
    const lines = [...new Set(remarks.map(({ line }) => line))].slice(0, MAX_LINES);
    return `${lines.length > 1 ? 'lines' : 'line'} ${(0,phrases/* listed */.KE)(lines.sort((a, b) => a - b).map(String))}`;
}

// EXTERNAL MODULE: ./src/records/prose/markdown.ts
var markdown = __webpack_require__(4653);
;// CONCATENATED MODULE: ./src/records/prose/findings.ts




/** Patterns look no further into a line, which also bounds a message. */
const MAX_LINE = 600;
const pattern = (source) => new RegExp(source, 'i');
const NOUN = '(?:[ -](?:severity|priority|risk))?(?:[ _](?:count|issues?|findings?|concerns?|problems?|bugs?|gaps?|risks?|items?|fixes|comments?|suggestions?))?(?: found| to (?:address|fix))?';
const LEAD = '^[^a-z]{0,12}(?:(?:new|open|remaining|unresolved) )?';
const SECTION = pattern(`${LEAD}(${vocabulary/* SEVERITY */.C$})(?: ?/ ?\\w+)?${NOUN}(?: ?\\([^)]*\\)| [-–—] (?:must|should)[\\w ]*)?[^a-z0-9]{0,6}$`);
const SUFFIXED_SECTION = pattern(`${LEAD}(?:issues|findings|concerns)[^\\w&/]+(${vocabulary/* SEVERITY */.C$})\\W*$`);
const TALLY = pattern(`${LEAD}(${vocabulary/* SEVERITY */.C$})${NOUN}(?: \\([^)]*\\))? ?[:|] ?(\\d{1,6})(?: (?:issues?|findings?|found))?\\.?(?:$| ?[|(,;])`);
const SUMMARY = /^\W*(?:(?:open|total) )?(?:findings|issues|verdict|vote|status)(?: found)?:/i;
const AMOUNTS = new RegExp(`\\b(\\d{1,6}) (${vocabulary/* SEVERITY */.C$})\\b`, 'gi');
const PREFIX = pattern(`^(?:[^a-z]{0,12}|\\W{0,4}(?:(?:issue|finding) ?|[a-z]{1,3}-?)#?\\d+\\W{1,5})(?:severity: ?)?(${vocabulary/* SEVERITY */.C$})${NOUN}(?:[ -]?#?\\d{1,3})?(?: \\([^)]*\\))?(?: ?[:\\])]|\\. | [-–—] |—)[\\s:–—-]*(.*)`);
const TAG = pattern(`(?<!\\w)[[(](?:severity: ?)?(${vocabulary/* SEVERITY */.C$})(?: severity| priority)?[\\])]|[-–—] (${vocabulary/* SEVERITY */.C$})$`);
const FIELD = pattern(`(?:^\\W*|[.|(] ?)(?:severity|priority): ?\\W{0,4}(${vocabulary/* SEVERITY */.C$})\\b`);
const NOTHING = /^\W*(?:(?:count: )?(?:none|nothing|no(?= ?(?:$|[.,]|[-–—] ))|n\/a|nil|0)(?:\s*(?:$|[^\w\s])| +\w+:| (?:\w+ed|found|open|remain\w*|new|at|in|for|this|that|blocking|outstanding)\b)|no (?:[\w/-]+,? ){0,5}(?:issues?|findings?|concerns?|problems?|blockers?|bugs?|defects?)\b|$)/i;
/** At the head of a section this leaves it empty, whatever is then listed as checked. */
const EMPTY = pattern(`^\\W*(?:none|no (?:${vocabulary/* SEVERITY */.C$} )?(?:issues|findings))(?: found| identified)?\\W*$`);
/** It closes what was listed before it, as a review of several rounds does. */
const NONE_LEFT = pattern(`${LEAD}(${vocabulary/* SEVERITY */.C$})${NOUN}: (?:0|none) (?:open|remaining)\\b`);
const NONE_REMAIN = pattern(`(?:^|\\. )(?:no (${vocabulary/* SEVERITY */.C$})${NOUN} remains?|there are no (?:open|unresolved|remaining) (${vocabulary/* SEVERITY */.C$})${NOUN})\\.?$`);
const SETTLED_SECTION = /\b(?:resolved|fixed|addressed|mitigated|closed|strengths|legend|definitions)\b/i;
/** All that follows the severity in a heading such as "Critical: all fixed". */
const ONLY_SETTLED = /^\W*(?:all )?(?:fixed|resolved|addressed|mitigated)(?: in[ -]\w+)?/i;
const SETTLED = /\b(?:FIXED|RESOLVED|ADDRESSED)\b|(?:[[(|✅] ?|^\W*(?:status: \W*)?|[-–—→] )(?:[Ff]ixed|[Rr]esolved|[Aa]ddressed)(?: ?(?:$|[\]).|:])| in )|^\W*Status: \W*(?:[Ff]ixed|[Rr]esolved)|(?:^[\d. ]*|\. )(?:Fixed|Resolved) (?:by|with|in)\b|^[\d. ]*\w+: Fixed (?=[A-Z])|^✅|\) ✅$|[→—] PASS(?:ED)?$/;
const REOPENED = /\b(?:still|unresolved|(?:not|partly|partially) (?:yet )?(?:fixed|resolved|addressed))\b/i;
const STILL_OPEN = /\b(?:not|never|partly|partially|still|be (?:\w+ )?\w+ed|unresolved|open|until)\b|n't\b/i;
/** It heads a tally from before the fixes. */
const PAST = /^\W*before(?: (?:the )?(?:fix(?:es)?|review))?\W*$/i;
const SETTLED_LEAD = /^\W*all\b.{0,50}\b(?:resolved|fixed|addressed):$/i;
/** The open findings. A tally such as "Critical: 2" may count some that are not spelt out. */
function findingsIn(blocks) {
    const tallies = (0,records_declared/* countFindings */.G)([]);
    const tally = (severity, amount) => {
        if (severity)
            tallies[severity] = Math.max(tallies[severity], Number(amount));
    };
    const entries = [];
    /** For each severity, how many entries a line such as "Critical: 0 open" has closed. */
    const closed = (0,records_declared/* countFindings */.G)([]);
    /** The heading of a section that says it is empty. */
    let emptied;
    /** Set by a line such as "**Critical:**", for the list that follows it. */
    let listed;
    /** The depth of that line if it is an item whose siblings are no findings. */
    let listedAt = -1;
    let current;
    const lines = ownLines(blocks);
    for (const [index, block] of lines.entries()) {
        const { text, kind } = block;
        const isHeading = kind === 'heading';
        const [, counted = '', amount] = TALLY.exec(latestIn(block)) ?? [];
        if (SUMMARY.test(text) && !SETTLED_SECTION.test(text)) {
            for (const [, number, word = ''] of text.matchAll(AMOUNTS))
                tally((0,vocabulary/* severityOf */.xJ)(word), number);
        }
        const cleared = (0,vocabulary/* severityOf */.xJ)(NONE_LEFT.exec(text)?.[1] ?? '');
        if (cleared)
            closed[cleared] = entries.length;
        if (closesSection(block)) {
            while (entries.at(-1)?.opening.headings.at(-1) === block.headings.at(-1))
                entries.pop();
            current = undefined;
            continue;
        }
        const tallied = (0,vocabulary/* severityOf */.xJ)(counted);
        const announced = kind === 'row' ? undefined : sectionSeverity(text);
        if (isHeading || (kind === 'paragraph' && block.depth === 0 && /:$/.test(text)))
            listed = undefined;
        if (block.item && block.depth <= listedAt)
            listed = undefined;
        if (tallied ?? announced) {
            if (!PAST.test(block.headings.at(-1)?.text ?? ''))
                tally(tallied, amount);
            listed = isHeading ? undefined : announced;
            const hasOwnList = (lines[index + 1]?.depth ?? 0) > block.depth;
            listedAt = block.item && (hasOwnList || !text.endsWith(':')) ? block.depth : -1;
            current = undefined;
            continue;
        }
        const field = (0,vocabulary/* severityOf */.xJ)(FIELD.exec(text)?.[1] ?? '');
        const own = kind === 'row' ? inRow(block) : inLine(text, block.source);
        const isDetail = current !== undefined && belongsTo(current, block);
        if (current &&
            isDetail &&
            (!own ||
                (current.severity &&
                    current.opening.kind === 'heading' &&
                    !isHeading &&
                    (own.severity === current.severity || (!block.item && !PREFIX.test(text)))))) {
            current.details.push(text);
            current.severity = field ?? current.severity;
            continue;
        }
        const heading = block.headings.at(-1);
        if (!listed && !current && !block.item && EMPTY.test(text))
            emptied = heading;
        const inherited = listed ?? (heading === emptied ? undefined : sectionSeverity(heading?.text ?? ''));
        const isCaption = block.cells === block.columns && kind === 'row';
        if (isCaption || (!own && kind === 'paragraph' && text.endsWith(':') && !block.item))
            continue;
        current = { opening: block, details: [], severity: field ?? inherited, message: text, ...own };
        entries.push(current);
        if (NOTHING.test(current.message))
            current.severity = undefined;
    }
    const findings = entries
        .filter(({ severity }, index) => severity && index >= closed[severity])
        .flatMap(openFinding);
    const counts = (0,records_declared/* countFindings */.G)(findings);
    for (const severity of result/* SEVERITIES */.oC)
        counts[severity] = Math.max(counts[severity], tallies[severity]);
    return { counts, findings };
}
/** "No blockers remain" under "Blockers", after an account of those that were. */
function closesSection({ text, headings, depth }) {
    const [, first, second] = NONE_REMAIN.exec(text) ?? [];
    const severity = (0,vocabulary/* severityOf */.xJ)(first ?? second ?? '');
    return (severity !== undefined &&
        depth === 0 &&
        severity === sectionSeverity(headings.at(-1)?.text ?? ''));
}
/** Of a row that compares before and after, only the figure for after. */
function latestIn({ text, cells, columns }) {
    const after = columns.findIndex((title) => /^(?:after|now|current|remaining|open)$/i.test(title));
    return after > 1 ? `${cells[0] ?? ''} | ${cells[after] ?? ''}`.slice(0, MAX_LINE) : text;
}
function ownLines(blocks) {
    const settled = new Set(blocks.filter(({ kind, level, text }) => kind === 'heading' &&
        level > 1 &&
        text.length < 60 &&
        SETTLED_SECTION.test(text) &&
        !STILL_OPEN.test(text) &&
        !/\w/.test(inLine(text)?.message.replace(ONLY_SETTLED, '') ?? '')));
    return blocks
        .filter((block) => !block.quoted && block.kind !== 'fence' && !settled.has(block))
        .filter(({ headings, text }) => !headings.some((heading) => settled.has(heading)) || REOPENED.test(text))
        .flatMap(markdown/* unwrappedLinesOf */.fq)
        .filter(outsideSettledLists())
        .map((block) => ({ ...block, text: block.text.slice(0, MAX_LINE) }));
}
/** A filter that drops what is nested under an item such as "All blockers resolved:". */
function outsideSettledLists() {
    let lead;
    return (line) => {
        if (lead && line.depth > lead.depth)
            return REOPENED.test(line.text);
        const isLead = line.item && SETTLED_LEAD.test(line.text) && !STILL_OPEN.test(line.text);
        lead = isLead ? line : undefined;
        return true;
    };
}
/** A heading with no severity is a chapter, and each item in it may be a finding of its own. */
function belongsTo({ opening, severity, message }, block) {
    if (opening.kind === 'row')
        return false;
    if (opening.kind === 'heading') {
        if (block.kind === 'heading')
            return severity !== undefined && block.level > opening.level;
        return (severity !== undefined || /^\W*(?:severity|priority|file|location|status)\b/i.test(block.text));
    }
    if (block.kind !== 'paragraph')
        return false;
    if (opening.depth > 0)
        return block.depth > opening.depth || (block.depth === opening.depth && !block.item);
    return (!block.item ||
        (severity !== undefined && !NOTHING.test(message) && /^[\w ]{1,20}:/.test(block.text)));
}
function sectionSeverity(text) {
    // "0 Critical Issues" counts them, where "1. Critical Issues" opens their list.
    if (text.length > 100 || /^\W*0 /.test(text))
        return undefined;
    return (0,vocabulary/* severityOf */.xJ)((SECTION.exec(text) ?? SUFFIXED_SECTION.exec(text))?.[1] ?? '');
}
function inLine(text, source = text) {
    const prefix = PREFIX.exec(text);
    const mark = TAG.exec(text);
    const tag = mark && !isInCode(mark[0], source) ? mark : null;
    const severity = (0,vocabulary/* severityOf */.xJ)(prefix?.[1] ?? tag?.[1] ?? tag?.[2] ?? '');
    const message = prefix ? (prefix[2] ?? '') : text.replace(TAG, '').trim();
    return severity && { severity, message };
}
/** A mark within a longer stretch of code is that code's. */
const isInCode = (mark, source) => source
    .slice(0, 2 * MAX_LINE)
    .split('`')
    .some((span, index) => index % 2 === 1 && span !== mark && span.includes(mark));
function inRow({ cells, columns }) {
    const column = columns.findIndex((title) => /^(?:severity|sev|priority|level)$/i.test(title));
    // A priority in a table of features ranks work to come, not faults.
    if (/^feature$/i.test(columns[0] ?? '') && /^priority$/i.test(columns[column] ?? ''))
        return undefined;
    const severity = (0,vocabulary/* severityOf */.xJ)(cells[column] ?? '');
    const others = cells.filter((cell, index) => index !== column && /\p{L}{2}/u.test(cell));
    return severity && { severity, message: others.join(' | ').slice(0, MAX_LINE) };
}
function openFinding({ opening, severity, message, details }) {
    if (!severity ||
        /^\W{0,8}$/.test(message) ||
        opening.text.replace(/^[\d. ]+/, '').startsWith(markdown/* STRUCK */.pK))
        return [];
    // "Required changes (blocking)" may head a list with nothing in it.
    if (opening.kind === 'heading' && details.length === 1 && EMPTY.test(details[0] ?? ''))
        return [];
    if (/^\[x\]/i.test(opening.text) && !REOPENED.test(opening.text))
        return [];
    const verdicts = [
        opening.text,
        ...details.filter((text) => /^\W*(?:status|FIXED|RESOLVED)\b/i.test(text)),
    ];
    if (verdicts.some((text) => SETTLED.test(text) && !STILL_OPEN.test(text)))
        return [];
    return [{ severity, message, ...placeIn([opening.text, ...details.slice(0, 12)].join(' ')) }];
}
/** The first path with a line; failing that, the first with a folder, since "Node.js" is no file. */
function placeIn(text) {
    const places = text
        .replace(/,? \(?lines?:? (\d)/gi, ':$1')
        .split(/[\s()[\]|"'<>;]+/)
        .filter((word) => word.length < 400)
        .map((word) => word.replace(/[.,:]{1,3}$/, ''))
        .filter((word) => /\.[a-z]\w{0,9}(?:$|[:#]L?\d)/i.test(word))
        .map((word) => (0,vocabulary/* placeAt */.BW)(word));
    return places.find(({ line }) => line) ?? places.find(({ file }) => file?.includes('/')) ?? {};
}

// EXTERNAL MODULE: ./src/records/qualifiers.ts
var qualifiers = __webpack_require__(3865);
;// CONCATENATED MODULE: ./src/records/prose/statements.ts
// Takes a line apart into a label and its value, however the author joined them.


/** No label is longer, and patterns need look no further. */
const MAX_LABEL = 80;
const QUESTION = /^\W{0,8}(?:(?:is (?:it|this) )?(?:(?:ready|safe|ok|approved|clear) (?<step>(?:to|for) \w+(?: \w+)?)|(?:production|merge|ship|release)[ -]ready)(?:\?:?|:|$)|(?:approved?|mergeable|(?:can|should) (?:it|this) (?:be merged|merge|ship)|would i approve(?: this(?: pr)?| it)?)(?:\?:?|:)|merge recommendation:)(?: |$)(?<given>.*)/i;
const REPLY = /^[✅❌ ]{0,3}(yes|no(?! \w)|not yet|with fixes)\b(.*)/i;
const FIELD_ROW = /^(?:(?:date|reviewer|reviewed|scope|branch|commit|model):.{0,200}?[.|·]|(?:[^|]{1,80}\|){3,8}) +(?=(?:final |overall )?(?:verdict|decision|status):)/i;
const NEUTRAL_FIELD = /^(?:date|reviewer|reviewed|branch|commit|model|round|diff|files|score|confidence|risk)(?: \w+)?: /i;
const PAIR = /^(?:verdicts?: )?(spec(?: compliance)?):? ([^|·;]{1,40}?) ?[|·;/,] ((?:task |code )?quality):? (.+)/i;
/** In capitals or as a participle, since a title's "Approve button" names what is under review. */
const TITLE = /^[^:]{0,60}\b[Rr]eview(?::| [-–—]) (\W{0,4}(?:[A-Z_ ]{4,40}|Approved|Rejected|Changes [Rr]equested|Requested [Cc]hanges)\W{0,4}(?:\(.{1,60}\))?)$/;
const OPENING_TITLE = /^(\W{0,4}(?:APPROVED|REJECTED|CHANGES REQUESTED))(?::| [-–—]) /;
/** The vote in a title such as "Code Review: APPROVED". A lesser heading with more words may be a part's. */
function headlineOf({ text, level, headings }) {
    if (level === 1)
        return (TITLE.exec(text) ?? OPENING_TITLE.exec(text))?.[1];
    const isTitle = level > 1 && headings.length === 0 && /^\W*(?:code )?review\b/i.test(text);
    return isTitle ? TITLE.exec(text)?.[1] : undefined;
}
/** A line as a label and its value. */
function split({ text: whole, cells, kind }) {
    if (kind === 'row')
        return [cells[0] ?? '', cells.slice(1).join(', ').trim()];
    const text = whole.replace(FIELD_ROW, '');
    const mark = /[:：=—]| [-–] /.exec(text.slice(0, MAX_LABEL));
    return mark
        ? [text.slice(0, mark.index), text.slice(mark.index + mark[0].length).trim()]
        : [text, ''];
}
/** "Spec ✅ | Quality approved" is two statements on one line. */
function unpaired(line) {
    if (line.kind === 'row')
        return [line];
    const [, spec, met = '', quality = '', grade = ''] = PAIR.exec(line.text) ?? [];
    const texts = spec ? [`${spec}: ${met}`, `${quality}: ${grade}`] : fieldsIn(line);
    return texts?.map((text) => ({ ...line, text })) ?? [line];
}
/** "Verdict: approve | Diff: 5 files", as long as no other field could qualify the vote. */
function fieldsIn({ text, kind }) {
    const [first = '', ...others] = text.split(/ [|·] /);
    const isRow = kind === 'paragraph' &&
        /^(?:verdict|decision|vote): /i.test(first) &&
        others.length > 0 &&
        others.every((field) => NEUTRAL_FIELD.test(field) && !(0,qualifiers/* makesDemand */.Pw)((0,vocabulary/* spoken */.vg)(field)));
    return isRow ? [first, ...others] : undefined;
}
/** "Ready to merge? Yes" is a recommendation in other words, even with its reply on the `next` line. */
function replyIn({ text, kind, cells }, next) {
    const { step, given } = QUESTION.exec(kind === 'row' ? cells.join(': ') : text)?.groups ?? {};
    const [, reply, reasons = ''] = REPLY.exec((given === '' ? next?.text : given) ?? '') ?? [];
    if (!reply)
        return undefined;
    if (/^no/i.test(reply))
        return `not ready${reasons}`;
    return /^yes/i.test(reply) ? `approved${step ? ` ${step}` : ''}${reasons}` : 'conditional';
}

;// CONCATENATED MODULE: ./src/records/prose/labels.ts
// What a label says about whose vote follows it, and on what.


const labels_NOUN = 'vote|verdict|recommendation|status|result|decision|outcome|conclusion|assessment|approval|sign ?off|readiness';
/** A finding may have one of these too, where "rejected" means that it was none. */
const RARE_NOUN = 'determination|disposition|judge?ment|ruling|recommended action|bottom line|go ?/ ?no go|^consensus|(?<=^final )(?:call|answer)';
const COMMON_NOUN = new RegExp(`^(?:${labels_NOUN}|overall.*|.*quality)$`);
const LABEL = new RegExp(`^(.*?)\\b(${labels_NOUN}|${RARE_NOUN}|review|^overall(?: grade| rating)?|^(?:(?:task|phase|code|code/test) )?quality)(?: (?:and|&|/) (?:\\w+ ){0,2}?(?:verdict|recommendations?|summary|rationale|reasoning|steps|sign off))?(?: \\((.*)\\))?$`);
/** Words that speak of the review or of the whole work, and so name no part of it. */
const GENERAL = new RegExp(`^(?:(?:${labels_NOUN}|my|our|the|and|final|updated|revised|resubmission|(?:high|top) level|top line|aggregate|fresh|binary|answer|audit|headline|short|quick|overall|executive|explicit|current|independent|re|reviewer(?:'s)?|review|code|plan|` +
    'pr|merge|gate|release|readiness|go|no|one line|summary|overview|report|metadata|information|tl dr|bottom line|closing|thoughts|production|launch|for|phase(?= gate)|quality(?= review))s? )*$');
/** A reviewer's role, by which it may sign its verdict. */
const ROLE = /^(?:final |overall )?(?:qa|supervisor|critic|architect|auditor|lead|senior|governance|synthesis|confirmation|verification|judge|verifier|evaluator|acceptance|ship)(?:'s)? $/;
const OCCASION = /^(?:|final|re review|(?:round|iteration|pass|cycle) \d+|[a-z]* ?[\d ,/-]{8,})$/;
function isGeneral(text) {
    const words = (0,vocabulary/* spoken */.vg)(text)
        .replace(/^\W*(?:(?:part|section) \w{1,3}:|(?:phase|step) \d{1,2}\W+(?=final|overall|review summ|verdict))/, '')
        .match(/[\p{L}\u2421][\p{L}'\u2421]*/gu) ?? [];
    return GENERAL.test(words.map((word) => `${word} `).join(''));
}
function labelOf(text) {
    if (text.length > MAX_LABEL)
        return undefined;
    const [, before = '', noun, aside = ''] = LABEL.exec((0,vocabulary/* spoken */.vg)(text).replace(/^[^\p{L}\u2421]+|[^\p{L}\d\u2421)?]+$/gu, '')) ?? [];
    if (!noun)
        return undefined;
    const explicit = noun === 'vote' || noun === 'verdict';
    const final = /\b(?:final|overall)\b/.test(before);
    // "Review" alone is a title, unlike "Review and verdict".
    const inline = noun === 'review' && !/ (?:and|&) /i.test(text);
    const rare = !COMMON_NOUN.test(noun);
    const decisive = explicit ||
        final ||
        (rare && !inline) ||
        /^(?:decision|recommendation|overall.*|readiness)$/.test(noun);
    const quality = /^(?:code.* )?quality$/.test(noun) || (explicit && /^(?:code )?quality $/.test(before));
    const foreign = !(quality ||
        isGeneral(before) ||
        /^(?:project|phase|story) $/.test(before) ||
        (decisive && ROLE.test(before))) || !OCCASION.test(aside);
    return foreign && !explicit && !final && !inline
        ? undefined
        : {
            explicit,
            final: final || noun === 'vote',
            decisive,
            quality,
            foreign,
            rare,
            inline,
            qualifier: before.trim(),
        };
}
function isOwnLabel(text) {
    const label = labelOf(text);
    return label !== undefined && !label.foreign && !label.quality && !label.inline;
}
/** "Status: Accepted" heads many a decision record. It tells of that document, not of the work. */
const isLifecycle = (name, value) => /^\W*status\W*$/i.test(name) && /^\W*accepted\b/i.test(value);

;// CONCATENATED MODULE: ./src/records/prose/debts.ts
// Finds work that a review puts ahead of the merge, which makes any approval in it conditional.



const NO_CONDITIONS = /^\W*(?:none\b|n\/a|no (?:\w+ )?(?:conditions|blockers|changes|fixes|issues|findings|items)|0\b|nothing\b|all (?:conditions )?(?:are )?met\b)/i;
const BEFORE = '(?:before|prior to|ahead of) (?:you |we |anyone |(?:it|this) (?:is |can be |can )?|the |(?:the )?(?:branch|pr|final) )?';
const BEFORE_MERGE = `${BEFORE}(?:merg(?:e|es|ed|ing)|approv(?:al|ing)|ship(?:s|ped|ping)?|land(?:s|ing| it)|goes in(?! \\w)|proceeding|coding|implementation)\\b` +
    '(?! (?:the|of|sort|step|conflicts?|to (?:the )?next)\\b)';
/** The title of a list of what is owed, unless `OPTIONAL` says otherwise. */
const WORK_SECTION = new RegExp(`${BEFORE_MERGE}|[([]must fix[)\\]]|^[\\W\\d]*(?:top \\d+ )?(?:must (?:fix|address)|(?:required|mandatory) (?:actions?|changes|fixes)|(?:changes|fixes) required|` +
    '(?:one|two) (?:prerequisite|precondition)s?$|pre merge (?:requirements|conditions|actions)|(?:conditions|prerequisites) (?:for|of) (?:merg|approv))|\\b(?:entry|merge|approval) conditions$');
const OPTIONAL = /\b(?:optional(?:ly)?|non blocking|nice to have|consider|suggest\w*|recommended|not required)\b|\bnone\W*$/;
const debts_EMPTY = /^\W*none (?:found|identified)\W*$/i;
const DONE = /^(?:\[x\]|✅|\u2421)|\b(?<!be |not )(?:fixed|resolved)\b|\(optional\)/i;
const ORDER = '(?:fix|address|resolve|amend|add|apply|remove|update|revert|restore|correct|rename|replace|delete|drop|rebase|squash|run|verify|confirm|ensure)';
const WORK_HEADING = new RegExp(`^\\W*(?:(?!${ORDER} )\\w+,? \\(?)?before merg\\w+\\W*$`, 'i');
const ASKS = `(?:\\b(?:must|should|(?:i|we)(?:'d| would)? (?:want|like|expect)|(?<!not |n't )(?:needs?(?: to)?|requires?)|has to|have to|please)|(?:^|[;:,–—] )\\W{0,8}${ORDER}) `;
/** With one of these, "… before merge" is an offer or tells what happens. Without, it is an order. */
const NOT_ASKING = "\\b(?:consider|could|can|may|might|worth|was|were|been|if|whether|when|no|(?:not|\\w+n't) need|runs?|provides?|(?:fix|resolv|address|appli|verifi|confirm|complet|review)ed)\\b";
const MERGE = '(?:merg(?:e|ing|eable)|ship|proceed)';
/** Each puts something ahead of the merge, wherever it stands. */
const OWED = [
    `${ASKS}.{0,300}${BEFORE_MERGE}`,
    `\\b(?:required|needed|mandatory) ${BEFORE_MERGE}(?!:)`,
    `${BEFORE}merg(?:e|ing)(?: it| this)?(?=\\W{0,4}$| \\|)(?<!${NOT_ASKING}.{0,160})`,
    `^\\W*(?:required )?${BEFORE_MERGE}(?::| [-–—] .{0,120}:$)`,
    '^\\W*before [^,]{0,40}\\b(?:merg|implementation|proceed|ship)[^,]{0,30}, .{0,120}\\b(?:must|should|needs? to|please)\\b',
    '\\bapproval (?:assumes|depends|is subject|is only|only holds)\\b',
    '\\bmerge (?:it |this )?only (?:after|once|if|when)\\b',
    '\\brecommend merging (?:it |this )?(?:only )?(?:after|once)\\b',
    '\\bnot be merged (?:until|unless|yet)\\b',
    '^\\W*(?:once|after) .{0,120}(?:fixed|addressed|resolved).{0,60} (?:ready|good|safe) (?:to|for) merge',
    "\\b(?:i|we)(?: am|'m| are)? request(?:ing)? changes\\b",
];
/** Where a review sums up, these speak of the work itself, and not of how its code behaves. */
const OWED_IN_THE_END = [
    `(?:${ASKS}|\\brecommend\\w* ).{0,300}(?:\\bthen ${MERGE}\\b|${BEFORE}(?:(?:going )?(?:public|live)|commit|push|execut|implement))`,
    `\\b${MERGE} (?:it |this )?(?:after|once)\\b`,
    '\\b(?:is|are|be) ready\\b.{0,80} once\\b|\\(blocking\\b',
];
const DEBT = new RegExp(OWED.join('|'));
const CLOSING_DEBT = new RegExp([...OWED, ...OWED_IN_THE_END].join('|'));
/** Most sentences have none of these, and need no closer look. */
const TIMING = /before|prior to|ahead of|approval|merg|request|then |once|after|blocking/;
const NO_WORK = '(?:nothing|none|(?:no|zero) (?:[\\w/]+,? ){0,4}(?:changes?|fix(?:es)?|issues?|findings?|blockers?|actions?|work|items?|concerns?|problems?|defects?|bugs?|gaps?|revisions?|edits?|reviews?|tests?|rework|corrections?))';
const FILLER = '(?:that|which|is|are|was|were|would|will|be|of|the|these|them|this|above|here|else|further|found|identified|remain\\w*|strictly|i|we|you|think)';
/** A demand whose own subject is "nothing". A "no" elsewhere, as in "the lock with no timeout", waives none. */
const WAIVED = new RegExp(`\\b${NO_WORK}(?: ${FILLER}){0,5} (?:must|should|needs?|needed|require[sd]?|ha(?:s|ve) to)\\b|\\bno need\\b`, 'g');
const LEFT_TO_CHOICE = /: \W{0,3}(?:none|nothing|n\/a)\W*$|^\W*optional(?:ly\b|\W{1,3}(?=\s))|\(optional\)|\bis optional\b|(?:\bnot|n't) (?:strictly )?(?:required|needed|mandatory) (?:before|prior to) /;
const CLAUSE_END = /[;,] | (?:[-–—]|but|(?:al)?though) /;
/** Whether `text` asks for work ahead of the merge. It is `closing` where the review sums up. */
function owesWork(text, closing) {
    const debt = closing ? CLOSING_DEBT : DEBT;
    const isOwed = (words) => !LEFT_TO_CHOICE.test(words) && debt.test(words.replace(WAIVED, 'no '));
    return ((0,vocabulary/* spoken */.vg)(text)
        .split(/[.!] /)
        .filter((sentence) => TIMING.test(sentence) && debt.test(sentence))
        // What one clause waives, another may still demand.
        .some((sentence) => [sentence, ...sentence.split(CLAUSE_END)].some(isOwed)));
}
/** "Before merging" alone heads a list, where "Fix the lock before merging" is itself a demand. */
const isWorkHeading = ({ text }) => WORK_HEADING.test(text);
/** The headings whose first line is "None". What they then list is what was checked. */
const emptiedIn = (lines) => new Set(lines.filter(({ kind }, index) => kind === 'heading' && debts_EMPTY.test(lines[index + 1]?.text ?? '')));
/** An entry under a heading such as "Before merging" or "The lock leaks (must fix)", not yet done. */
function isWorkLeft({ headings, text, depth, item }, emptied) {
    const heading = headings.at(-1);
    if (heading && emptied.has(heading) && !(0,qualifiers/* makesDemand */.Pw)((0,vocabulary/* spoken */.vg)(text)))
        return false;
    const title = (0,vocabulary/* spoken */.vg)(heading?.text.slice(0, 2 * MAX_LABEL) ?? '');
    if (depth > 1 || (depth === 1 && !item) || !WORK_SECTION.test(title))
        return false;
    if (OPTIONAL.test(title))
        return false;
    const entry = text.replace(/^status: /i, '');
    return ![title, entry].some((words) => DONE.test(words) || NO_CONDITIONS.test(words));
}

;// CONCATENATED MODULE: ./src/records/prose/sections.ts
// What a heading or a caption says about the lines under it: whose they are, and on what.



/** It opens by naming checks, which pass or fail on their own. */
const CHECKS = /^\W{0,8}(?:\w+ )?(?:tests?|testing|lint|build|coverage|checks|ci|security)\b/i;
/** Whatever else such a heading promises, it is where the review ends up. */
const CONCLUDES = /^[\W\d]*(?:(?:conclusion|(?:final |overall )?verdict)s? (?:and|&) .*\b(?:verdict|recommendations?|steps|assessment)|verdict (?:rationale|summary))\W*$/i;
const FEW_WORDS = /^[^\p{L}]{0,6}\p{L}[\p{L}\d/&'()-]*(?: [\p{L}\d/&'()-]+){0,4}:?[^\p{L}\d.!]{0,3}$/u;
const BORROWED = /\b(?:previous|prior|earlier|original review|self review|last (?:round|review)|history|examples?|template|format|instructions?|prompt|legend|options|criteria|other review\w*)\b/;
/** A heading that only records a fact about the review. */
const FACT = /^\W*(?:(?:review )?date|reviewers?|reviewed(?: by)?|author|branch|commit|model)\W*$/i;
/** Whether a fence right after `block` holds the vote. Any other fence is a quotation. */
function holdsVote(block) {
    if (block?.kind !== 'heading' || block.quoted || isBorrowed(block))
        return false;
    return isOwnLabel(block.text);
}
/** Every line asks, and a heading may have many thousands. */
const sections = new WeakMap();
function sectionOf({ headings }) {
    const nearest = headings.at(-1);
    if (!nearest)
        return 'top';
    const section = sections.get(nearest) ?? sectionUnder(nearest);
    sections.set(nearest, section);
    return section;
}
function sectionUnder(heading) {
    if (!isTopical(heading) || /\bonly\)$/i.test(heading.text))
        return 'part';
    const [name] = split(heading);
    if (isOwnLabel(name.replace(/(?<=verdict)s$/i, '')) || CONCLUDES.test(name))
        return 'verdict';
    return namesNoPart(heading) ? 'top' : 'part';
}
const isUnderVerdict = (block) => sectionOf(block) === 'verdict' &&
    /verdict/i.test(block.headings.at(-1)?.text.slice(0, MAX_LABEL) ?? '');
/** Whether a heading is a section of the review itself, not of one of its parts. */
const isTopical = (heading) => sectionOf(heading) !== 'part';
function namesNoPart(heading) {
    const title = heading.text.slice(0, MAX_LABEL);
    const namesReview = /\b(?:review|verdict|audit report)\b/i.test(title) && !CHECKS.test(title);
    if (heading.headings.length === 0 && (heading.level === 1 || namesReview))
        return true;
    // These may qualify a label, but alone they name a part.
    if (/^\W*(?:pr\W+\d+|code|production|launch|release)\W*(?:\(.*)?$/i.test(title))
        return false;
    return (/^review of (?:the |selected )?(?:plan|pr)\b/i.test(title) ||
        isGeneral(title) ||
        FACT.test(split(heading)[0]) ||
        isOwnLabel(split(heading)[0]));
}
/** A few words on a line of their own, such as "Tests", head what follows as a heading would. */
function captionOf({ text, kind, depth }) {
    if (kind !== 'paragraph' || depth > 1)
        return undefined;
    if (!FEW_WORDS.test(text) || /: \S/.test(text) || (depth > 0 && !text.endsWith(':')))
        return depth === 0 && CHECKS.test(text) ? 'checks' : undefined;
    if (CHECKS.test(text) || !(isGeneral(text) || /\b(?:review|findings)\b/i.test(text)))
        return 'part';
    return /^\W*(?:results?|status|outcome)\W*$/i.test(text) ? undefined : 'whole';
}
const namesChecks = (text) => CHECKS.test(text);
const isItem = (heading) => /^\W*(?:step|finding|issue|file|task|item|check|part|pr)\W+\d|\bonly\)$/i.test(heading?.text.slice(0, MAX_LABEL) ?? '');
function isBorrowed({ text, headings, level }) {
    const title = (0,vocabulary/* spoken */.vg)(text.slice(0, MAX_LABEL));
    // A title names what is under review, which may well be a template or a prompt.
    const isTitle = headings.length === 0 && level < 3;
    return BORROWED.test(isTitle ? withoutSubject(title) : title);
}
/** "Review" for "Review: the mail template", and "code review" for "Mail template - code review". */
const withoutSubject = (title) => title
    .replace(/\b(review(?: \w+)?)(?::| [-–—]) .*|\b(review) (?:of|for) .*/, '$1$2')
    .replace(/^(?!\W*(?:example|template|previous|prior|earlier)).*(?::| [-–—]) (?=(?:\w+ )?review\W*$)/, '');

;// CONCATENATED MODULE: ./src/records/prose/objections.ts
// Objections in free words. They are read more readily than approvals, as a wrong one merges nothing.


const UNREADY = new RegExp([
    '(?:\\b(?:is|are)|:) not (?:yet )?\\W?(?:(?:production|implementation|merge) ready|(?:ready|safe|good enough) (?:for|to) (?:merge|production|ship|implement))',
    '[-–—] not (?:production )?ready\\b',
    '\\bbut (?:needs|requires) (?:\\w+ ){0,2}(?:changes|fixes|revisions?|(?:re)?work) (?:before|to)\\b',
    '\\bshould not (?:be merged|merge|ship) (?:as is|in its current)',
].join('|'));
const REFUSED = new RegExp([
    '\\b(?:is|are) not (?:yet )?(?:approved|mergeable|ready(?=[.,]| as| yet| until| in its))',
    '\\b(?:cannot|should not|must not) be (?:approved|merged|accepted)\\b',
    "(?:^|[.:] )\\W*(?:do not|don't) (?:merge|ship|approve)(?: (?:this|it|yet|as|until)\\b|\\W*$|[.,])",
    "\\b(?:i|we) (?:(?:cannot|can't|do not|don't) (?:approve|recommend (?:merg|approv))|recommend against merging|object to this)",
    '(?:^|\\. )\\W*not ready (?:to|for) (?:merge|proceed|implement|ship|production)',
    '\\b(?:work|plan|pr|change) is rejected\\b|\\bdoes not pass review\\b',
    '(?<!\\bno |\\bnot )\\b(?:requesting changes|recommend (?:rejecting|revising))\\b',
].join('|'));
const SHOUTED = /(?<!\b(?:[Nn]o|NO|not|than|or|from|was) |[/|] ?|")\b(?:REQUEST(?:ED)?[ _-]CHANGES|CHANGES[ _-](?:REQUESTED|REQUIRED)|NEEDS[ _-](?:REVISION|CHANGES|WORK|FIXES)|NOT[ _](?:APPROVED|READY)|NO-GO)\b(?! ?[/|]| or )/;
/** Under a verdict's label, these object wherever in the first line they stand. */
const isUnready = (words) => UNREADY.test(words);
/** Where a review that casts no vote refuses the work all the same, as it sums up. */
const refusalIn = (lines) => lines.find((line) => {
    if (line.kind !== 'paragraph' || line.depth > 1 || sectionOf(line) === 'part')
        return false;
    const words = (0,vocabulary/* spoken */.vg)(line.text);
    const refuses = UNREADY.test(words) || REFUSED.test(words) || SHOUTED.test(line.text);
    return (refuses &&
        !/\b(?:if|would|previous\w*|earlier)\b/.test(words) &&
        !line.headings.some(isBorrowed));
});

;// CONCATENATED MODULE: ./src/records/prose/provisos.ts
// Words by which an author, elsewhere in a review, narrows an approval or takes it back.

const MINE = '(?:my|this|the|that) (?:approval|sign off|verdict|lgtm)(?: above)?';
const TAKEN_BACK = [
    "(?:i|we) (?:do not|don't|cannot|can't|will not|won't) (?:yet )?approve",
    "(?:cannot|can't) be approved",
    '(?<!["“])(?:i|we) (?:reject|withdraw|retract|no longer stand by)',
    'approval is (?:withheld|withdrawn)',
    '(?:disregard|ignore) my',
    'on second thoughts?',
    'my real (?:answer|verdict)',
    '(?:remains|is still) a blocker|blockers? after all',
    '(?:removing|fixing|adding) (?:it|this|that) is a (?:precondition|prerequisite)',
    'hold off on (?:merg|press|ship|land)\\w+',
    "(?:does not|doesn't) authori[sz]e (?:a |the )?merg\\w+",
    '(?:stay|kept) out of (?:main|master)',
    'green light (?:just )?yet',
];
const CONDITIONAL = [
    `(?:${MINE}|approval) (?:is|isn't|is not) (?:conditional|contingent|valid|subject|limited)`,
    'this only (?:holds|stands)',
    'takes effect (?:only )?(?:when|once) .{0,80}(?:has|have) been',
    'on the understanding that',
    'that assumes (?:that )?you',
    'only then (?:merge|ship)',
    "(?:and|then) you(?:'re| are) good to go",
    'please [^.]{1,80} first(?=\\.|$)',
];
const NARROWED = [
    `(?:^|(?<=[.!] ))(?:${MINE}|this|that) (?:only covers|covers [^.]{1,60} only)`,
    `(?:${MINE}|today's verdict) (?:is|applies) (?:only|for the|to the)`,
    '^does not apply to(?=:)',
    'still to be reviewed',
    "i (?:did not|didn't) (?:open|read|review) the (?:code|implementation|diff)",
];
const PROVISO = new RegExp(`\\b(?:${[...TAKEN_BACK, ...CONDITIONAL, ...NARROWED].join('|')})\\b|` +
    "^\\W*(?:(?:do not|don't) merge\\b|(?:withdrawn|retracted)\\.|(?:actually|hmm|well),? (?:wait|no|nearly|almost)\\b)|" +
    ': \\W*(?:approved?|accept(?:ed)?) with (?:amendments|conditions)');
const hasProviso = (text) => PROVISO.test((0,vocabulary/* spoken */.vg)(text));

;// CONCATENATED MODULE: ./src/records/prose/reservations.ts
// What speaks against an approval without being a vote.






const CONDITIONS = /^\W*(?:conditions?(?: (?:for|of) approval)?|approval conditions?|required (?:changes|fixes)|must fix(?: \(?before [\w ]{1,30}\)?)?)$/;
/** An approval of the plan, followed by another word on the code. */
const PLAN_ALONE = /\b(?:design|plan|proposal) is approved\. the (?:code|implementation|patch) (?!can|may|should|will)/;
const QUALIFIED_YES = /^\W*yes\W{1,3}(?:but )?(?:only )?(?:after|once|if|when|provided)\b/;
const SPECIFICATION = /^[\W\d]{0,8}(?:part \w\W+)?spec(?:ification)?(?:[ -]compliance)?(?: verdict)?\b(?! \w)/i;
const MET = /^\W{0,6}(?:(?:pass(?:ed)?|approved|compliant|met)\b|(?<=✅))(.*)/i;
function isReservation(block, next, emptied) {
    const words = (0,vocabulary/* spoken */.vg)(block.text);
    if (holdsBack(block) || PLAN_ALONE.test(words))
        return true;
    if (complianceIn(block) === 'missed')
        return true;
    if (/\b(?:ready|approved?|merge|ship)\b.{0,60} with the(?:se| following) (?:caveats|conditions)/.test(words))
        return true;
    if (block.kind === 'heading' && /approv/.test(words) && (0,vocabulary/* setsCondition */.JI)(words))
        return true;
    if (QUALIFIED_YES.test(words) &&
        /\b(?:merge|deploy|ship|approve|ready)\b.*\?$/.test((0,vocabulary/* spoken */.vg)(block.headings.at(-1)?.text.slice(-MAX_LABEL) ?? '')))
        return true;
    const [name, value] = split(block);
    if (isWorkLeft(block, emptied))
        return true;
    if (/^\W*(?:approval|sign off)$/.test((0,vocabulary/* spoken */.vg)(name)) &&
        /^\W*(?:pending|awaiting|withheld)/i.test(value))
        return true;
    // Each step of a procedure may have a condition of its own.
    if (block.depth > 0 && /^\W*condition$/.test((0,vocabulary/* spoken */.vg)(name)))
        return false;
    return CONDITIONS.test((0,vocabulary/* spoken */.vg)(name)) && !NO_CONDITIONS.test(value || (next?.text ?? ''));
}
/** Whether it holds the merge back, by a proviso or by work to do first. A legend only says what a mark would mean. */
function holdsBack(block) {
    const heading = block.headings.at(-1)?.text.slice(0, MAX_LABEL) ?? '';
    // What a heading asks for is judged by the entries under it.
    if (block.kind === 'heading' && isWorkHeading(block))
        return false;
    if (/legend|severity (?:levels|scale)/i.test(heading))
        return false;
    return hasProviso(block.text) || owesWork(block.text, sectionOf(block) === 'verdict');
}
/** Some reviews judge quality and compliance apart, and approve of the first alone. */
function complianceIn({ text: line, headings }, previous) {
    const isAbout = [line, headings.at(-1)?.text ?? ''].some((words) => SPECIFICATION.test(words));
    if (!isAbout)
        return undefined;
    const text = line.replace(' | ', ': ');
    // A line in lower case with no label only carries on a wrapped sentence.
    if (/^(?:[^:]{0,30}:|(?![a-z]))\W{0,4}(?:❌|FAIL|[Ff]ail(?!-)|(?:[Nn]ot|NOT) (?!run|applicable)|NEEDS|[Ii]ssues found(?!: [Nn]one))/.test(text))
        return 'missed';
    const named = SPECIFICATION.exec(text)?.[0];
    const rest = MET.exec(text.slice(named?.length))?.[1];
    if (rest === undefined ||
        /[/❌⚠]|partial|mostly|^ (?:on|by) /i.test(rest.slice(0, 20)) ||
        (0,qualifiers/* makesDemand */.Pw)((0,vocabulary/* spoken */.vg)(rest)))
        return undefined;
    // With more words or further down the section, a tick is one requirement's.
    return named !== undefined || (previous === headings.at(-1) && !/\w/.test(rest))
        ? 'met'
        : undefined;
}

;// CONCATENATED MODULE: ./src/records/prose/reach.ts
// Whether a labelled vote is on the whole work, judged by where it stands.






/** What a check says of itself. Under a part's name it is never a vote on the whole. */
const CHECK_PASSED = /^\W*(?:pass|all good|ok)/;
/** Only the whole can be merged or released. */
const RELEASES = /^\W*approved?\W{1,6}(?:(?:for|and|to) (?:merge|push|production|release|deployment)|ready (?:to|for) merge)\b/;
const SIGNATURE = /^\W*(?:reviewer|reviewed(?: by| on)?|auditor|signed(?: off)?(?: by)?|date|(?:review|audit) (?:date|completed))$/i;
const KIND = /(?:^\W*|[-–—:\d] )(?:(?:final|independent|adversarial) )?(?!code )([a-z]+) (?:code )?(?:review|audit)\b(?! (?:and|&|verdict))/;
const releases = (value) => RELEASES.test((0,vocabulary/* spoken */.vg)(value));
function pageOf(lines) {
    const captions = new Map();
    const uses = new Map();
    let caption;
    const masthead = mastheadOf(lines);
    for (const line of lines) {
        if (line.kind === 'heading')
            caption = undefined;
        if (caption)
            captions.set(line, caption);
        const own = masthead.has(line) ? undefined : captionOf(line);
        if (own && (own !== 'checks' || caption !== 'part') && !(0,vocabulary/* answerIn */.Ke)(line.text, true))
            caption = own;
        if (line.depth > 0 || sectionOf(line) !== 'part')
            continue;
        const [name, value] = split(line);
        if (value)
            uses.set(name, (uses.get(name) ?? 0) + 1);
    }
    const complies = lines.some((line, index) => complianceIn(line, lines[index - 1]) === 'met' && !line.headings.some(isBorrowed));
    const title = lines[0]?.level === 1 ? (0,vocabulary/* spoken */.vg)(lines[0].text.slice(0, MAX_LABEL)) : '';
    return { lines, captions, uses, complies, kind: kindOf(title), emptied: emptiedIn(lines) };
}
/** The stack of fields under the title that gives the date or the reviewer. None of them heads the next. */
function mastheadOf([title, ...rest]) {
    const first = rest[0]?.line ?? 0;
    const end = rest.findIndex(({ line, kind }, index) => kind === 'heading' || line > first + index);
    const stack = end < 0 ? rest : rest.slice(0, end);
    const isMasthead = title?.kind === 'heading' && stack.some((line) => SIGNATURE.test(split(line)[0]));
    return new Set(isMasthead ? stack.filter(({ text }) => text.includes(':')) : []);
}
function kindOf(title) {
    const kind = KIND.exec(title)?.[1];
    return /^(?:previous|prior|earlier)$/.test(kind ?? '') ? undefined : kind;
}
function isOnWhole(page, index, label, value) {
    const block = page.lines[index];
    if (!block || block.cells.length > 2)
        return false;
    if (label.foreign && label.qualifier.replace(/^(?:final|overall) | review$/g, '') !== page.kind)
        return false;
    const [name] = split(block);
    const said = (0,vocabulary/* spoken */.vg)(value);
    if (isLifecycle(name, value))
        return false;
    const section = sectionOf(block);
    // With compliance met, the verdict on quality is the second half of one on the whole.
    if (label.quality || (page.complies && isOnQuality(block, label))) {
        const isVerdict = section === 'verdict' || label.explicit || /^\W*approved/.test(said);
        const isPlaced = section !== 'part' || isOnQuality(block, label);
        return page.complies && isVerdict && isPlaced && block.depth < 2;
    }
    const isCheck = CHECK_PASSED.test(said);
    const isFinal = /\bfinal\b/i.test(name);
    const caption = isFinal ? undefined : page.captions.get(block);
    const isCaptioned = isCheck
        ? caption === 'part' || (caption === 'checks' && !label.explicit)
        : caption === 'part' && section === 'top' && isWeak(label, said);
    const isPlaced = block.kind === 'heading' ? isTopical(block) : section !== 'part' && block.depth < 2;
    if (isPlaced && !(isCaptioned && (0,vocabulary/* answerIn */.Ke)(value, true) === 'APPROVE'))
        return true;
    if (isItem(block.headings.at(-1)))
        return false;
    if (isCheck)
        return label.explicit && (isFinal || isLastWord(page, block, name));
    if (label.final || (releases(value) && page.uses.get(name) === 1))
        return true;
    const isClosing = block.depth === 0 && block.headings.at(-1) === page.lines.at(-1)?.headings.at(-1);
    const isOfReview = label.explicit ||
        /^\W*review /i.test(name) ||
        (block === page.lines.at(-1) && /readiness/i.test(name)) ||
        releases(value);
    return isClosing && (isOfReview || isSigned(page, index));
}
/** Whether it is a closing word in the review's own section on quality. */
function isOnQuality(block, label) {
    const heading = block.headings.at(-1);
    if (!heading || !isTopical(heading) || !labelOf(split(heading)[0])?.quality)
        return false;
    return label.quality || label.explicit || label.final;
}
/** "Recommendation: approve" is a vote even after a caption such as "Strengths". */
const isWeak = (label, said) => !label.explicit && !(label.decisive && /^\W*(?:approve|lgtm)/.test(said));
/** A review may keep its one verdict for the last line, signed in capitals or after it has drawn its conclusion. */
const isLastWord = ({ lines, uses }, block, name) => block === lines.at(-1) &&
    uses.get(name) === 1 &&
    !namesChecks(block.headings.at(-1)?.text ?? '') &&
    (/\w VERDICT/.test(name) || lines.some((line) => sectionOf(line) === 'verdict'));
/** A status beside the reviewer's name or the date closes the review, not its last section. */
const isSigned = ({ lines }, index) => lines
    .slice(Math.max(0, index - 2), index + 3)
    .some((line) => line.depth === 0 && SIGNATURE.test(split(line)[0]));

// EXTERNAL MODULE: ./src/records/vote-phrases.ts
var vote_phrases = __webpack_require__(1487);
;// CONCATENATED MODULE: ./src/records/prose/sentences.ts
// Finds a vote in running text.



const MAX_PROSE = 2000;
/** Each ends where the vote begins. */
const OPENERS = [
    '(?:(?:the|my|our) )?(?:(?:final|overall|review|recommended) )*verdict(?: is(?: therefore)?:?|:) (?=\\W{0,4}(?:approve|pass\\b|reject|request|revise|fail\\b|needs|changes))',
    '(?:i|we) (?:issue|give|return) an? (?:final )?verdict of ',
    'a verdict of (?=\\w+ is issued)',
    '(?:my|our) recommendation is (?:to )?(?=approve|merge|reject|request)',
    "(?:i am|i'm) (?=approving)",
    '(?:i|we) (?=approve\\b|recommend (?:approv|merging|reject|requesting))',
    '(?=happy to approve|looks good to (?:me|merge)\\b|approved (?:for merge|without))',
    '(?=(?:approved?|lgtm) with [\\w -]{1,40}\\.?$|(?:approved|approving|lgtm)[.!]?$)',
];
const ANNOUNCEMENT = new RegExp(`^(?:(?:therefore|consequently|thus|hence|accordingly|overall|as a result),? )?(?:${OPENERS.join('|')})`, 'i');
const READY = '(?:(?:ready|safe|good|clear|fit) (?:to|for)|(?:production|implementation|merge)[ -]ready)\\b';
const PREDICATE = new RegExp(`^(?:(?:overall|therefore),? )?(?:(?:(?:the|this) )?(?!design)${vote_phrases/* OF_THE_WHOLE */.qy}|this(?= is (?:ready|safe|good) to merge)) (?:[^.]{0,160}? and )?` +
    `(?:(?:is|are) (?:therefore |hereby |now |fully )?(?:(?:(?!not |never |neither |hardly )[\\w-]+,? ){1,6}and (?:is )?)?(?=approved|rejected|(?:not (?:yet )?)?${READY})|(?=(?:should not|cannot|can) be merged))|` +
    '^(?=(?:ready|safe|good|ok(?:ay)?) to (?:merge|ship)\\b|ship it\\b)|^recommend (?=approv|merg)', 'i');
/** A later word that leaves a vote as it stands: it only says that nothing is open, or that what is may wait. */
const REASSURES = /^(?:no|all|none|nothing|every)\b|\b(?:minor|optional|non blocking|cosmetic|follow ups?|nits?|suggestions?|(?:great|good|nice|excellent) (?:work|job))\b/;
const TURNS = /^\W*(?:but|however|not|no[.,]|yet|still|that said)\b/;
/** After these, "PASS" may be the checks' result rather than the review's. */
const CHECKS_RAN = /\b(?:tests?|lint|build|checks?|ci)\b/;
const ASIDE = /“[^“”]*$|^[^"]*"(?:[^"]*"[^"]*")*[^"]*$|^(?![\w ]{0,12}verdict)[\w ]{1,30}:|^(?:fix|add|remove|address|resolve|please)\b|\b(?:sa(?:ys|id)|wrote|claims?|round|previous|earlier|should)\b|^no [\w ]{1,30} in the (?!pr|diff|change|code|plan|implementation)/;
/** What follows "My verdict is" at the start of any sentence or, in a `conclusion`, "The plan is". */
function sentenceIn(text, conclusion, source = text) {
    if (text.length > MAX_PROSE)
        return undefined;
    const sentences = text.replace(/^[^\p{L}\d"“'‘\u2421❌]+/u, '').split(/(?<=[.!]) (?=\p{Lu})/u);
    for (const [index, sentence] of sentences.entries()) {
        const announcement = ANNOUNCEMENT.exec(sentence)?.[0];
        const opening = announcement ?? (conclusion ? PREDICATE.exec(sentence)?.[0] : undefined);
        if (opening === undefined)
            continue;
        const said = sentence.slice(opening.length);
        const before = [...sentences.slice(0, index), opening].map(vocabulary/* spoken */.vg);
        const after = sentences.slice(index + 1).map(vocabulary/* spoken */.vg);
        const isFinal = /verdict/i.test(opening) || (index === 0 && Boolean(announcement));
        const isStressed = source.includes(`**${sentence.replace(/[.!]$/, '')}`);
        return {
            said,
            named: /verdict|recommend|\b(?:i|we)\b/i.test(opening) || /^approved? with /i.test(said),
            doubtful: said.includes(',') ||
                after.some((words) => (0,vocabulary/* setsCondition */.JI)(words) || TURNS.test(words)) ||
                (!isFinal &&
                    after.some((words) => !(isStressed || REASSURES.test(words)) || (0,qualifiers/* makesDemand */.Pw)(words))) ||
                (/^\W*pass/i.test(said) && before.some((words) => CHECKS_RAN.test(words))) ||
                before.some((words) => (0,qualifiers/* makesDemand */.Pw)(words) || ASIDE.test(words)),
        };
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/records/prose/values.ts
// Finds the words that answer a label, which may stand on later lines, and what they say.



const CHECKBOX = /^(?:\[([ x✓✔]?)\]|(☐)|☑|☒) ?/i;
function isUnticked(text) {
    const [, mark, empty] = CHECKBOX.exec(text) ?? [];
    return empty !== undefined || mark?.trim() === '';
}
/** The line after a label on its own; of a row of checkboxes, the first that is ticked. */
function valueIndex(lines, index) {
    const found = lines.slice(index + 1, index + 9).findIndex(({ text }) => !isUnticked(text));
    const next = lines[index + 1 + found];
    if (found < 0 || !next || lines[index]?.kind === 'row')
        return -1;
    if (found > 0 && !CHECKBOX.test(next.text))
        return -1;
    // Plain items that each name a vote are a list of options.
    const sibling = lines[index + 2 + found];
    return next.item && !CHECKBOX.test(next.text) && sibling?.item && (0,vocabulary/* answerIn */.Ke)(sibling.text)
        ? -1
        : index + 1 + found;
}
/** An approval's sentence may run on over the next lines, and a condition may follow it. */
function answerAt(said, lines, at, announced = false) {
    const answer = (0,vocabulary/* answerIn */.Ke)(said, announced);
    if (answer !== 'APPROVE')
        return answer;
    const [own, ...after] = lines.slice(at, at + 4);
    let sentence = said;
    for (const [step, next] of after.entries()) {
        if (next.kind === 'heading' && next.line !== (own?.line ?? 0) + step + 1)
            break;
        if (isUnticked(next.text) && CHECKBOX.test(own?.text ?? ''))
            break;
        if (next.item && next.depth < (own?.depth ?? 0))
            break;
        if (step === 0 && (0,vocabulary/* setsCondition */.JI)(next.text))
            return 'hedged';
        if (next.item ||
            next.kind === 'row' ||
            !/^(?:[a-z(]|But\b)/.test(next.text) ||
            /^\w+:/.test(next.text))
            break;
        sentence += `, ${next.text}`;
    }
    return (0,vocabulary/* answerIn */.Ke)(sentence, announced);
}
/** A value that works up to its vote, as in "All is mended. The code is ready to merge." */
function answerInProse(value) {
    if (isUnready((0,vocabulary/* spoken */.vg)(value)))
        return 'REVISE';
    const sentence = sentenceIn(value, true);
    const answer = sentence && (0,vocabulary/* answerIn */.Ke)(sentence.said, true);
    return answer === 'hedged' || (answer === 'APPROVE' && sentence?.doubtful) ? undefined : answer;
}

;// CONCATENATED MODULE: ./src/records/prose/unlabelled.ts
// Finds a vote that has no label: one that stands out, or one told in a sentence.






const STRESSED = /^[^\w*]{0,8}\*\*(?!pass|accept)[^:]*$/i;
const unlabelled_SHOUTED = /^\W*(?:(?:APPROVED?|LGTM|REVIEW (?:PASSED|FAILED)|READY (?:TO|FOR) MERGE|REVISE|REJECT(?:ED)?|CONDITIONAL|(?:NOT|REQUEST|NEEDS|CHANGES)[ _][A-Z]+)\b|(?:i )?[Aa]pproved?\W*$|PASS [-–—] no (?:issues|findings|blockers)\W*$)/;
const unlabelled_SUMMARY = /^[\W\d]*(?:(?:review|executive|final|overall) )?(?:summary|tl;?dr)\W*$/i;
const unlabelled_LEAD = /^[^\w*]{0,4}\*\*([\w ]{2,40})\.?\*\*(?:\.|$| [-–—] |(?<=\.\*\*) )/;
const WAITS = /\b(?:once|after|if|when|pending|provided|subject to|until)\b/;
const ALL_STRESSED = /^[^\w*]{0,4}\*\*[^*:]{2,60}\*\*\W{0,4}$/;
/** With no label, a vote opens its line in capitals, is all of it, or is stressed under "Verdict". */
function unlabelledAt(block, lines, index) {
    const { line, text, kind } = block;
    const section = sectionOf(block);
    const box = CHECKBOX.exec(text);
    if (kind === 'row' || (block.depth > 0 && !box))
        return undefined;
    const bare = text.slice(box?.[0].length);
    const ticked = box && section === 'verdict' ? (0,vocabulary/* answerIn */.Ke)(bare) : undefined;
    if (ticked && ticked !== 'APPROVE')
        return { line, answer: ticked, overall: true };
    const isLast = index === lines.length - 1;
    const isLead = opensSummary(block, lines[index - 1]);
    const isStressed = isLead ||
        (STRESSED.test(block.source) &&
            (isUnderVerdict(block) ||
                (section === 'verdict' && isLast && ALL_STRESSED.test(block.source))));
    if (!isStressed && !unlabelled_SHOUTED.test(bare) && !(section === 'verdict' && releases(bare)))
        return undefined;
    const isFirst = index === (lines[0]?.kind === 'heading' ? 1 : 0);
    const answer = answerAt(bare, lines, index);
    return (answer && {
        line,
        answer,
        overall: isLead ||
            section === 'verdict' ||
            (section === 'top' && (releases(bare) || (kind !== 'heading' && (isFirst || isLast)))),
    });
}
/** "**Approved.** …" as the first words of the review's own summary. */
function opensSummary(block, previous) {
    const lead = unlabelled_LEAD.exec(block.source)?.[1] ?? '';
    return (previous?.kind === 'heading' &&
        unlabelled_SUMMARY.test(previous.text) &&
        sectionOf(block) === 'top' &&
        (0,vocabulary/* answerIn */.Ke)(lead) !== undefined &&
        // A summary may open with how the checks went.
        !/^(?:pass|all good)/i.test(lead));
}
/** A vote in running text is on the whole only where the review sums up. */
function narratedAt(block, page, index) {
    const section = sectionOf(block);
    if (block.kind !== 'paragraph' || section === 'part')
        return undefined;
    if (block.depth > (section === 'verdict' ? 1 : 0))
        return undefined;
    const isLastSection = block.headings.at(-1) === page.lines.at(-1)?.headings.at(-1);
    const concludes = section === 'verdict' ||
        index === page.lines.length - 1 ||
        (isLastSection && unlabelled_SUMMARY.test(block.headings.at(-1)?.text ?? ''));
    const sentence = sentenceIn(block.text, concludes, block.source);
    if (!sentence)
        return undefined;
    const answer = answerAt(sentence.said, page.lines, index, true);
    // Before the review sums up, a passing word may yet be overturned by what follows.
    const isEarly = !concludes && !sentence.named;
    const isUnsure = isEarly || sentence.doubtful || page.captions.get(block) === 'part' || namesChecks(block.text);
    if (!answer || (answer === 'APPROVE' && isUnsure))
        return undefined;
    // Running text may go on in any way, so it holds a vote back only by asking for something.
    const said = (0,vocabulary/* spoken */.vg)(sentence.said);
    if (answer === 'hedged' && !(section === 'verdict' ? (0,qualifiers/* makesDemand */.Pw)(said) : WAITS.test(said)))
        return undefined;
    return { line: block.line, answer, overall: true };
}

;// CONCATENATED MODULE: ./src/records/prose/banner.ts
// Some authors set a review's own particulars in a block quote, right under its title.


const banner_FIELD = /^\W{0,4}[\w ]{1,24}: \S/;
const PARTICULAR = /^\W{0,4}(?:(?:review )?date|reviewer|reviewed(?: by| on)?):/i;
const ELSEWHERE = /\b(?:previous|prior|earlier|original|quoted?|from|source|example|supersede)/i;
/** A review that opens with another's goes on to answer it. */
const ANSWER = /\b(?:disagree\w*|re(?:sponse|ply|buttal)|my (?:review|view|take)|second opinion)\b/i;
/** The quoted blocks that are no quotation: fields alone, one of them the date or the reviewer. */
function bannerOf([title, ...rest]) {
    if (title?.level !== 1 || title.quoted || isBorrowed(title))
        return [];
    const end = rest.findIndex(({ quoted }) => !quoted);
    const [banner, next] = [rest.slice(0, Math.max(end, 0)), rest[end]];
    const lines = banner.flatMap(markdown/* linesOf */.Dx).map(({ text }) => text);
    const isOwn = banner.every(({ kind }) => kind === 'paragraph') &&
        lines.every((line) => banner_FIELD.test(line) && !ELSEWHERE.test(line)) &&
        lines.some((line) => PARTICULAR.test(line)) &&
        next?.kind === 'heading' &&
        ![title, next].some(({ text }) => ANSWER.test(text));
    return isOwn ? banner : [];
}

;// CONCATENATED MODULE: ./src/records/prose/voice.ts
// Tells the author's own words from what is quoted, hidden or shown as an example.





const INTRODUCES = /\b(?:said|says|wrote|writes|replied|voted|like this|as follows|such as|e\.g\.|examples?|format|template|one of|end with|if|once|when|would|previous|earlier)\b[^.]*:$/;
const DECIDES = /approv|lgtm|merge\b|ship it|reject|request.changes|review (?:passed|failed)/i;
/** Every review has such sections, and none names a part of the work. */
const LISTS_REMARKS = /^[\W\d]*(?:(?:minor|optional|other|general|non-?blocking) )?(?:findings|nits|nitpicks|suggestions|notes|comments|observations|strengths|positives|follow-?ups|next steps|what['’]s good)(?: \(.{1,30}\))?\W*$/i;
/** The lines outside quotations and code, each with one statement. */
function ownLinesOf(blocks) {
    const banner = new Set(bannerOf(blocks));
    const lines = blocks
        .flatMap((block, index) => {
        if (block.quoted && !banner.has(block))
            return [];
        if (block.kind !== 'fence')
            return (0,markdown/* unwrappedLinesOf */.fq)(block);
        return holdsVote(blocks[index - 1]) ? (0,markdown/* linesOf */.Dx)(block).map(unboxed) : [];
    })
        .filter(({ text }) => /[\p{L}\d\u2421]/u.test(text))
        .flatMap(unpaired);
    return lines.map((line, index) => (index >= lines.length - 2 ? asClosingWord(line) : line));
}
/** Markdown cannot close a section, so a review's last word falls under its list of nits. */
function asClosingWord(line) {
    const { kind, depth, text, headings } = line;
    const isClosing = kind === 'paragraph' &&
        depth === 0 &&
        DECIDES.test(text) &&
        LISTS_REMARKS.test(headings.at(-1)?.text ?? '');
    return isClosing ? { ...line, headings: headings.slice(0, -1) } : line;
}
/** Gives the stricter test that a line must pass to approve. */
function sincerityIn(blocks) {
    const borrowed = new Set(blocks.filter((block) => block.kind === 'heading' && isBorrowed(block)));
    const hidden = hiddenLines(blocks);
    return ({ line, text, headings }, previous) => !hidden.has(line) &&
        !/^["“'‘]/.test(text) &&
        !INTRODUCES.test((0,vocabulary/* spoken */.vg)(previous?.text.slice(-200) ?? '')) &&
        !headings.some((heading) => borrowed.has(heading));
}
/** Markdown ends a comment or a `<del>` with its paragraph. The author meant it to run to its closing tag. */
function hiddenLines(blocks) {
    let hidden = false;
    const within = blocks.filter(({ source, kind }) => {
        const was = hidden;
        const tags = kind === 'fence'
            ? null
            : source.replace(/`[^`]*`/g, '').match(/<!--|-->|<\/?(?:del|s|strike)>/gi);
        if (tags)
            hidden = !/^(?:-->|<\/)/.test(tags.at(-1) ?? '');
        return was;
    });
    return new Set(within.flatMap(markdown/* linesOf */.Dx).map(({ line }) => line));
}
/** Agents like to draw a frame around a verdict. */
const unboxed = (line) => ({
    ...line,
    text: line.text.replace(/[│║┃*]|^\||\|$/g, ' ').trim(),
});

;// CONCATENATED MODULE: ./src/records/prose/remarks.ts
// Finds each place where a review's author says something about the vote.












const EVASION = /^\W*(?:[A-Z_]{4,}\W*$|CONCERNS|[Cc]omment|[Dd]iscuss|[Aa]bstain|[Pp]ending|[Nn]ot?\b(?! \w)|[Nn]ot |TBD|COMMENT|DISCUSS|PENDING)/;
const EARLIER = /^\W{0,8}(?:previous|prior|earlier|original|initial) (?:review )?verdict$/i;
/** Said of one finding, these are its progress or its remedy. */
const ABOUT_A_FINDING = /^\W*(?:status: \W*(?:partial(?:ly)?\b(?! (?:approv|accept|pass))|accepted (?:risk|as|trade|limitation))|recommendation: (?:revise|reject|accept) (?!with|if|and|before|th(?:is|e) (?:pr|plan|change))\w)/;
const TERMS = /approv|merg|must|should|before|only|provid|assum|unless|once|pending|condition/i;
const ENDORSES = /\b(?:(?:is|and) (?:production )?ready\b|should be merged\b)/;
const CALLOUT = /^\W{0,4}(?:note|important|warning|caution)\b/i;
function remarksIn(blocks) {
    const lines = ownLinesOf(blocks);
    const isSincere = sincerityIn(blocks);
    const page = pageOf(lines);
    const remarks = lines.flatMap((line, index) => {
        const remark = remarkAt(page, index);
        if (remark?.answer !== 'APPROVE')
            return remark ? [remark] : [];
        return [{ ...remark, overall: remark.overall && isSincere(line, lines[index - 1]) }];
    });
    const hasVoted = remarks.some(({ overall, answer }) => overall && answer);
    const refusal = hasVoted ? undefined : refusalIn(lines);
    if (refusal)
        remarks.push({ line: refusal.line, answer: 'REVISE', overall: true });
    return [...remarks, ...demandsIn(blocks)];
}
/** A demand may wrap over lines, share one with a vote, or stand in a callout such as `> [!WARNING]`. */
const demandsIn = (blocks) => blocks
    .filter(({ kind, quoted, text }) => kind === 'paragraph' && (!quoted || CALLOUT.test(text)))
    .filter(holdsBack)
    .map(({ line }) => ({ line, answer: 'hedged', overall: false }));
function remarkAt(page, index) {
    const { lines } = page;
    const block = lines[index];
    if (!block)
        return undefined;
    const { line, text, kind } = block;
    if (isUnticked(text))
        return isWorkLeft(block, page.emptied) ? { line, answer: 'hedged', overall: false } : undefined;
    // A table's first row may name its columns.
    if (kind === 'row' && block.cells === block.columns && !(0,vocabulary/* answerIn */.Ke)(block.cells[1] ?? ''))
        return undefined;
    const [name, value] = statementIn(block, lines[index + 1]);
    if (isHistory(block, name, lines[index - 1]))
        return undefined;
    // In a verdict's own fence, agents often sign the vote with their role.
    const label = labelOf(kind === 'fence' && /reviewer$/i.test(name) && (0,vocabulary/* answerIn */.Ke)(value) ? 'verdict' : name);
    // What seems to qualify a label may be the sentence before it.
    const narrated = !label || label.foreign ? narratedAt(block, page, index) : undefined;
    const labelled = label && !narrated ? labelledAt(page, index, label, [name, value]) : undefined;
    if (labelled)
        return labelled === 'silent' ? undefined : labelled;
    if (narrated && narrated.answer !== 'APPROVE')
        return narrated;
    const section = sectionOf(block);
    if (section === 'verdict' && block.depth === 0 && isUnready((0,vocabulary/* spoken */.vg)(text)))
        return { line, answer: 'REVISE', overall: false };
    if (isReservation(block, lines[index + 1], page.emptied))
        return { line, answer: 'hedged', overall: false };
    // Outside the parts, asking for changes counts whatever the line is called.
    if (section !== 'part' && block.depth < 2 && kind === 'paragraph' && objectsIn(value))
        return { line, answer: section === 'verdict' ? 'REVISE' : 'hedged', overall: false };
    return unlabelledAt(block, lines, index) ?? narrated;
}
function statementIn(block, next) {
    const reply = replyIn(block, next) ?? headlineOf(block);
    if (reply)
        return ['recommendation', reply];
    return showsSample(block) ? ['', ''] : split(block);
}
/** `silent` when the line says nothing of the vote, and undefined when only its label does not. */
function labelledAt(page, index, label, [name, value]) {
    const { lines } = page;
    const block = lines[index];
    if (!block || (label.inline && !value))
        return undefined;
    const at = value ? index : valueIndex(lines, index);
    const given = lines[at];
    const said = value || (given?.text.replace(CHECKBOX, '') ?? '');
    // The next line has a label of its own, and speaks for itself.
    if (!value && given && (labelOf(split(given)[0]) || replyIn(given, lines[at + 1])))
        return 'silent';
    const overall = isOnWhole(page, index, label, said);
    if (!overall && label.rare)
        return undefined;
    const announced = overall && (label.decisive || isUnderVerdict(block));
    const answer = answerAt(said, lines, at, announced) ?? (announced ? answerInProse(said) : undefined);
    if (!overall && isBesideThePoint(block, label, said, answer))
        return 'silent';
    if (answer)
        return { line: (given ?? block).line, answer, overall, label: (0,vocabulary/* spoken */.vg)(name) };
    // A heading may be followed by reasons first, with the vote further down.
    const isEvasion = value === '' ? EVASION.test(said) : !isComplimentary(said);
    return label.explicit && overall && isEvasion ? { line: block.line, overall } : undefined;
}
/** "`verdict: FAIL` is what the tool prints" tells of a verdict, and gives none. */
const showsSample = (block) => sectionOf(block) === 'part' && /^[^`:=]*`[^`:=]*[:=][^`]*`\W*\w/.test(block.source.slice(0, 400));
/** A verdict that is called earlier, and is not said to hold still. */
function isHistory(block, name, previous) {
    const heading = block.headings.at(-1);
    const isEarlier = EARLIER.test(name) ||
        ((block.depth > 0 || previous === heading) && EARLIER.test(heading?.text ?? ''));
    return isEarlier && !/\b(?:stands|still|unchanged|holds)\b/i.test(block.text);
}
/** Kind words under "Verdict" cast no vote, but do not speak against one given elsewhere. */
function isComplimentary(value) {
    const words = (0,vocabulary/* spoken */.vg)(value);
    return (0,vocabulary/* isPraise */.Jm)(value) || (ENDORSES.test(words) && !(0,qualifiers/* makesDemand */.Pw)(words.replace(ENDORSES, '')));
}
/** Whether a remark on one part says nothing for or against the whole. */
function isBesideThePoint(block, label, said, answer) {
    if (ABOUT_A_FINDING.test((0,vocabulary/* spoken */.vg)(block.text)))
        return true;
    if (label.quality && answer === 'APPROVE')
        return true;
    // After a full stop, a check that passed tells how the code behaves, with any "if" that takes.
    if (/^\W*pass(?:ed)?\. /i.test(said))
        return answer === 'hedged' && !TERMS.test(said);
    // A check that passed, or a listed finding that is "accepted for now", only explains itself.
    const explains = /^\W*pass(?:ed)?\W+[-–—] /i.test(said) || (block.depth > 0 && /^status:/i.test(block.text));
    return answer === 'hedged' && explains && !(0,vocabulary/* setsCondition */.JI)(said);
}
const objectsIn = (value) => (0,vocabulary/* answerIn */.Ke)(value) === 'REVISE' || /^\W*(?:FAIL(?:ED)?|REJECT(?:ED)?|BLOCKED)\b/.test(value);

;// CONCATENATED MODULE: ./src/records/prose/rounds.ts
// A reviewer who looks again often adds to the same file, and leaves the first round in it.




const NUMBER = /\b(?:round|cycle|iteration) #?(\d{1,3})\b/;
const AGAIN = /\b(?:re ?review|(?:second|follow up) review)\b/;
/** With any other word, as in "Round 2: security", a round may be on a part or by someone else. */
const PLAIN = /^(?:round|cycle|iteration|re|rereview|review|second|follow|up|addendum|final|code|plan|of|the|after|post|fix(?:es)?|revisions?|revised|updated?|updates|changes|corrections|v)$/;
const wordsOf = (text) => (0,vocabulary/* spoken */.vg)(text).match(/\p{L}+/gu) ?? [];
const titleOf = ({ text }) => (0,vocabulary/* spoken */.vg)(text.slice(0, 2 * MAX_LABEL));
const numberOf = (heading) => Number(NUMBER.exec(titleOf(heading))?.[1] ?? 0);
const opensRound = (block) => block.kind === 'heading' && !block.quoted && (numberOf(block) > 0 || AGAIN.test(titleOf(block)));
/** Undefined unless the file ends with a later round, by the same reviewer, on the same work. */
function roundsOf(blocks) {
    // "Round 1 findings" within round 2 opens nothing, and nor does a round within a part.
    const rounds = blocks.filter((block) => opensRound(block) &&
        block.headings.every((above) => above === blocks[0] && above.level === 1));
    const last = rounds.at(-1);
    if (!last || last === blocks[0] || numberOf(last) === 1)
        return undefined;
    if (last.text.length > 2 * MAX_LABEL || !sincerityIn(blocks)(last))
        return undefined;
    const number = numberOf(last) || Infinity;
    if (rounds.some((round) => round !== last && numberOf(round) >= number))
        return undefined;
    if (!addsNothing(last, rounds, blocks[0]))
        return undefined;
    const start = blocks.indexOf(last);
    const section = blocks.slice(start + 1);
    if (reviewersOf(blocks).size > 1 || !section.every(({ headings }) => headings.includes(last)))
        return undefined;
    // What stands above a first round with a heading of its own is said of every round.
    const [first = last] = rounds;
    const shared = numberOf(first) === 1 ? blocks.indexOf(first) : 0;
    return {
        earlier: blocks.slice(shared, start),
        latest: [...blocks.slice(0, shared), ...rebased(last, section)],
    };
}
/** Whether a round's heading says no more than the title, or than every round's from the first. */
function addsNothing(round, rounds, title) {
    const namesOf = (heading) => wordsOf(titleOf(heading))
        .filter((word) => !PLAIN.test(word))
        .join(' ');
    const names = namesOf(round);
    if (names === '' || (title?.level === 1 && names === namesOf(title)))
        return true;
    return (rounds.some((other) => numberOf(other) === 1) &&
        rounds.every((other) => namesOf(other) === names));
}
const reviewersOf = (blocks) => new Set(blocks
    .flatMap(markdown/* linesOf */.Dx)
    .map(split)
    .filter(([name]) => /^\W*(?:reviewer|reviewed by|agent|model)$/i.test(name))
    .map(([, value]) => wordsOf(value)[0] ?? ''));
function rebased(heading, section) {
    const title = { ...heading, level: 1, headings: [] };
    const copies = new Map([[heading, title]]);
    for (const block of section) {
        const headings = block.headings.flatMap((above) => copies.get(above) ?? []);
        copies.set(block, { ...block, headings });
    }
    return [...copies.values()];
}

;// CONCATENATED MODULE: ./src/records/prose/review.ts











const MAX_FIELDS = 10;
/** The vote and the open findings of a review's body. */
function readBody(document) {
    const { body, offset, fields } = document;
    const stated = fieldRemarks([...fields], (key) => document.fault('', key).place?.line ?? 1);
    const whole = tableIn(body);
    const blocks = whole ? [] : (0,markdown/* blocksOf */.SH)(document);
    const fence = blocks.find((block, index) => isData(block, blocks[index - 1], blocks.length));
    const data = whole ?? tableIn(fence?.text ?? '');
    if (!data) {
        const current = standing(blocks);
        return { ...ballotOf([...stated, ...current.remarks]), ...findingsIn(current.blocks) };
    }
    const json = fence?.text ?? body;
    const lineOf = (key) => (fence?.line ?? offset + 1) +
        json.slice(0, Math.max(0, json.indexOf(`"${key}"`))).split('\n').length -
        1;
    const entries = Object.entries(data);
    const remarks = [
        ...stated,
        ...fieldRemarks(entries, lineOf),
        ...remarksIn(blocks.filter((block) => block !== fence)),
    ];
    // JSON.parse keeps only the last of a repeated key.
    if ((json.match(/"(?:vote|verdict)"\s*:/gi)?.length ?? 0) > 1)
        remarks.push({ line: lineOf('verdict'), answer: 'hedged', overall: true });
    const { counts, findings } = findingsIn(blocks);
    for (const [key, value] of entries.filter(([key]) => /^(?:[Ff]indings|[Ii]ssues)$/.test(key))) {
        const declared = (0,records_declared/* declaredFindings */.V)(value);
        if (!declared && (0,vocabulary/* mentionsSeverity */.BA)(json))
            remarks.push({ line: lineOf(key), answer: 'hedged', overall: false });
        for (const finding of declared?.findings ?? [])
            findings.push(finding);
        for (const severity of result/* SEVERITIES */.oC)
            counts[severity] += declared?.counts[severity] ?? 0;
    }
    return { ...ballotOf(remarks), counts, findings };
}
/** A later round replaces the earlier ones only if it answers anew under a label that they used. */
function standing(blocks) {
    const rounds = roundsOf(blocks);
    if (rounds) {
        const used = new Set(remarksIn(rounds.earlier).map(({ label }) => label));
        const remarks = remarksIn(rounds.latest);
        if (remarks.some(({ overall, label }) => overall && label !== undefined && used.has(label)))
            return { blocks: rounds.latest, remarks };
    }
    return { blocks, remarks: remarksIn(blocks) };
}
const isData = (block, previous, total) => block.kind === 'fence' &&
    !block.quoted &&
    (total === 1 || holdsVote(previous)) &&
    block.text.trimStart().startsWith('{');
function fieldRemarks(fields, lineOf) {
    const remarks = [];
    for (const [key, value] of fields) {
        if (key === 'conditions' && isFilled(value))
            remarks.push({ line: lineOf(key), answer: 'hedged', overall: false });
        const label = labelOf(key);
        if (!label || label.foreign || value === '')
            continue;
        const answer = typeof value === 'string' ? (0,vocabulary/* answerIn */.Ke)(value, label.decisive) : undefined;
        if (!answer && !label.explicit)
            continue;
        // Each search for a line reads the whole text.
        if (remarks.length === MAX_FIELDS)
            return [...remarks, { line: 1, answer: 'hedged', overall: true }];
        remarks.push({
            line: lineOf(key),
            answer,
            overall: !(typeof value === 'string' && isLifecycle(key, value)),
        });
    }
    return remarks;
}
const isFilled = (value) => Array.isArray(value) ? value.length > 0 : Boolean(value) && value !== 'none';
function tableIn(text) {
    if (!text.trimStart().startsWith('{'))
        return undefined;
    try {
        const value = JSON.parse(text);
        return (0,front_matter/* isTable */.bI)(value) ? value : undefined;
    }
    catch {
        return undefined;
    }
}


/***/ })

};
