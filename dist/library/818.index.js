export const id = 818;
export const ids = [818];
export const modules = {

/***/ 818:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readDecisionProse: () => (/* binding */ readDecisionProse)
/* harmony export */ });
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(101);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(653);


const WORDS = [
    ['approved', /\b(approved?|accepted)\b/i],
    ['rejected', /\b(reject(ed)?|declined)\b/i],
    ['deferred', /\b(defer(red)?|postponed)\b/i],
];
/** An approval is the word alone, or the word and then a remark that sets no condition. */
const PLAIN_APPROVAL = /^[^\w[{<]*(approved?|accepted)(\s*$|\s*[^\w\s?/|]| (by|on|unanimously|for implementation)\b)/i;
const HEDGE = /\b(if|once|when|after|until|unless|pending|provided|subject|condition\w*|but|not|no|only|with)\b|[?❌✗]|\[ \]/i;
function readDecisionProse(document) {
    const fields = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldsOf */ .P)((0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .blocksOf */ .SH)(document));
    const statements = fields.filter(({ label, value }) => /^(final )?outcome$/.test(label) ||
        // "Decision: Upload limits" is a title.
        (/^(final )?(decision|status|verdict|result)$/.test(label) &&
            WORDS.some(([, word]) => word.test(value))));
    const outcomes = new Set(statements.map(({ value }) => outcomeOf(value)));
    return {
        outcome: outcomes.size === 1 ? [...outcomes][0] : undefined,
        lines: statements.map(({ line }) => line),
        by: fields.find(({ label }) => /^(decided )?by$/.test(label))?.value,
    };
}
function outcomeOf(value) {
    const [outcome, ...others] = WORDS.filter(([, word]) => word.test(value)).map(([name]) => name);
    if (others.length > 0 || value.includes(_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .STRUCK */ .pK))
        return undefined;
    if (outcome === 'approved')
        return PLAIN_APPROVAL.test(value) && !HEDGE.test(value) ? outcome : undefined;
    return /\bnot (be )?(reject|declin|defer|postpon)/i.test(value) ? undefined : outcome;
}


/***/ }),

/***/ 101:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ fieldsOf)
/* harmony export */ });
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(653);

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

/***/ 653:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dx: () => (/* binding */ linesOf),
/* harmony export */   SH: () => (/* binding */ blocksOf),
/* harmony export */   fq: () => (/* binding */ unwrappedLinesOf),
/* harmony export */   pK: () => (/* binding */ STRUCK)
/* harmony export */ });
/* harmony import */ var markdown_it__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(251);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(535);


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


/***/ })

};
