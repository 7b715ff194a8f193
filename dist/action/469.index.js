export const id = 469;
export const ids = [469];
export const modules = {

/***/ 3101:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ fieldsOf)
/* harmony export */ });
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4653);

/** The author's own fields: nothing quoted or fenced. */
function fieldsOf(blocks) {
    const lines = blocks
        .filter(({ kind, quoted }) => kind !== 'fence' && !quoted)
        .flatMap((block) => (block.kind === 'row' ? [block] : (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .linesOf */ .Dx)(block)));
    return lines.flatMap(({ kind, text, source, cells, line, headings }, index) => {
        const [written = '', ...rest] = kind === 'row' ? cells : text.split(':');
        if (written.length > 40 || (kind === 'paragraph' && rest.length === 0))
            return [];
        const below = lines[index + 1];
        const value = rest.join(':').trim() || (kind !== 'row' && below?.kind === 'paragraph' ? below.text : '');
        const label = written
            .toLowerCase()
            .replace(/^[^a-z]+/, '')
            .replace(':', '')
            .trim();
        const marked = kind !== 'paragraph' ||
            /^(\*\*|__)/.test(source) ||
            headings.every(({ level }) => level === 1);
        return [{ label, value, line, marked }];
    });
}


/***/ }),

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

/***/ 8469:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readProposalProse: () => (/* binding */ readProposalProse)
});

// EXTERNAL MODULE: ./src/text/dates.ts
var dates = __webpack_require__(8230);
// EXTERNAL MODULE: ./src/records/prose/fields.ts
var prose_fields = __webpack_require__(3101);
// EXTERNAL MODULE: ./src/records/prose/markdown.ts
var markdown = __webpack_require__(4653);
;// CONCATENATED MODULE: ./src/records/prose/scope.ts

const SCOPE_TITLE = /^[^a-z]{0,8}(?:(?:in|out)[ -](?:of[ -])?|not in )?scope\b[^:]{0,20}(?::|$)/i;
const DENIAL = /\b(not|no|never|out of|out-of|outside|except|exclud\w+|without|unchanged|untouched|forbidden|non-goals?|off.limits)\b|n['’]t\b/i;
/**
 * The patterns that a body lists under "Scope". A path that it names only to rule it out is
 * excluded. Undefined when it names no path, as where the section is about goals.
 */
function scopeIn(blocks) {
    const patterns = [];
    // The line that introduces a list, such as "Scope:" or "Not touched:", for each depth.
    let leads = [];
    for (const line of blocks.flatMap(markdown/* linesOf */.Dx)) {
        leads =
            line.kind === 'heading'
                ? []
                : leads.filter((lead) => lead.depth < line.depth || line.kind === 'fence');
        const titles = [...line.headings.filter(({ level }) => level > 1), ...leads];
        const start = titles.findIndex(({ text }) => SCOPE_TITLE.test(text));
        const labelled = line.kind !== 'fence' && SCOPE_TITLE.test(line.text);
        if (labelled || start >= 0) {
            const denied = start >= 0 && titles.slice(start).some(({ text }) => DENIAL.test(text));
            patterns.push(...patternsOf(line, labelled).map((path) => (denied ? path.replace(/^!?/, '!') : path)));
        }
        if (line.kind === 'paragraph' && (labelled || line.text.endsWith(':')))
            leads = [...leads.slice(-4), line];
    }
    const excluded = patterns.filter((pattern) => pattern.startsWith('!'));
    const included = patterns.filter((pattern) => !pattern.startsWith('!'));
    if (patterns.length === 0)
        return undefined;
    // Exclusions go last, so that they win wherever they were written.
    return [...new Set([...included, ...excluded])];
}
function patternsOf({ source, text, kind, item }, labelled) {
    if (text.includes(markdown/* STRUCK */.pK) || source.length > 2000)
        return [];
    const listed = item || labelled || kind === 'fence' || kind === 'row';
    const line = (labelled ? source.replace(/^[^:]*(:[*_]{2}(?= )|:|$)/, '') : source)
        .replace(/^\[[ x]\] /i, '')
        .trim();
    // Each path with the words that come before it.
    const pieces = line.includes('`') ? line.split('`') : line.split(/([^\s,;]+(?:,[^\s,;]+)*)/);
    const isPath = (piece, at) => at % 2 === 1 &&
        (/[/*]|\w\.[a-z]\w*$|^\.\w/.test(piece) ||
            (listed && pieces.length === 3 && pieces.join('') === piece));
    const words = pieces.map((piece, at) => (isPath(bare(piece), at) ? ' ' : piece));
    const wholly = labelled && DENIAL.test(text.split(':')[0] ?? '');
    const found = [];
    let [denied, explaining] = [wholly, false];
    for (const [at, piece] of pieces.entries()) {
        const path = bare(piece);
        if (!isPath(path, at)) {
            denied ||= DENIAL.test(words.slice(Math.max(0, at - 2), at + 1).join(''));
        }
        else if (denied)
            found.push(path.replace(/^!?/, '!'));
        else if (!explaining && (listed || line.includes('`')))
            found.push(path);
        // What follows a dash, a colon or a bracket explains the entry, and may mention other files.
        const aside = isPath(path, at) ? /:$/ : /[–—(:|]|^ ?- ?$| - /;
        explaining ||= found.length > 0 && aside.test(piece);
    }
    // "`src/auth` is not touched"
    const ruledOut = denied && !found.some((path) => path.startsWith('!')) && !explaining;
    return ruledOut ? found.map((path) => `!${path}`) : found;
}
/** Without bold marks, escapes and closing punctuation. */
function bare(piece) {
    return piece
        .replace(/^\*\*([^/*].*[^/*])\*\*:?$/, '$1')
        .replaceAll('\\', '')
        .replace(/[.:]$/, '')
        .trim();
}

;// CONCATENATED MODULE: ./src/records/prose/proposal.ts




function readProposalProse(document) {
    const blocks = (0,markdown/* blocksOf */.SH)(document).filter(({ quoted }) => !quoted);
    const fields = (0,prose_fields/* fieldsOf */.P)(blocks).filter(({ marked }) => marked);
    const labelled = (label) => fields.filter((field) => label.test(field.label));
    return {
        title: blocks.find(({ level }) => level === 1)?.text.replace(/^proposal\s*[:–—-]\s*/i, ''),
        planners: labelled(/^(planner|planned by)$/).flatMap(({ value, line }) => agentsIn(value)
            .slice(0, 1)
            .map((name) => ({ name, line }))),
        reviewers: labelled(/^reviewers?$/).flatMap(({ value }) => agentsIn(value)),
        created: labelled(/^(created|date)$/)
            .map(({ value }) => (0,dates/* readDate */.h2)(value))
            .find(Boolean),
        scope: scopeIn(blocks),
        constraints: itemsUnder(/^constraints\b/i, blocks),
        acceptance: itemsUnder(/^acceptance\b/i, blocks),
    };
}
/** "Claude Code (Opus) and @codex" names claude and codex. A placeholder names nobody. */
function agentsIn(value) {
    return value
        .slice(0, 500)
        .toLowerCase()
        .replace(/\([^()]*\)|\[[^[\]]*\]|\{\{[^{}]*\}\}/g, '')
        .split(/[,&+]| and /)
        .flatMap((part) => /[\p{L}\p{N}_]+(\/a)?/u.exec(part)?.[0] ?? [])
        .filter((name) => !['tbd', 'todo', 'none', 'pending', 'n/a'].includes(name));
}
function itemsUnder(title, blocks) {
    return blocks
        .filter(({ item, headings }) => item && headings.some(({ text }) => title.test(text)))
        .map(({ text }) => text.replace(/^\[[ x]\] /i, ''));
}


/***/ })

};
