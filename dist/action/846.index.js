export const id = 846;
export const ids = [846];
export const modules = {

/***/ 29846:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  mentionsIn: () => (/* reexport */ mentions_mentionsIn),
  readDecisionProse: () => (/* reexport */ readDecisionProse),
  readProposalProse: () => (/* reexport */ readProposalProse),
  readReviewProse: () => (/* reexport */ readReviewProse),
  readVoteWords: () => (/* reexport */ readVoteWords)
});

// EXTERNAL MODULE: ./src/core/result.ts
var result = __webpack_require__(39294);
// EXTERNAL MODULE: ./src/text/dates.ts
var dates = __webpack_require__(8230);
// EXTERNAL MODULE: ./src/text/phrases.ts
var phrases = __webpack_require__(16925);
// EXTERNAL MODULE: ./node_modules/markdown-it/dist/markdown-it.mjs + 12 modules
var markdown_it = __webpack_require__(65251);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
;// CONCATENATED MODULE: ./src/records/prose/markdown.ts
// Turns markdown into a flat list of blocks and lines, which is all that the other files read.



/** This replaces struck-out words in `text`, so that the words on either side do not meet. */
const STRUCK = '\u2421';
const CHECKBOX = /^(?:\[[ x✓✔]?\]|[☐☑☒]) ?/i;
/** Some inline rules scan to the end of their input, so parsing it in pieces keeps time linear. */
const MAX_INLINE = 4096;
/** A piece ends at the end of the text, or else at its last line break, or else at the limit. */
const PIECE = new RegExp(`[^]{1,${MAX_INLINE - 1}}$|[^]{0,${MAX_INLINE - 1}}\\n|[^]{${MAX_INLINE}}`, 'g');
const MAX_CELLS = 200_000;
const MIN_MARGIN = 60;
/** A line continues the one before it if it starts in lower case and has no label of its own. */
const RUNS_ON = /^(?![\w -]{1,30}:|\w+(?: \w+)?(?: [-–] | ?—))[a-z]/;
const COLOUR = /\p{Cc}(?<!\s)\[[\d;]{0,20}m/gu;
const NEEDS_INLINE_PASS = /[*_`~<[\\&]/;
const parser = new markdown_it["default"]({ html: true, maxNesting: 40 }).disable(['reference', 'image']);
const blockParser = new markdown_it["default"]({ html: true, maxNesting: 40 }).disable(['reference', 'inline']);
function blocksOf({ file, body, offset }) {
    // Text pasted from a terminal or a web page has colour codes and no-break spaces.
    const markdown = body.replace(COLOUR, '').replace(/[\u00a0\u202f]/g, ' ');
    checkTables(markdown, offset, file);
    const blocks = [];
    let headings = [];
    let [depth, list, quotes, line, level, item] = [0, 0, 0, 0, 0, false];
    let row;
    let columns = [];
    const add = (kind, source, text, more) => {
        const place = { line, headings, depth, list, item, quoted: quotes > 0 };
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
        else if (/_list_/.test(type) && depth === 0)
            list = nesting > 0 ? line : 0;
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
/** Gives one block for each line, because labels are often stacked with no blank line between. */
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
/** Like `linesOf`, but a sentence that was wrapped at the margin becomes one line again. */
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
/** The text of the nearest heading above a block. */
const headingOver = ({ headings }) => headings.at(-1)?.text ?? '';
const isUnticked = (text) => /^(?:\[ ?\]|☐)/.test(text);
/** Puts text in lower case with single spaces, and makes two words of REQUEST_CHANGES. */
const normalized = (text) => text
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/(?<=\p{L})[_-](?=\p{L})/gu, ' ')
    .replaceAll('’', "'")
    .replaceAll(' w/ ', ' with ')
    .trim();
/** Names lines for a message, as in "lines 3 and 7". */
const lineNumbers = (lines) => `${lines.length > 1 ? 'lines' : 'line'} ${(0,phrases/* listed */.KE)(lines.map(String))}`;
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
        throw new errors/* CorrumError */.xK('limit_exceeded', message, { file, line: offset + index + 1 });
    }
}
function plainText(source) {
    if (!NEEDS_INLINE_PASS.test(source))
        return source;
    const pieces = (source.length > MAX_INLINE ? withoutComments(source) : source).match(PIECE) ?? [];
    const tokens = pieces.flatMap((piece) => parser.parseInline(piece, {})[0]?.children ?? []);
    let text = '';
    let struck = 0;
    for (const { type, content, nesting } of tokens) {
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
    return text;
}
/** A comment that is never closed runs to the end. */
const withoutComments = (html) => html.replace(/<!--[^]*?(?:-->|$)/g, lineBreaksOf);
const lineBreaksOf = (text) => text.replace(/[^\n]+/g, '');

// EXTERNAL MODULE: ./src/text/glob.ts
var glob = __webpack_require__(36449);
;// CONCATENATED MODULE: ./src/records/prose/scope-paths.ts
// Tells the paths on a line of a scope from the words and the markup around them.

/** This stands for a path in a line's `words`, so that `not-found.ts` is not read as a negation. */
const PATH = '\uE000';
const looksLikePath = (word) => /[/*]|\w\.[a-z]\w*$|^\.\w/.test(word);
/** Removes bold marks, escapes and closing punctuation. */
function bare(piece) {
    return piece
        .replace(/^\*\*([^/*].*[^/*])\*\*:?$/, '$1')
        .replaceAll('\\', '')
        .replace(/[.:]$/, '')
        .trim();
}
const scope_paths_PIECE = /`([^`]+)`|[^\s`,;—–|]+(?:,[^\s`,;—–|]+)*/g;
/** The brackets of "(src/**)" are the sentence's, and those of "(shop)/**" are a folder's. */
const PUNCTUATED = /^((?:\((?!.*\)\/)|["'“‘]){0,3})(.*?)([)"'”’.:?]{0,4})$/;
/** A longer line is not read, since each of its paths is looked up in all of it. */
const MAX_LINE = 2000;
/** Finds every path that the lines name, in backticks or not. */
function wordingOf(lines) {
    const paths = [];
    const wordsOf = (line) => withoutComments(line.source)
        .replace(/~~[^~]*~~|\uE000/g, '')
        .replace(scope_paths_PIECE, (piece, code) => {
        const [, before = '', word = '', after = ''] = PUNCTUATED.exec(piece.slice(0, 300)) ?? [];
        const path = bare(code ?? word);
        if (!looksLikePath(path) || (!code && isNoPath(path, line)))
            return code ?? piece;
        paths.push(path);
        return code ? PATH : `${before}${PATH}${after}`;
    });
    const words = lines
        .filter(({ source }) => source.length <= MAX_LINE)
        .map(wordsOf)
        .join(' ')
        .toLowerCase();
    return { words: words.replace(/[*_]/g, '').replace(/\s+/g, ' ').trim(), paths };
}
/** A run of stars that is not beside a slash or before an extension, and so may mark emphasis. */
const EMPHASIS = /(?<![/*])\*+(?![/*.])/g;
/** "Undo/rollback" is how a sentence starts, and not how folders are named. */
const ALTERNATIVES = /^[A-Z][a-z]+(?:\/[a-z]+)+,?$/;
const HTML_TAG = /^<\/?\w+\/?>$/;
/** Whether what looks like a pattern is really markup or a word, as in `**In Scope:**`. */
function isNoPath(pattern, { source, text, kind }) {
    if (kind === 'fence' || source.includes(`\`${pattern}\``))
        return false;
    if (/^\*+$/.test(pattern))
        return (source.match(EMPHASIS) ?? []).length % 2 === 0;
    const word = pattern.replace(/^\*+|\*+$/g, '');
    if (ALTERNATIVES.test(word) && !/\/\*/.test(pattern))
        return true;
    // The stars of `Dockerfile*` show on the page, and those of `**Bulk import**` do not.
    return HTML_TAG.test(pattern) || (!looksLikePath(word) && !text.includes(pattern));
}
/** Whether a pattern stands in an HTML comment, where no reviewer of the page sees it. */
function isHidden(pattern, { source, text, kind }) {
    if (kind === 'fence')
        return false;
    return text === '' || !withoutComments(source).replaceAll('\\', '').includes(pattern);
}

;// CONCATENATED MODULE: ./src/records/prose/scope-denials.ts

const EXCEPT = 'except(?:ing)?|exclud(?:e|es|ing)|with the exception of|other than|apart from|aside from|save for|barring|outside|without';
const NEGATION = "not|no|never|neither|nor|none|cannot|nothing(?! (?:else|more)\\W*$)|\\w+n['’]t|out[ -]of(?:-scope)?|non-goals?|off.limits|hands.off|" +
    'exclu(?:ded|sions?)|forbidden|prohibited|disallowed|un(?:changed|touched|modified|altered|affected)|intact|' +
    '(?:leav\\w+|left)\\b.{0,200}\\balone|as[ -]is|as (?:it is|they are)|(?:stay|remain)s? the same';
const FILLER = '(?: (?:(?:touch|chang|edit|modif|includ)\\w*|any|anything|the|files?|to|in|under|of)){0,4}:? ?';
/** These rule out only a path that follows at once. Elsewhere they tell what the code will do. */
const SKIP = '(?:but|minus|besides|rather than|instead of|(?:avoid|skip|ignor|omit|leav)(?:e|es|s|[pt]?ing)?(?: out)?)';
/** These rule out only where they are all that is said of a path, or all of a caption. */
const SKIPPED = `(?<=(?:^|${PATH})\\W{0,4}(?:(?:is|are|stays?|remains?) )?)` +
    '(?:skip(?:ped)?|ignored?|omitted|left out|avoid|deferred|frozen|read.only)(?= ?(?:[.,;:)|]|$))';
const DENIAL = new RegExp(`(?<![\\w-])(?:(?:${EXCEPT}|${NEGATION}|${SKIPPED})(?![\\w-])|${SKIP}${FILLER}${PATH})|[❌✗🚫⛔]`, 'u');
/** The ways in which words between two paths make the second an exception to the first. */
const EXCEPTION = new RegExp([
    `\\b(?:${EXCEPT})(?: [\\w-]+){0,8}:? ?`,
    `\\b(?:${SKIP}|(?<!\\b(?:is|are) )(?:not|no|nothing|never|\\w+n['’]t))${FILLER}`,
    '[(;.] ?[\\w -]{1,30}: ?',
]
    .map((form) => `${form}\\(?$`)
    .join('|'));
/**
 * The paths of a sentence that has a negation or an exclusion. Only those that it makes an
 * exception to are spared, as `src/**` is in "`src/**`, other than `src/billing/**`".
 */
function ruledOutIn({ words, paths }) {
    const at = words.search(DENIAL);
    if (at < 0)
        return [];
    const before = words.slice(0, at).split(PATH).length - 1;
    const between = words.split(PATH)[before] ?? '';
    // What follows a closing "except:" is in the list below, which is excluded as a whole.
    const hasException = before < paths.length || /\b(?:except|excluding)(?: for)?:$/.test(between);
    const exception = hasException ? between.search(EXCEPTION) : -1;
    const spares = exception >= 0 && !DENIAL.test(between.slice(0, exception));
    return spares ? paths.slice(before) : paths;
}
/** The lines that stand under a caption such as "Left alone:", if that is one of `inScope`. */
function underDenyingCaption(lines, inScope) {
    const captions = new Set(lines.filter((line) => inScope(line) && isDenyingCaption(line)));
    const under = new Set(lines.filter(({ headings }) => headings.some((one) => captions.has(one))));
    for (const [at, caption] of lines.entries()) {
        if (!captions.has(caption) || caption.kind === 'heading' || under.has(caption))
            continue;
        // A caption is about the list below it or, if there is none, about the lines that follow it.
        const depth = caption.depth + Number((lines[at + 1]?.depth ?? 0) > caption.depth);
        for (let next = at + 1;; next++) {
            const line = lines[next];
            if (!line || line.kind === 'heading' || line.depth < depth)
                break;
            const isLabel = isCaption(line) || /^[\w ]{1,30}: /.test(line.text);
            const startsAnew = isLabel || (!inScope(line) && wordingOf([line]).paths.length === 0);
            if (line.depth === caption.depth && next > at + 1 && startsAnew)
                break;
            under.add(line);
        }
    }
    return under;
}
function isCaption({ kind, text, source }) {
    const isBold = /^\*\*[^*]*[^*.]\*\*$/.test(source.trim());
    return kind === 'heading' || (kind === 'paragraph' && (isBold || text.endsWith(':')));
}
function isDenyingCaption(line) {
    if (!isCaption(line))
        return false;
    const { words, paths } = wordingOf([line]);
    return paths.length === 0 && DENIAL.test(words);
}

;// CONCATENATED MODULE: ./src/records/prose/scope.ts
// Reads the paths that a proposal's body lists as its scope. It goes in two steps: `patternsOf`
// offers a line's entries, and the rest can only take grants away and add exclusions.




const SCOPE_TITLE = /^[^a-z]{0,8}(?:(?:in|out)[ -](?:of[ -])?|not in )?scope\b[^:]{0,20}(?::|$)/i;
const scope_DENIAL = /\b(not|no|never|out of|out-of|outside|except|exclud\w+|without|unchanged|untouched|forbidden|non-goals?|off.limits)\b|n['’]t\b/i;
const excludes = (pattern) => pattern.startsWith('!');
const exclusionOf = (pattern) => pattern.replace(/^!?/, '!');
/**
 * The patterns that a body lists under "Scope". A path that it names only to rule it out is
 * excluded. Returns undefined if it names no path, as when the section is about goals.
 */
function scopeIn(blocks) {
    const lines = blocks.flatMap(linesOf);
    const entries = entriesOf(lines);
    const denied = underDenyingCaption(lines, (line) => entries.has(line));
    const readings = withoutIdleWords(sentencesOf(lines.filter((line) => entries.has(line) || denied.has(line))).flatMap((sentence) => readSentence(sentence, entries, denied)));
    // Where all that was offered is refused, the scope is empty. With none, it would cover everything.
    const offered = [...entries.values()].some(({ patterns }) => patterns.length > 0);
    return offered || readings.length > 0 ? scopeFrom(readings) : undefined;
}
function scopeFrom(readings) {
    const inOrder = (chosen) => {
        const patterns = [...new Set(chosen.map(({ pattern }) => pattern))];
        // Exclusions go last, so that they win wherever they were written.
        return [...patterns.filter((one) => !excludes(one)), ...patterns.filter(excludes)];
    };
    return {
        patterns: inOrder(readings),
        fromSentences: inOrder(readings.filter(({ inSentence }) => inSentence)),
    };
}
/** The lines under a "Scope" heading or label, each with the patterns that it offers. */
function entriesOf(lines) {
    const entries = new Map();
    // The line that introduces a list, such as "Scope:" or "Not touched:", for each depth.
    let leads = [];
    for (const line of lines) {
        leads =
            line.kind === 'heading'
                ? []
                : leads.filter((lead) => lead.depth < line.depth || line.kind === 'fence');
        const titles = [...line.headings.filter(({ level }) => level > 1), ...leads];
        const start = titles.findIndex(({ text }) => SCOPE_TITLE.test(text));
        const labelled = line.kind !== 'fence' && SCOPE_TITLE.test(line.text);
        if (labelled || start >= 0) {
            const denied = start >= 0 && titles.slice(start).some(({ text }) => scope_DENIAL.test(text));
            const patterns = patternsOf(line, labelled);
            entries.set(line, { labelled, patterns: denied ? patterns.map(exclusionOf) : patterns });
        }
        if (line.kind === 'paragraph' && (labelled || line.text.endsWith(':')))
            leads = [...leads.slice(-4), line];
    }
    return entries;
}
function patternsOf({ source, text, kind, item }, labelled) {
    if (text.includes(STRUCK) || source.length > MAX_LINE)
        return [];
    const listed = item || labelled || kind === 'fence' || kind === 'row';
    const line = (labelled ? source.replace(/^[^:]*(:[*_]{2}(?= )|:|$)/, '') : source)
        .replace(/^\[[ x]\] /i, '')
        .trim();
    // The pieces alternate: those at odd positions may be paths, and the others stand between them.
    const pieces = line.includes('`') ? line.split('`') : line.split(/([^\s,;]+(?:,[^\s,;]+)*)/);
    const isPath = (piece, at) => at % 2 === 1 &&
        (looksLikePath(piece) || (listed && pieces.length === 3 && pieces.join('') === piece));
    const words = pieces.map((piece, at) => (isPath(bare(piece), at) ? ' ' : piece));
    const wholly = labelled && scope_DENIAL.test(text.split(':')[0] ?? '');
    const found = [];
    let [denied, explaining] = [wholly, false];
    for (const [at, piece] of pieces.entries()) {
        const path = bare(piece);
        if (!isPath(path, at)) {
            denied ||= scope_DENIAL.test(words.slice(Math.max(0, at - 2), at + 1).join(''));
        }
        else if (denied)
            found.push(path.replace(/^!?/, '!'));
        else if (!explaining && (listed || line.includes('`')))
            found.push(path);
        // What follows a dash, a colon or a bracket explains the entry, and may mention other files.
        const aside = isPath(path, at) ? /:$/ : /[–—(:|]|^ ?- ?$| - /;
        explaining ||= found.length > 0 && aside.test(piece);
    }
    // A denial may also follow its path, as in "`src/auth` is not touched".
    const ruledOut = denied && !found.some((path) => path.startsWith('!')) && !explaining;
    return ruledOut ? found.map((path) => `!${path}`) : found;
}
/** Joins the lines of a sentence that was wrapped, which may part a path from its negation. */
function sentencesOf(lines) {
    const sentences = [];
    for (const line of lines) {
        const sentence = sentences.at(-1);
        const last = sentence?.at(-1);
        if (sentence && last && continues(last, line))
            sentence.push(line);
        else
            sentences.push([line]);
    }
    return sentences;
}
function continues(last, line) {
    const adjoins = line.line === last.line + 1 && line.depth === last.depth && !line.item;
    if (!adjoins || last.kind !== 'paragraph' || line.kind !== 'paragraph')
        return false;
    const [before, start] = [last.source.trim(), line.source.trim()];
    if (/[.:!?]$/.test(last.text) || /^[*\p{Lu}]/u.test(start))
        return false;
    // Lines that each start with a path are a list without bullets, unless the first breaks off.
    const isStacked = before.startsWith('`') && start.startsWith('`');
    return !isStacked || /\b(?:than|from|for|except|but)$/.test(before);
}
function readSentence(lines, entries, denied) {
    const wording = wordingOf(lines);
    const ruledOut = new Set(ruledOutIn(wording));
    const labelled = lines.some((line) => entries.get(line)?.labelled);
    const said = labelled ? wording.words.replace(/^[^:]*:?/, '') : wording.words;
    const inSentence = /\p{L}/u.test(said.replace(/^\[x\]|\band\b/g, ''));
    const spared = new Set(wording.paths.filter((path) => !ruledOut.has(path)));
    const offered = lines.flatMap((line) => (entries.get(line)?.patterns ?? []).flatMap((pattern) => {
        const path = pattern.replace(/^!/, '');
        if (isNoPath(path, line)) {
            // Stars alone would exclude everything. A word excludes next to nothing, so it may stay.
            const stays = excludes(pattern) && /[^*]/.test(path);
            return stays ? [{ pattern, doubtful: true, inSentence }] : [];
        }
        if (!excludes(pattern) && isHidden(path, line))
            return [];
        const isRuledOut = denied.has(line) || (ruledOut.size > 0 && !spared.has(path));
        return [{ pattern: isRuledOut ? exclusionOf(path) : pattern, doubtful: false, inSentence }];
    }));
    const isAllDenied = offered.length === 0 && lines.some((line) => denied.has(line));
    const source = lines.map((line) => line.source).join(' ');
    const mentioned = (isAllDenied ? wording.paths : [...ruledOut])
        .filter((path) => !(0,glob/* globFault */.Hf)(exclusionOf(path)))
        .slice(0, glob/* MAX_PATTERNS */.nP + 1)
        .map((path) => {
        const doubtful = !path.includes('*') && !source.includes(`\`${path}\``);
        return { pattern: exclusionOf(path), doubtful, inSentence };
    });
    return [...offered, ...mentioned];
}
/** Drops each doubtful exclusion that takes nothing away, since no grant reaches its top folder. */
function withoutIdleWords(readings) {
    // A scope over the limit is refused as it is, and comparing its patterns would take long.
    if (new Set(readings.map(({ pattern }) => pattern)).size > glob/* MAX_PATTERNS */.nP)
        return readings;
    const topOf = (pattern) => /^!?(?:\.?\/)*([^/]*)/.exec(pattern)?.[1] ?? '';
    const granted = new Set(readings.flatMap(({ pattern }) => (excludes(pattern) ? [] : topOf(pattern))));
    const isReached = (pattern) => {
        const names = (0,glob/* globList */.Xq)([topOf(pattern)], 'restricts');
        return [...granted].some((top) => /^\.?$|[*?{]/.test(top) || names(top));
    };
    return readings.filter(({ pattern, doubtful }) => !doubtful || isReached(pattern));
}

;// CONCATENATED MODULE: ./src/records/prose/scope-list.ts
// Reads a scope by one short rule: the first list directly under the heading grants, by its items
// that hold nothing but paths. Every other path in the section is excluded, whatever is said of it.




const HEADING = /^(?:\d[\d.]*\)? )?(?:in[ -])?scope:?$/i;
/** Any such heading says that the plan has a scope, even if nothing under it grants. */
const STARTS_LIKE_HEADING = /^[^a-z]{0,8}(?:in[ -])?scope\b/i;
const CODE = /`([^`\n]+)`/g;
const BOLD_CODE = /\*\*(`[^`\n]+`)\*\*/g;
/** A path without backticks has no markup in it. A comma may stand in its braces. */
const PLAIN_PATH = /^!?[\p{L}\p{N}_.*/@{},+-]+$/u;
/** Undefined only where the body has no scope at all. `blocks` include the quoted ones. */
function listedScopeIn(blocks) {
    const items = plainItems(firstList(blocks));
    const others = blocks.filter((block) => !items.has(block));
    // This finds the paths after a label such as "Out of scope:", which may be in any section.
    const labelled = scopeIn(others.filter(({ quoted }) => !quoted))?.patterns;
    const hasHeading = blocks.some((one) => opensSection(one) && STARTS_LIKE_HEADING.test(one.text));
    if (!hasHeading && !labelled)
        return undefined;
    const lines = others
        .filter((block) => [...block.headings, block].some(opensSection))
        .flatMap(sourceLines);
    // A line that is too long to read could exclude anything.
    const isReadable = lines.every(({ source }) => source.length <= MAX_LINE);
    const listed = new Set(isReadable ? [...items.values()].flat() : []);
    const mentioned = [
        ...lines.flatMap(mentionsIn),
        ...(labelled ?? []).map((pattern) => mention(pattern, false)),
    ].filter(({ pattern }) => !listed.has(pattern) && !(0,glob/* globFault */.Hf)(pattern));
    const granted = [...listed].map((pattern) => ({ pattern, doubtful: false, inSentence: false }));
    return scopeFrom(withoutIdleWords([...granted, ...mentioned]));
}
/** A plan's title may start with the word, as in "# Scope tokens by tenant". */
function opensSection({ kind, level, quoted, text }) {
    if (kind !== 'heading' || quoted)
        return false;
    return (HEADING.test(text) || (level > 1 && (SCOPE_TITLE.test(text) || STARTS_LIKE_HEADING.test(text))));
}
/** Of several headings the outermost counts, since a deeper one may be a rejected alternative's. */
function firstList(blocks) {
    const [heading] = blocks
        .filter((block) => opensSection(block) && HEADING.test(block.text))
        .sort((one, other) => one.level - other.level);
    const first = heading && blocks[blocks.indexOf(heading) + 1];
    if (!first?.list || first.quoted || heading?.list)
        return [];
    return blocks.filter(({ list }) => list === first.list);
}
/** The items that are one paragraph of paths. A sub-item could take back what its item says. */
function plainItems(list) {
    const startsItem = ({ item, depth }) => item && depth === 1;
    const items = new Map();
    for (const [at, block] of list.entries()) {
        const next = list[at + 1];
        if (!startsItem(block) || (next && !startsItem(next)))
            continue;
        const paths = block.kind === 'paragraph' && !block.quoted ? pathsAlone(block) : undefined;
        if (paths)
            items.set(block, paths);
    }
    return items;
}
function pathsAlone(item) {
    if (item.source.length > MAX_LINE)
        return undefined;
    const source = item.source.replace(BOLD_CODE, '$1');
    const codes = [...source.matchAll(CODE)].map(([, code = '']) => code.trim());
    if (codes.length > 0) {
        // Beside a path, a word in backticks may be a remark. Alone it is a file such as `Makefile`.
        const arePaths = codes.length === 1 || codes.every(looksLikePath);
        return arePaths && /^[\s,;]*\.?$/.test(source.replace(CODE, '')) ? codes : undefined;
    }
    const words = source.split(/,\s+/).map(bare);
    const isPath = (word) => PLAIN_PATH.test(word) && looksLikePath(word) && !isNoPath(word, item);
    return !source.endsWith(':') && words.every(isPath) ? words : undefined;
}
/** Struck words, links and tags lose their marks, so that the paths in them are seen. */
function sourceLines(block) {
    return linesOf(block).map((line) => ({
        ...line,
        source: line.source.length > MAX_LINE
            ? line.source
            : line.source.replace(/\[([^[\]]*)\]\(([^()]*)\)/g, '$1 $2').replace(/~~|<\/?\w+>/g, ' '),
    }));
}
function mentionsIn(line) {
    if (line.source.length > MAX_LINE)
        return [];
    const codes = [...withoutComments(line.source).matchAll(CODE)].map(([, code = '']) => bare(code));
    return [
        ...wordingOf([line]).paths.map((path) => mention(path, codes.includes(path))),
        ...codes.filter((code) => /^[\w-]+$/.test(code)).map((word) => mention(word, false)),
    ];
}
/** "Node.js" and "and/or" may be mere words, and are kept only where they take something away. */
function mention(path, isCode) {
    const doubtful = !isCode && !/\*|\/.*\.|\/$/.test(path);
    return { pattern: exclusionOf(path.replace(/:\d+$/, '')), doubtful, inSentence: true };
}

;// CONCATENATED MODULE: ./src/records/prose/fields.ts






const OUTCOME_WORDS = {
    approved: /\b(approved?|accepted)\b/i,
    rejected: /\b(reject(ed)?|declined)\b/i,
    deferred: /\b(defer(red)?|postponed)\b/i,
};
/** An approval is the word alone, or the word and then a remark that sets no condition. */
const PLAIN_APPROVAL = /^[^\w[{<]*(approved?|accepted)(\s*$|\s*[^\w\s?/|]| (by|on|unanimously|for implementation)\b)/i;
const HEDGE = /\b(if|once|when|after|until|unless|pending|provided|subject|condition\w*|but|not|no|only|with)\b|[?❌✗]|\[ \]/i;
function readProposalProse(document, reading) {
    const all = blocksOf(document);
    const blocks = all.filter(({ quoted }) => !quoted);
    const fields = fieldsOf(blocks).filter(({ marked }) => marked);
    const labelled = (label) => fields.filter((field) => label.test(field.label));
    return {
        title: blocks.find(({ level }) => level === 1)?.text.replace(/^proposal\s*[:–—-]\s*/i, ''),
        planners: labelled(/^(planner|planned by)$/).flatMap(({ value, line }) => {
            const [name] = agentsIn(value);
            return name ? { name, line } : [];
        }),
        reviewers: labelled(/^reviewers?$/).flatMap(({ value }) => agentsIn(value)),
        created: labelled(/^(created|date)$/)
            .map(({ value }) => (0,dates/* readDate */.h2)(value))
            .find(Boolean),
        scope: reading === 'list' ? listedScopeIn(all) : scopeIn(blocks),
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
/** A decision has an outcome only if every line that states one agrees. */
function readDecisionProse(document) {
    const fields = fieldsOf(blocksOf(document));
    const by = fields.find(({ label }) => /^(decided )?by$/.test(label))?.value;
    // These labels count only with an outcome in their value, as "Decision: Upload limits" is a title.
    const general = /^(final )?(decision|status|verdict|result)$/;
    const stated = fields.filter(({ label, value }) => /^(final )?outcome$/.test(label) || (general.test(label) && outcomesIn(value).length > 0));
    const [outcome, ...others] = new Set(stated.map(({ value }) => outcomeOf(value)));
    if (outcome && others.length === 0)
        return { outcome, by };
    const lines = lineNumbers(stated.map(({ line }) => line));
    const cause = stated.length > 0 ? `no one plain outcome: see ${lines}` : 'no outcome';
    const cure = `It needs one line "Outcome: " with ${(0,phrases/* listed */.KE)(result/* OUTCOMES */.im, 3, 'or')}.`;
    return { by, unreadable: `It states ${cause}. ${cure}` };
}
const outcomesIn = (value) => result/* OUTCOMES */.im.filter((outcome) => OUTCOME_WORDS[outcome].test(value));
function outcomeOf(value) {
    const [outcome, ...others] = outcomesIn(value);
    if (others.length > 0 || value.includes(STRUCK))
        return undefined;
    if (outcome === 'approved')
        return PLAIN_APPROVAL.test(value) && !HEDGE.test(value) ? outcome : undefined;
    return /\bnot (be )?(reject|declin|defer|postpon)/i.test(value) ? undefined : outcome;
}
/** The author's own fields, which leaves out those in quotations and code. */
function fieldsOf(blocks) {
    const lines = blocks
        .filter(({ kind, quoted }) => kind !== 'fence' && !quoted)
        .flatMap((block) => (block.kind === 'row' ? [block] : linesOf(block)));
    return lines.flatMap(({ kind, text, source, cells, line, headings }, index) => {
        const [written = '', ...rest] = kind === 'row' ? cells : text.split(':');
        if (written.length > 40 || (kind === 'paragraph' && rest.length === 0))
            return [];
        const below = lines[index + 1];
        const value = rest.join(':').trim() || (kind !== 'row' && below?.kind === 'paragraph' ? below.text : '');
        const name = written.toLowerCase().replace(/^[^a-z]+/, '');
        const isAtTop = headings.every(({ level }) => level === 1);
        const marked = kind !== 'paragraph' || /^(\*\*|__)/.test(source) || isAtTop;
        return { label: name.replace(':', '').trim(), value, line, marked };
    });
}

;// CONCATENATED MODULE: ./src/records/prose/mentions.ts



/** Leaves out what the plan names only to say that it stays as it is. */
function mentions_mentionsIn(document) {
    const lines = blocksOf(document).flatMap(linesOf);
    const denied = underDenyingCaption(lines, ({ level }) => level !== 1);
    return lines.flatMap((line) => {
        if (denied.has(line))
            return [];
        return line.source.split(/(?<=[.;]) +(?=[A-Z])/).flatMap((source) => {
            const wording = wordingOf([{ ...line, source }]);
            const ruledOut = ruledOutIn(wording);
            return wording.paths
                .filter((path) => !ruledOut.includes(path))
                .map((text) => ({ text, isInCode: line.kind === 'fence' }));
        });
    });
}

// EXTERNAL MODULE: ./src/records/findings.ts
var records_findings = __webpack_require__(79298);
// EXTERNAL MODULE: ./src/records/front-matter.ts
var front_matter = __webpack_require__(81211);
;// CONCATENATED MODULE: ./src/records/prose/qualifiers.ts
// Judges whether the words after an approval weaken it. Every pattern expects `normalized` text.
const anyOf = (...phrases) => `(?:${phrases.join('|')})(?![\\p{L}\\d])`;
const word = (...phrases) => new RegExp(`\\b${anyOf(...phrases)}`, 'u');
/** Only these next steps keep an approval whole. "For discussion" or "for the parser" does not. */
const NEXT_STEP = anyOf('merg(?:e|ed|ing)|implement(?:ation)?|execut(?:e|ion)|release|deploy(?:ment)?|ship(?:ping)?|commit', 'integration|launch|rollout|proceed|continue|advance|build|(?:main|master)(?: branch)?|push|land|use|develop(?:ment)?', 'production|completion|close|closure|submission|pr|pull request|ready|complete|verified', 'coding|planning|decomposition|hand ?off|publi(?:sh|cation)|archiv(?:e|al|ing)|sign off|finali[sz](?:e|ation)|go live|submit|gate|done|design(?= phase)', '(?:next )?(?:phase|stage|step|task|milestone|sprint|week|day)(?: \\d[\\d.]{0,5})?');
const LINK = anyOf('for|to|and|with|into|the|immediate(?:ly)?|public|beta|soft|final|production|feature|task|full|next|be|begin|start|move|v\\d[\\d.]{0,6}');
/** An aside is something that an approval may come with and still count, as in "with nits". */
const ASIDE = anyOf('nits?|nitpicks?|comments?|notes?|remarks?|suggestions?|observations?|recommendations?', 'advisor(?:y|ies)|warnings?|findings?|minors|confidence|distinction|commendations?|follow ?ups?|flags?|residuals?|carry ?overs?|enthusiasm|praise|polish|deferrals?');
/** These words make anything an aside, except that "suggested changes" may still be expected. */
const WAIVER = word('optional|nonblocking|advisory', '(?:suggested|recommended|tracked|accepted)(?<!(?:changes?|fix|fixes|revisions?) \\w{1,12})(?!.* (?:change|fix|revision|edit|amend|modif|correct))');
const SLIGHT = /^ with (?:\w+ )?(?:minor|low|small|documented|noted|known)(?: \w+)? (?:issues?|follow ups?|concerns?|items?|limitations?|deviations?|gaps?)$|^ with (?:minor|(?:documented|noted|known) risks?)$/;
const WITH_ASIDES = new RegExp(`^ with (?:[\\w']+ ){0,4}${ASIDE}(?: (?:for|on|to|about|below|noted)\\b.*)?$`, 'u');
const SERIOUS = word('critical|blocking|blockers?|major|important|serious|and an?|high(?! confidence)|conditions?');
/** All that may directly follow an outright approval: its subject, its next step and a commit. */
const HARMLESS = new RegExp(`^(?: (?:(?:this|the|all) )?(?:(?:revised |updated )?(?:pr(?: #?\\d+)?|pull request|plan|proposal|changes?|implementation)|this(?= |$)))?(?: (?:as (?:is|written|planned|complete|submitted|implemented|proposed)|immediately|now))?` +
    `(?: (?:for|to|and|with)(?: ${LINK}){0,3}(?: (?:${LINK} ){0,2}${NEXT_STEP}){1,4})?` +
    '(?: and (?:implementation|work|execution) (?:may|can) (?:begin|proceed|start))?' +
    '(?: immediately| now)?(?: (?:on|at|as of) (?:commit |implementation |head |revision )?\\w*\\d\\w*| by (?:the )?(?:code )?review(?:er)?)?$', 'u');
/** These sound like demands but are denied or lie in the past, as in "no changes required". */
const NO_DEMAND = new RegExp([
    '\\b(?:no|without|zero|0|nothing|none) (?:(?!but|until|unless|once|if)\\w+ ){0,4}(?:required|needed|conditions|must fix|failed|pending)\\b(?: before \\w+)?',
    '\\bwith(?:out| no| zero) (?:\\w+ ){0,2}(?:changes|reservations?|conditions|issues|blockers|concerns|findings)\\b',
    '\\b(?:not|none) block(?:ing|ers?)?\\b',
    '(?<!be )\\bre (?:reviewed|verified) after\\b|\\(re review after\\b',
    '\\b(?:fixes|fixed|previously) (?:(?:all|the|\\d+) ){0,3}failing\\b',
    '\\bafter (?:(?:a|the|fresh|final|second|independent|full) ){0,3}re ?review\\b(?= of|\\))',
    '\\bafter (?:\\w+ ){1,3}(?:(?:was|were) (?:applied|fixed|made|resolved|addressed)|(?:applied|fixed) in [\\da-f]{7,40})\\b',
].join('|'), 'g');
/** A dot within a file's name does not end a sentence. */
const IN_SENTENCE = '(?:[^.]|\\.(?=\\w)){0,80}';
/** This matches "fix it first", but not "the first round". */
const FIRST = '(?<!the )first';
/** These take an approval back even from a later sentence. */
const CONDITION = new RegExp([
    word('conditional(?! (?!on|upon|approv|pass|accept|go\\b)\\w)|conditionally(?! \\w+s\\b)|conditions?:(?! none\\b)|on (?:the |one )?condition', 'following (?:caveats|conditions)|contingent|provisional(?:ly)?|tentative(?:ly)?|subject to|provided that', '(?:as|so) long as|withdrawn|revoked|retracted|superseded(?= by|\\W*$)', '(?:approv\\w+|merge|ship|proceed|valid|holds|but) only (?:if|once|after|when)', `(?:must|needs? to|has to|have to|should) ${IN_SENTENCE}(?:before|${FIRST}|prior to)`, `(?:fix|address|resolve) ${IN_SENTENCE}(?:${FIRST}|before (?:merg|ship|releas|deploy|land)\\w*)`).source,
    `(?:^|[.!] )\\W{0,4}(?:fix|address|resolve) ${IN_SENTENCE} before\\b`,
    '(?:^|[.!] )\\W{0,4}(?:provided|assuming|pending|unless|once|if|only (?:if|once|after|when))\\b',
].join('|'), 'u');
/** These ask for something, or object, wherever they stand in the approval's sentence. */
const DEMAND = word('if|once|until|unless|pending|provided(?! above| below)|providing|assuming|modulo|before|after|upon', 'but|however|except|(?:apart|aside) from|other than|almost|nearly|partial(?:ly)?|in part|in principle', 'as soon as|on the (?:understanding|assumption)|depend(?:s|ing|ent) on|excluding|ha(?:s|ve) to|to (?:be \\w+ed|fix|address)', 'must|should be|needs?|needed|requires?|required|mandatory|awaiting', 'with (?:\\w+ ){0,3}(?:changes?|fix(?:es)?|amendments?|revisions?|corrections?|additions?|modifications?|edits?|actions?|conditions?|blockers?|reservations?|caveats?)', "(?:not|never|cannot|\\w{1,9}n't) (?!self |use |formally )(?:\\w+ ){0,2}(?:approved?|merged?|ship|ready|safe|yet|reviewed|final|vouch)", 'revise|reject(?:ed)?|request changes|changes requested|blocked|failed|failing|example');
/** These are ordinary words within a reason, and object only at the start or end of a clause. */
const TURN = new RegExp(`[?❌⛔🚫\\u2421]|(?:^|[,;:(]|[-–—] ?|\\band )\\W{0,3}${anyOf('when|whenever|following|only|just|though|although|minus|later|not|never|cannot|would|or|false|previous(?:ly)?|earlier|please|says|according to|draft|placeholder|for the|with an? (?!minor|small|few|note)\\w+ \\w+ed', 'fix|address|resolve|add|remove|change|update|correct the', 'no(?= ?(?:$|[.,)]))')}|` +
    `\\b(?:(?<!(?:nits|notes|suggestions|comments|observations|minors?|low) )only|first|later|though|(?:is|are) not)\\W*(?:$|[,;)])`, 'u');
/** No harmless qualifier is longer than this, which also bounds the patterns' work. */
const MAX_CLAUSE = 160;
const CLAUSE_END = /[^\p{L}\d /|'#.]|\.(?!\d)| (?:because|since)\b/u;
/**
 * The words up to the first punctuation qualify the vote, so they must be known to be harmless.
 * What follows a dash, a comma or a bracket is a reason, and may be anything but a demand.
 */
function strengthOf(rest) {
    const plain = rest
        .replace(/\bnon blocking\b/g, 'nonblocking')
        .replace(NO_DEMAND, '')
        .replace(/ (?:with)? (?= |$|[^\p{L}\d])/gu, ' ');
    const [sentence = ''] = plain.split(/[.!] /, 1);
    const [clause = ''] = sentence.split(CLAUSE_END, 1);
    if (clause.length > MAX_CLAUSE)
        return 'hedged';
    const aside = / with (?!implementation|merge|phase).*/.exec(clause.trimEnd())?.[0] ?? '';
    const isAside = !SERIOUS.test(aside) && (WITH_ASIDES.test(aside) || SLIGHT.test(aside) || WAIVER.test(aside));
    const weighed = isAside ? sentence.replace(aside, aside.slice(' with'.length)) : sentence;
    if (SERIOUS.test(aside) ||
        CONDITION.test(plain) ||
        DEMAND.test(weighed) ||
        TURN.test(weighed) ||
        /^[.!] \W{0,4}(?:(?:but|however|not)\b|no[.,])/.test(plain.slice(sentence.length)))
        return 'hedged';
    if (aside && !isAside)
        return 'vague';
    const lead = clause.replace(aside, '').trimEnd();
    if (HARMLESS.test(lead))
        return 'outright';
    // "For QA testing" only names an unknown next step, but "for the parser" leaves the rest out.
    return /^ (?:by |(?:for|to) (?!the|discussion|review|now|parts?\b))/.test(lead)
        ? 'vague'
        : 'hedged';
}
const setsCondition = (words) => CONDITION.test(words);
/** Whether the first sentence asks for something, or any sentence sets a condition. */
const makesDemand = (words) => DEMAND.test(words.split(/[.!] /, 1)[0] ?? '') || setsCondition(words);

;// CONCATENATED MODULE: ./src/records/prose/labels.ts
// Splits a line into a label and a value, and tells what the label says about the vote after it.


/** No label is longer than this, which also bounds the patterns' work. */
const MAX_LABEL = 80;
const NOUN = 'vote|verdict|recommendation|status|result|decision|outcome|conclusion|assessment|approval|sign ?off|readiness';
/** A finding may have one of these too, and there "rejected" means that the finding was wrong. */
const RARE_NOUN = 'determination|disposition|judge?ment|ruling|recommended action|bottom line|go ?/ ?no go|^consensus|(?<=^final )(?:call|answer)';
const COMMON_NOUN = new RegExp(`^(?:${NOUN}|overall.*|.*quality)$`);
const LABEL = new RegExp(`^(.*?)\\b(${NOUN}|${RARE_NOUN}|review|^overall(?: grade| rating)?|^(?:(?:task|phase|code|code/test) )?quality)(?: (?:and|&|/) (?:\\w+ ){0,2}?(?:verdict|recommendations?|summary|rationale|reasoning|steps|sign off))?(?: \\((.*)\\))?$`);
/** These words speak of the review or of the whole work, and so name no part of it. */
const GENERAL = new RegExp(`^(?:(?:${NOUN}|my|our|the|and|final|updated|revised|resubmission|(?:high|top) level|top line|aggregate|fresh|binary|answer|audit|headline|short|quick|overall|executive|explicit|current|independent|re|reviewer(?:'s)?|review|code|plan|` +
    'pr|merge|gate|release|readiness|go|no|one line|summary|overview|report|metadata|information|tl dr|bottom line|closing|thoughts|production|launch|for|phase(?= gate)|quality(?= review))s? )*$');
/** A reviewer may sign its verdict with its role. */
const ROLE = /^(?:final |overall )?(?:qa|supervisor|critic|architect|auditor|lead|senior|governance|synthesis|confirmation|verification|judge|verifier|evaluator|acceptance|ship)(?:'s)? $/;
/** A round or a date may follow a label in brackets without naming a part. */
const OCCASION = /^(?:|final|re review|(?:round|iteration|pass|cycle) \d+|[a-z]* ?[\d ,/-]{8,})$/;
function isGeneral(text) {
    const words = normalized(text)
        .replace(/^\W*(?:(?:part|section) \w{1,3}:|(?:phase|step) \d{1,2}\W+(?=final|overall|review summ|verdict))/, '')
        .match(/[\p{L}\u2421][\p{L}'\u2421]*/gu) ?? [];
    return GENERAL.test(words.map((word) => `${word} `).join(''));
}
function labelOf(text) {
    if (text.length > MAX_LABEL)
        return undefined;
    const [, before = '', noun, aside = ''] = LABEL.exec(normalized(text).replace(/^[^\p{L}\u2421]+|[^\p{L}\d\u2421)?]+$/gu, '')) ?? [];
    if (!noun)
        return undefined;
    const explicit = noun === 'vote' || noun === 'verdict';
    const final = noun === 'vote' || /\b(?:final|overall)\b/.test(before);
    // "Review" alone is a title, unlike "Review and verdict".
    const inline = noun === 'review' && !/ (?:and|&) /i.test(text);
    const rare = !COMMON_NOUN.test(noun);
    const isDecision = /^(?:decision|recommendation|overall.*|readiness)$/.test(noun);
    const decisive = explicit || final || isDecision || (rare && !inline);
    const quality = /^(?:code.* )?quality$/.test(noun) || (explicit && /^(?:code )?quality $/.test(before));
    const namesWhole = isGeneral(before) || /^(?:project|phase|story) $/.test(before);
    const isOwn = quality || namesWhole || (decisive && ROLE.test(before));
    const qualified = !isOwn || !OCCASION.test(aside);
    if (qualified && !explicit && !final && !inline)
        return undefined;
    return { explicit, final, decisive, quality, qualified, rare, inline, qualifier: before.trim() };
}
/** Whether `text` announces the author's own vote on the whole work. */
function isOwnLabel(text) {
    const label = labelOf(text);
    return label !== undefined && !label.qualified && !label.quality && !label.inline;
}
/** "Status: Accepted" heads many decision records. It describes that document, and not the work. */
const isDocumentStatus = (name, value) => /^\W*status\W*$/i.test(name) && /^\W*accepted\b/i.test(value);
const QUESTION = /^\W{0,8}(?:(?:is (?:it|this) )?(?:(?:ready|safe|ok|approved|clear) (?<step>(?:to|for) \w+(?: \w+)?)|(?:production|merge|ship|release)[ -]ready)(?:\?:?|:|$)|(?:approved?|mergeable|(?:can|should) (?:it|this) (?:be merged|merge|ship)|would i approve(?: this(?: pr)?| it)?)(?:\?:?|:)|merge recommendation:)(?: |$)(?<given>.*)/i;
const REPLY = /^[✅❌ ]{0,3}(yes|no(?! \w)|not yet|with fixes)\b(.*)/i;
const FIELD_ROW = /^(?:(?:date|reviewer|reviewed|scope|branch|commit|model):.{0,200}?[.|·]|(?:[^|]{1,80}\|){3,8}) +(?=(?:final |overall )?(?:verdict|decision|status):)/i;
const NEUTRAL_FIELD = /^(?:date|reviewer|reviewed|branch|commit|model|round|diff|files|score|confidence|risk)(?: \w+)?: /i;
const PAIR = /^(?:verdicts?: )?(spec(?: compliance)?):? ([^|·;]{1,40}?) ?[|·;/,] ((?:task |code )?quality):? (.+)/i;
/** A title's vote is in capitals or the past tense, because "Approve button" may be its subject. */
const TITLE = /^[^:]{0,60}\b[Rr]eview(?::| [-–—]) (\W{0,4}(?:[A-Z_ ]{4,40}|Approved|Rejected|Changes [Rr]equested|Requested [Cc]hanges)\W{0,4}(?:\(.{1,60}\))?)$/;
const OPENING_TITLE = /^(\W{0,4}(?:APPROVED|REJECTED|CHANGES REQUESTED))(?::| [-–—]) /;
function splitLabel({ text: whole, cells, kind }) {
    if (kind === 'row')
        return [cells[0] ?? '', cells.slice(1).join(', ').trim()];
    const text = whole.replace(FIELD_ROW, '');
    const mark = /[:：=—]| [-–] /.exec(text.slice(0, MAX_LABEL));
    return mark
        ? [text.slice(0, mark.index), text.slice(mark.index + mark[0].length).trim()]
        : [text, ''];
}
/** Makes two lines of "Spec ✅ | Quality approved", and of "Verdict: approve | Diff: 5 files". */
function splitStatements(line) {
    if (line.kind === 'row')
        return [line];
    const [, spec, met = '', quality = '', grade = ''] = PAIR.exec(line.text) ?? [];
    if (spec)
        return [`${spec}: ${met}`, `${quality}: ${grade}`].map((text) => ({ ...line, text }));
    const [first = '', ...others] = line.text.split(/ [|·] /);
    // A field that could qualify the vote must stay on its line.
    const isRow = line.kind === 'paragraph' &&
        /^(?:verdict|decision|vote): /i.test(first) &&
        others.length > 0 &&
        others.every((field) => NEUTRAL_FIELD.test(field) && !makesDemand(normalized(field)));
    return isRow ? [first, ...others].map((text) => ({ ...line, text })) : [line];
}
/** The vote in a title such as "Code Review: APPROVED". A lower heading may be about one part. */
function titleVoteIn({ text, level, headings }) {
    if (level === 1)
        return (TITLE.exec(text) ?? OPENING_TITLE.exec(text))?.[1];
    const isTitle = level > 1 && headings.length === 0 && /^\W*(?:code )?review\b/i.test(text);
    return isTitle ? TITLE.exec(text)?.[1] : undefined;
}
/** Rewords "Ready to merge? Yes" as a recommendation. The reply may be on the `next` line. */
function replyIn({ text, kind, cells }, next) {
    const { step, given } = QUESTION.exec(kind === 'row' ? cells.join(': ') : text)?.groups ?? {};
    const [, reply, reasons = ''] = REPLY.exec((given === '' ? next?.text : given) ?? '') ?? [];
    if (!reply)
        return undefined;
    if (/^no/i.test(reply))
        return `not ready${reasons}`;
    return /^yes/i.test(reply) ? `approved${step ? ` ${step}` : ''}${reasons}` : 'conditional';
}

;// CONCATENATED MODULE: ./src/records/prose/own-words.ts
// Tells the author's own words from what is quoted, hidden or shown as an example.


const QUOTING = /\b(?:previous|prior|earlier|original review|self review|last (?:round|review)|history|examples?|template|format|instructions?|prompt|legend|options|criteria|other review\w*)\b/;
const INTRODUCES_QUOTE = /\b(?:said|says|wrote|writes|replied|voted|like this|as follows|such as|e\.g\.|examples?|format|template|one of|end with|if|once|when|would|previous|earlier)\b[^.]*:$/;
const DECIDES = /approv|lgtm|merge\b|ship it|reject|request.changes|review (?:passed|failed)/i;
/** Every review has such sections, and none of them names a part of the work. */
const NOTES_HEADING = /^[\W\d]*(?:(?:minor|optional|other|general|non-?blocking) )?(?:findings|nits|nitpicks|suggestions|notes|comments|observations|strengths|positives|follow-?ups|next steps|what['’]s good)(?: \(.{1,30}\))?\W*$/i;
const FIELD = /^\W{0,4}[\w ]{1,24}: \S/;
const DATE_OR_REVIEWER = /^\W{0,4}(?:(?:review )?date|reviewer|reviewed(?: by| on)?):/i;
const ELSEWHERE = /\b(?:previous|prior|earlier|original|quoted?|from|source|example|supersede)/i;
/** A review that opens by quoting another one goes on to answer it. */
const ANSWER = /\b(?:disagree\w*|re(?:sponse|ply|buttal)|my (?:review|view|take)|second opinion)\b/i;
/** The lines outside quotations and code, each with one statement. */
function ownLinesOf(blocks) {
    const banner = new Set(bannerOf(blocks));
    const lines = blocks
        .flatMap((block, index) => {
        if (block.quoted && !banner.has(block))
            return [];
        if (block.kind !== 'fence')
            return unwrappedLinesOf(block);
        return announcesVote(blocks[index - 1]) ? linesOf(block).map(withoutFrame) : [];
    })
        .filter(({ text }) => /[\p{L}\d\u2421]/u.test(text))
        .flatMap(splitStatements);
    return lines.map((line, index) => (index >= lines.length - 2 ? outsideNotes(line) : line));
}
/** Returns a stricter test of whose words a line holds, which an approval must pass as well. */
function ownWordsTest(blocks) {
    const quoting = new Set(blocks.filter((block) => block.kind === 'heading' && isQuoting(block)));
    const hidden = hiddenLines(blocks);
    return ({ line, text, headings }, previous) => !hidden.has(line) &&
        !/^["“'‘]/.test(text) &&
        !INTRODUCES_QUOTE.test(normalized(previous?.text.slice(-200) ?? '')) &&
        !headings.some((heading) => quoting.has(heading));
}
/** Whether a code fence right after `block` holds the vote. Any other fence is a quotation. */
const announcesVote = (block) => block?.kind === 'heading' && !block.quoted && !isQuoting(block) && isOwnLabel(block.text);
/** Whether a heading introduces other words, such as an earlier review or a template. */
function isQuoting({ text, headings, level }) {
    const title = normalized(text.slice(0, MAX_LABEL));
    // A title names what is under review, which may well be a template or a prompt.
    const isTitle = headings.length === 0 && level < 3;
    return QUOTING.test(isTitle ? withoutSubject(title) : title);
}
/** Drops the mail template from "Review: the mail template" and "Mail template - code review". */
const withoutSubject = (title) => title
    .replace(/\b(review(?: \w+)?)(?::| [-–—]) .*|\b(review) (?:of|for) .*/, '$1$2')
    .replace(/^(?!\W*(?:example|template|previous|prior|earlier)).*(?::| [-–—]) (?=(?:\w+ )?review\W*$)/, '');
/** A block quote under the title is the author's own if it holds only fields, such as the date. */
function bannerOf([title, ...rest]) {
    const end = rest.findIndex(({ quoted }) => !quoted);
    const next = rest[end];
    if (title?.level !== 1 || title.quoted || isQuoting(title) || next?.kind !== 'heading')
        return [];
    const banner = rest.slice(0, end);
    const lines = banner.flatMap(linesOf).map(({ text }) => text);
    const isOwn = banner.every(({ kind }) => kind === 'paragraph') &&
        lines.every((line) => FIELD.test(line) && !ELSEWHERE.test(line)) &&
        lines.some((line) => DATE_OR_REVIEWER.test(line)) &&
        ![title, next].some(({ text }) => ANSWER.test(text));
    return isOwn ? banner : [];
}
/** Markdown cannot close a section, so this moves a closing vote out from under a list of nits. */
function outsideNotes(line) {
    const isVote = line.kind === 'paragraph' && line.depth === 0 && DECIDES.test(line.text);
    const isUnderNotes = isVote && NOTES_HEADING.test(headingOver(line));
    return isUnderNotes ? { ...line, headings: line.headings.slice(0, -1) } : line;
}
/** Markdown ends a comment or `<del>` with its paragraph, but authors mean it to run to its tag. */
function hiddenLines(blocks) {
    const hidden = [];
    let isOpen = false;
    for (const block of blocks) {
        if (isOpen)
            hidden.push(block);
        const tags = block.source.replace(/`[^`]*`/g, '').match(/<!--|-->|<\/?(?:del|s|strike)>/gi);
        if (tags && block.kind !== 'fence')
            isOpen = !/^(?:-->|<\/)/.test(tags.at(-1) ?? '');
    }
    return new Set(hidden.flatMap(linesOf).map(({ line }) => line));
}
/** Agents like to draw a frame around a verdict. */
const withoutFrame = (line) => ({
    ...line,
    text: line.text.replace(/[│║┃*]|^\||\|$/g, ' ').trim(),
});

;// CONCATENATED MODULE: ./src/records/prose/vote-words.ts


const WORK = '(?:(?:minor|major|critical|some|more|further|significant|substantial) )?' +
    '(?:changes?|revisions?|improvements?|work|rework|fix(?:es)?|corrections?|remediation|iteration|clarification|rewrite|updates?)';
const REJECTS = anyOf('reject(?:ed)?|block(?:ed)?|fail(?:ed)?|not? go|denied|veto(?:ed)?', '(?:should not|cannot) be merged', 'not (?:approved?|accepted|acceptable|passed)', '(?:does|did) not pass', "(?:do not|don't|cannot) (?:approve|merge|ship|sign off)");
const REVISES = anyOf('revise|rework|rethink|iterate|resubmit', `(?:request(?:ing|ed)?|needs?|requires?) ${WORK}`, `${WORK} (?:(?:is|are) )?(?:requested|needed|required|suggested)`, '(?:changes|(?:(?:major|minor) )?revisions?)(?=$|[.,:(]| [-–—(])', 'major issues', 'not (?:yet )?(?:(?:\\w+ )?ready|mergeable|deployable|shippable|safe to \\w+)', 'fix(?:es)? (?:first|before (?:merg(?:e|ing)|ship(?:ping)?)|(?:and|then) (?:resubmit|re review))');
const APPROVES = anyOf('approved?|accept(?:ed)?|pass(?:ed)?|lgtm|go|ship it|all good', '(?:ready|safe|fit|ok|okay|good|clear(?:ed)?) (?:to|for) (?:merge|ship)', 'ready for production(?: deployment| use| release)?', '(?:merge|ship) ready', 'ready (?:for implementation|to implement)', 'looks good to (?:me|merge)');
const EVERYDAY_REJECTS = anyOf("(?:do not|don't) (?:proceed|deploy|release|start|implement)", 'no ship', '(?:integrity )?violation');
const EVERYDAY_REVISES = anyOf('incomplete|incorrect|unacceptable|unsafe|almost ready', 'hold|send back|return(?:ed)? for \\w+|close without merging', 'needs? (?!no\\b)\\w+', '(?:rewrite|concerns(?: found| raised)?)(?=$|\\.| [-–—])', '(?:blocking )?(?:issues|gaps) found', '(?:fix|address|resolve) [^.]{1,80} (?:before|first)|fix', 'not (?:yet|complete|done|clear)(?=$|[.,]| [-–—])');
const EVERYDAY_APPROVES = anyOf('(?:production |merge |ship |release |implementation |publish |plan |launch )?ready', '(?:safe|fit|ok|okay|good|clear(?:ed)?) to (?:proceed|deploy|commit|implement|land|release|push|execute|build)', 'approval|approving|acceptable|mergeable|can be merged', 'ship|merg(?:e|ing)|proceed|deploy|good to go', 'looks good(?=$|[.!]| [-–—])', 'no (?:objections?|changes (?:required|requested|needed))(?=$|\\.| [-–—])', 'ok(?:ay)?(?=$|\\.| [-–—(])', '(?:clean|verified|green|all clear|signed off|green ?light)(?=$|\\.| [-–—(]| with)', '(?:step|phase|task) \\d{1,3} is clear(?=$|\\.| [-–—] )');
const opening = (reject, revise, approve) => new RegExp(`^(?:(?<reject>${reject})|(?<revise>${revise})|${approve})`, 'u');
const VOTE = opening(REJECTS, REVISES, APPROVES);
const EVERYDAY_VOTE = opening(EVERYDAY_REJECTS, EVERYDAY_REVISES, EVERYDAY_APPROVES);
const WHOLE_WORK = '(?:plan|proposal|design|pr|pull request|patch|diff|branch|spec(?:ification)?|change(?:s|set)?|code|codebase|implementation|work|feature|fix|refactor(?:ing)?|' +
    '(?:code )?review|(?:phase|task|milestone|sprint|story|pr) #?\\d[\\w.]{0,5}(?: plan| implementation)?)';
const GRADE = '(?:(?:grade )?[ab][+-]?(?![\\w ]\\w)|(?:[89](?:\\.\\d)?|10)/10|(?:[89]\\d|100)/100|(?:4\\.\\d|5)/5|(?:excellent|outstanding|strong|solid|sound|clean|(?:review |(?:phase|task|milestone) \\d{1,3} )?complete|(?:very )?good|high quality)(?: work| implementation| quality)?)';
const PRAISE = new RegExp(`^\\W{0,8}${GRADE}(?:\\W{1,4}${GRADE})?\\W{0,8}?(?:$|[-–—] \\W{0,4}|(?:,| and) (?=ready|approved))`);
/** These words may stand before the vote. They say who casts it, or name the whole work. */
const PREAMBLE = new RegExp('^(?:no (?:blockers|(?:blocking |critical )?(?:issues|findings)(?: found)?)(?:[.;,]| [-–—]) )?' +
    '(?:(?:i |we )?(?:strongly )?(?:recommend(?:ed)?|vote)(?: to| for)? |i |(?:complete|reviewed) and |fully |100% |final (?=approv)|(?:audit|review) (?=approved)|strong(?:ly)? |unconditional(?:ly)? |' +
    `(?:(?:this|the) )?${WHOLE_WORK} (?:is |are )?(?=approved|accepted|rejected|ready|clear to|safe to|fit to|not |production ready|needs |requires )|` +
    '(?:code )?review (?=passed|failed)|happy to (?=approve))?');
/** "PASS / APPROVE" says one thing twice, whereas "PASS / FAIL" offers a choice. */
const ECHO = /^(?:pass(?:ed)?|lgtm|accept(?:ed)?|ship|go|ready|clean) ?\/ ?(?=(?:approved?|clean|ready)(?! with))|^approved? ?\/ ?(?=(?:pass(?:ed)?|lgtm)(?! with))|^(?:fail(?:ed)?|reject(?:ed)?) ?\/ ?(?=request changes|changes requested)/;
const VERB = /^(?:block|fail|go|pass|accept|rework|hold|fix)$/;
const OBJECT = /^ (?!with|if|for)\p{L}/u;
const OPTIONS = new RegExp(`^[\\s\\]]*(?:[/|,]|or )\\s*(?:or )?[^\\p{L}]{0,4}(?:${REJECTS}|${REVISES}|${APPROVES}|hold\\b|ready with)`, 'u');
const APPROVING = /\b(?<!not )(?:approve|accept|pass|lgtm|ship|ready|go\b)/;
const EDITED = /^[^.]{0,40}(?:→|⇒|[-=]>|\b(?:now|since) (?:fixed|resolved|approved))|^\W*(?:fixed|resolved)\b/;
/** The outright vote in a value such as `verdict: ready with nits`, if it has one. */
function readVoteWords(value) {
    const answer = answerIn(value, true);
    return answer === 'hedged' ? undefined : answer;
}
/**
 * The vote that `value` starts with. Everyday words such as "ready" count only when they are
 * `announced` by a label such as "Verdict", which leaves them no other meaning.
 */
function answerIn(value, announced = false) {
    const whole = normalized(value.replace(/^:\w{1,30}: ?/, ''));
    const start = Math.max(0, whole.search(/[\p{L}\d]/u));
    const symbols = whole.slice(0, start);
    const words = whole.slice(start).replace(PRAISE, '').replace(PREAMBLE, '').replace(ECHO, '');
    if (/^(?:conditional|provisional|partial|tentative)(?:ly)?\b/.test(words))
        return 'hedged';
    const plain = firstVote(words, VOTE);
    if (!plain && !announced)
        return undefined;
    // "Clean" may be praise before a vote or the vote itself, so the praise is tried as well.
    const found = plain ?? firstVote(words, EVERYDAY_VOTE) ?? firstVote(whole.slice(start), EVERYDAY_VOTE);
    if (!found)
        return undefined;
    const { vote, word, rest } = found;
    // "Request changes / do not merge" is still an objection, because neither option approves.
    const isChoice = OPTIONS.test(rest) && (vote === 'APPROVE' || APPROVING.test(rest.slice(0, 80)));
    // The arrow in "Merge the branch → main" marks a step to take, and not an edited vote.
    const isEdited = EDITED.test(rest) && !(word === 'merge' && OBJECT.test(rest));
    if (/[{<]|\[ ?\]|☐/.test(symbols) || isChoice || isEdited)
        return 'hedged';
    const strength = strengthOf(rest);
    // "Block the request at the proxy" and "Go through the list" are advice, and not votes.
    if (VERB.test(word) && OBJECT.test(rest) && strength !== 'outright')
        return vote === 'APPROVE' && makesDemand(rest) ? 'hedged' : undefined;
    if (vote !== 'APPROVE')
        return vote;
    if (/^(?:go|pass|deploy)$/.test(word) && /^ to (?!merge|ship)/.test(rest))
        return undefined;
    // "Passed: 3" is a count, and "Ready to merge: almost" is a question with its answer.
    if (/^: ?\d/.test(rest))
        return undefined;
    if (rest.startsWith(':') && (!plain || word.includes(' ')))
        return 'hedged';
    if (/[❌✗✘⛔🚫👎!?~¬]/u.test(symbols))
        return 'hedged';
    if (strength === 'outright' && (plain || !rest.startsWith(',')))
        return vote;
    return (plain ? strength === 'hedged' : makesDemand(rest)) ? 'hedged' : undefined;
}
/** Praise such as "Excellent" or "9/10" is not a vote, but does not speak against one either. */
function isPraise(value) {
    const words = normalized(value);
    const rest = words.replace(PRAISE, '');
    if (rest === words || makesDemand(rest))
        return false;
    return rest === '' || firstVote(rest, EVERYDAY_VOTE)?.vote === 'APPROVE';
}
function firstVote(words, votes) {
    const match = votes.exec(words);
    const vote = match?.groups?.reject ? 'REJECT' : match?.groups?.revise ? 'REVISE' : 'APPROVE';
    return match && { vote, word: match[0], rest: words.slice(match[0].length) };
}

;// CONCATENATED MODULE: ./src/records/prose/sections.ts
// Tells from where a line stands whether it is about the whole work or about one part of it.






/** Text that starts like this is about checks, which pass or fail on their own. */
const CHECKS = /^\W{0,8}(?:\w+ )?(?:tests?|testing|lint|build|coverage|checks|ci|security)\b/i;
/** A heading such as "Conclusion and next steps" is still where the review gives its verdict. */
const CONCLUDES = /^[\W\d]*(?:(?:conclusion|(?:final |overall )?verdict)s? (?:and|&) .*\b(?:verdict|recommendations?|steps|assessment)|verdict (?:rationale|summary))\W*$/i;
const FEW_WORDS = /^[^\p{L}]{0,6}\p{L}[\p{L}\d/&'()-]*(?: [\p{L}\d/&'()-]+){0,4}:?[^\p{L}\d.!]{0,3}$/u;
/** A heading such as "Reviewer" only records a fact about the review. */
const FACT = /^\W*(?:(?:review )?date|reviewers?|reviewed(?: by)?|author|branch|commit|model)\W*$/i;
const ONE_ITEM = /^\W*(?:step|finding|issue|file|task|item|check|part|pr)\W+\d|\bonly\)$/i;
/** These are a check's usual words, so under a part's name they are not a vote on the whole. */
const CHECK_PASSED = /^\W*(?:pass|all good|ok)/;
/** Only the whole work can be merged or released. */
const RELEASES = /^\W*approved?\W{1,6}(?:(?:for|and|to) (?:merge|push|production|release|deployment)|ready (?:to|for) merge)\b/;
const SIGNATURE = /^\W*(?:reviewer|reviewed(?: by| on)?|auditor|signed(?: off)?(?: by)?|date|(?:review|audit) (?:date|completed))$/i;
const TOPIC = /(?:^\W*|[-–—:\d] )(?:(?:final|independent|adversarial) )?(?!code )([a-z]+) (?:code )?(?:review|audit)\b(?! (?:and|&|verdict))/;
const SPECIFICATION = /^[\W\d]{0,8}(?:part \w\W+)?spec(?:ification)?(?:[ -]compliance)?(?: verdict)?\b(?! \w)/i;
const MET = /^\W{0,6}(?:(?:pass(?:ed)?|approved|compliant|met)\b|(?<=✅))(.*)/i;
/** A line in lower case with no label only continues a wrapped sentence, so it never matches. */
const MISSED = /^(?:[^:]{0,30}:|(?![a-z]))\W{0,4}(?:❌|FAIL|[Ff]ail(?!-)|(?:[Nn]ot|NOT) (?!run|applicable)|NEEDS|[Ii]ssues found(?!: [Nn]one))/;
const EMPTY = new RegExp(`^\\W*(?:none|no (?:${records_findings/* SEVERITY */.C$} )?(?:issues|findings))(?: found| identified)?\\W*$`, 'i');
/** Every line asks for its section, and one heading may have thousands of lines under it. */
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
    if (sectionOf(heading) === 'part' || /\bonly\)$/i.test(heading.text))
        return 'part';
    const [name] = splitLabel(heading);
    if (isOwnLabel(name.replace(/(?<=verdict)s$/i, '')) || CONCLUDES.test(name))
        return 'verdict';
    const title = heading.text.slice(0, MAX_LABEL);
    const namesReview = /\b(?:review|verdict|audit report)\b/i.test(title) && !CHECKS.test(title);
    if (heading.headings.length === 0 && (heading.level === 1 || namesReview))
        return 'top';
    // These words may qualify a label, but on their own they name a part.
    if (/^\W*(?:pr\W+\d+|code|production|launch|release)\W*(?:\(.*)?$/i.test(title))
        return 'part';
    const namesWhole = isGeneral(title) || /^review of (?:the |selected )?(?:plan|pr)\b/i.test(title);
    return namesWhole || FACT.test(name) || isOwnLabel(name) ? 'top' : 'part';
}
const isUnderVerdict = (block) => sectionOf(block) === 'verdict' && /verdict/i.test(headingOver(block).slice(0, MAX_LABEL));
const isInLastSection = (block, { lines }) => block.headings.at(-1) === lines.at(-1)?.headings.at(-1);
/** Whether a line says that its section is empty. What the section then lists was only checked. */
const saysEmpty = (text) => EMPTY.test(text);
const approvesRelease = (value) => RELEASES.test(normalized(value));
function outlineOf(lines) {
    const captions = new Map();
    const uses = new Map();
    const header = headerOf(lines);
    let caption;
    for (const line of lines) {
        if (line.kind === 'heading')
            caption = undefined;
        if (caption)
            captions.set(line, caption);
        const own = header.has(line) ? undefined : captionOf(line);
        if (own && (own !== 'checks' || caption !== 'part') && !answerIn(line.text, true))
            caption = own;
        if (line.depth > 0 || sectionOf(line) !== 'part')
            continue;
        const [name, value] = splitLabel(line);
        if (value)
            uses.set(name, (uses.get(name) ?? 0) + 1);
    }
    const complies = lines.some((line, at) => complianceIn(line, lines[at - 1]) === 'met' && !line.headings.some(isQuoting));
    const title = lines[0]?.level === 1 ? normalized(lines[0].text.slice(0, MAX_LABEL)) : '';
    const topic = TOPIC.exec(title)?.[1];
    const isEarlier = /^(?:previous|prior|earlier)$/.test(topic ?? '');
    return { lines, captions, uses, complies, topic: isEarlier ? undefined : topic };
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
/** The fields right under the title, with the date or the reviewer. None of them is a caption. */
function headerOf([title, ...rest]) {
    const first = rest[0]?.line ?? 0;
    const end = rest.findIndex(({ line, kind }, index) => kind === 'heading' || line > first + index);
    const stack = end < 0 ? rest : rest.slice(0, end);
    const isHeader = title?.kind === 'heading' && stack.some(isSignature);
    return new Set(isHeader ? stack.filter(({ text }) => text.includes(':')) : []);
}
const isSignature = (line) => SIGNATURE.test(splitLabel(line)[0]);
/** Some reviews say apart from their verdict on quality whether the work meets its specification. */
function complianceIn(block, previous) {
    if (!SPECIFICATION.test(block.text) && !SPECIFICATION.test(headingOver(block)))
        return undefined;
    const text = block.text.replace(' | ', ': ');
    if (MISSED.test(text))
        return 'missed';
    const named = SPECIFICATION.exec(text)?.[0];
    const rest = MET.exec(text.slice(named?.length))?.[1];
    if (rest === undefined || makesDemand(normalized(rest)))
        return undefined;
    if (/[/❌⚠]|partial|mostly|^ (?:on|by) /i.test(rest.slice(0, 20)))
        return undefined;
    // A tick with more words, or further down the section, is about a single requirement.
    const opensSection = previous === block.headings.at(-1) && !/\w/.test(rest);
    return named !== undefined || opensSection ? 'met' : undefined;
}
/** Whether the labelled vote at `index` is on the whole work. */
function isOnWhole(outline, index, label, value) {
    const { lines, captions, uses, complies, topic } = outline;
    const block = lines[index];
    if (!block || block.cells.length > 2)
        return false;
    const [name] = splitLabel(block);
    const subject = label.qualifier.replace(/^(?:final|overall) | review$/g, '');
    if ((label.qualified && subject !== topic) || isDocumentStatus(name, value))
        return false;
    const said = normalized(value);
    const section = sectionOf(block);
    // If the work meets its specification, a verdict on quality completes a verdict on the whole.
    if (label.quality || (complies && isOnQuality(block, label))) {
        const isVerdict = section === 'verdict' || label.explicit || /^\W*approved/.test(said);
        const isPlaced = section !== 'part' || isOnQuality(block, label);
        return complies && isVerdict && isPlaced && block.depth < 2;
    }
    const isCheck = CHECK_PASSED.test(said);
    const isFinal = /\bfinal\b/i.test(name);
    // "Recommendation: approve" is a vote even after a caption such as "Strengths".
    const isFirm = label.explicit || (label.decisive && /^\W*(?:approve|lgtm)/.test(said));
    const caption = isFinal ? undefined : captions.get(block);
    const isCaptioned = isCheck
        ? caption === 'part' || (caption === 'checks' && !label.explicit)
        : caption === 'part' && section === 'top' && !isFirm;
    const isPlaced = section !== 'part' && (block.kind === 'heading' || block.depth < 2);
    if (isPlaced && !(isCaptioned && answerIn(value, true) === 'APPROVE'))
        return true;
    // The line stands in a part, so it needs some other sign that it is about the whole.
    if (ONE_ITEM.test(headingOver(block).slice(0, MAX_LABEL)))
        return false;
    if (isCheck)
        return label.explicit && (isFinal || isClosingVerdict(outline, block, name));
    if (label.final || (approvesRelease(value) && uses.get(name) === 1))
        return true;
    if (block.depth > 0 || !isInLastSection(block, outline))
        return false;
    if (label.explicit || approvesRelease(value) || /^\W*review /i.test(name))
        return true;
    if (block === lines.at(-1) && /readiness/i.test(name))
        return true;
    // A status beside the reviewer's name or the date closes the review, and not its last section.
    const nearby = lines.slice(Math.max(0, index - 2), index + 3);
    return nearby.some((line) => line.depth === 0 && isSignature(line));
}
/** Whether a line concludes the review's own section on quality. */
function isOnQuality(block, label) {
    const heading = block.headings.at(-1);
    if (!heading || sectionOf(heading) === 'part' || !labelOf(splitLabel(heading)[0])?.quality)
        return false;
    return label.quality || label.explicit || label.final;
}
/** A review may give its only verdict on its last line, in capitals or after its conclusion. */
const isClosingVerdict = ({ lines, uses }, block, name) => block === lines.at(-1) &&
    uses.get(name) === 1 &&
    !CHECKS.test(headingOver(block)) &&
    (/\w VERDICT/.test(name) || lines.some((line) => sectionOf(line) === 'verdict'));

;// CONCATENATED MODULE: ./src/records/prose/findings.ts
// Finds the open findings in a review's body, with their severities and places.




/** Patterns look no further into a line than this, which also limits a finding's message. */
const findings_MAX_LINE = 600;
const pattern = (source) => new RegExp(source, 'i');
const findings_NOUN = '(?:[ -](?:severity|priority|risk))?(?:[ _](?:count|issues?|findings?|concerns?|problems?|bugs?|gaps?|risks?|items?|fixes|comments?|suggestions?))?(?: found| to (?:address|fix))?';
const LEAD = '^[^a-z]{0,12}(?:(?:new|open|remaining|unresolved) )?';
const SECTION = pattern(`${LEAD}(${records_findings/* SEVERITY */.C$})(?: ?/ ?\\w+)?${findings_NOUN}(?: ?\\([^)]*\\)| [-–—] (?:must|should)[\\w ]*)?[^a-z0-9]{0,6}$`);
const SUFFIXED_SECTION = pattern(`${LEAD}(?:issues|findings|concerns)[^\\w&/]+(${records_findings/* SEVERITY */.C$})\\W*$`);
const TALLY = pattern(`${LEAD}(${records_findings/* SEVERITY */.C$})${findings_NOUN}(?: \\([^)]*\\))? ?[:|] ?(\\d{1,6})(?: (?:issues?|findings?|found))?\\.?(?:$| ?[|(,;])`);
const SUMMARY = /^\W*(?:(?:open|total) )?(?:findings|issues|verdict|vote|status)(?: found)?:/i;
const AMOUNTS = new RegExp(`\\b(\\d{1,6}) (${records_findings/* SEVERITY */.C$})\\b`, 'gi');
const PREFIX = pattern(`^(?:[^a-z]{0,12}|\\W{0,4}(?:(?:issue|finding) ?|[a-z]{1,3}-?)#?\\d+\\W{1,5})(?:severity: ?)?(${records_findings/* SEVERITY */.C$})${findings_NOUN}(?:[ -]?#?\\d{1,3})?(?: \\([^)]*\\))?(?: ?[:\\])]|\\. | [-–—] |—)[\\s:–—-]*(.*)`);
const TAG = pattern(`(?<!\\w)[[(](?:severity: ?)?(${records_findings/* SEVERITY */.C$})(?: severity| priority)?[\\])]|[-–—] (${records_findings/* SEVERITY */.C$})$`);
const findings_FIELD = pattern(`(?:^\\W*|[.|(] ?)(?:severity|priority): ?\\W{0,4}(${records_findings/* SEVERITY */.C$})\\b`);
const NOTHING = /^\W*(?:(?:count: )?(?:none|nothing|no(?= ?(?:$|[.,]|[-–—] ))|n\/a|nil|0)(?:\s*(?:$|[^\w\s])| +\w+:| (?:\w+ed|found|open|remain\w*|new|at|in|for|this|that|blocking|outstanding)\b)|no (?:[\w/-]+,? ){0,5}(?:issues?|findings?|concerns?|problems?|blockers?|bugs?|defects?)\b|$)/i;
/** "Critical: 0 open" closes the findings listed above it, as in a review of several rounds. */
const NONE_LEFT = pattern(`${LEAD}(${records_findings/* SEVERITY */.C$})${findings_NOUN}: (?:0|none) (?:open|remaining)\\b`);
const NONE_REMAIN = pattern(`(?:^|\\. )(?:no (${records_findings/* SEVERITY */.C$})${findings_NOUN} remains?|there are no (?:open|unresolved|remaining) (${records_findings/* SEVERITY */.C$})${findings_NOUN})\\.?$`);
const SETTLED_SECTION = /\b(?:resolved|fixed|addressed|mitigated|closed|strengths|legend|definitions)\b/i;
/** This matches what follows the severity in a heading such as "Critical: all fixed". */
const ONLY_SETTLED = /^\W*(?:all )?(?:fixed|resolved|addressed|mitigated)(?: in[ -]\w+)?/i;
const SETTLED = /\b(?:FIXED|RESOLVED|ADDRESSED)\b|(?:[[(|✅] ?|^\W*(?:status: \W*)?|[-–—→] )(?:[Ff]ixed|[Rr]esolved|[Aa]ddressed)(?: ?(?:$|[\]).|:])| in )|^\W*Status: \W*(?:[Ff]ixed|[Rr]esolved)|(?:^[\d. ]*|\. )(?:Fixed|Resolved) (?:by|with|in)\b|^[\d. ]*\w+: Fixed (?=[A-Z])|^✅|\) ✅$|[→—] PASS(?:ED)?$/;
const REOPENED = /\b(?:still|unresolved|(?:not|partly|partially) (?:yet )?(?:fixed|resolved|addressed))\b/i;
const STILL_OPEN = /\b(?:not|never|partly|partially|still|be (?:\w+ )?\w+ed|unresolved|open|until)\b|n't\b/i;
/** A tally under such a heading dates from before the fixes. */
const PAST = /^\W*before(?: (?:the )?(?:fix(?:es)?|review))?\W*$/i;
const SETTLED_LEAD = /^\W*all\b.{0,50}\b(?:resolved|fixed|addressed):$/i;
/** The open findings. A tally such as "Critical: 2" may count some that are not spelt out. */
function findingsIn(blocks) {
    const tallies = (0,records_findings/* countFindings */.Gt)([]);
    const tally = (severity, amount) => {
        if (severity)
            tallies[severity] = Math.max(tallies[severity], Number(amount));
    };
    const entries = [];
    /** For each severity, how many entries a line such as "Critical: 0 open" has closed. */
    const closed = (0,records_findings/* countFindings */.Gt)([]);
    /** The heading of a section that says it is empty. */
    let emptied;
    /** The severity that a line such as "**Critical:**" gives to the list that follows it. */
    let listed;
    /** If that line is a list item, the depth at which the next item ends its list. */
    let listedAt = -1;
    let current;
    const lines = openLinesOf(blocks);
    for (const [index, block] of lines.entries()) {
        const { text, kind } = block;
        const isHeading = kind === 'heading';
        const [, counted = '', amount] = TALLY.exec(latestIn(block)) ?? [];
        if (SUMMARY.test(text) && !SETTLED_SECTION.test(text)) {
            for (const [, number, word = ''] of text.matchAll(AMOUNTS))
                tally((0,records_findings/* severityOf */.xJ)(word), number);
        }
        const cleared = (0,records_findings/* severityOf */.xJ)(NONE_LEFT.exec(text)?.[1] ?? '');
        if (cleared)
            closed[cleared] = entries.length;
        if (closesSection(block)) {
            while (entries.at(-1)?.opening.headings.at(-1) === block.headings.at(-1))
                entries.pop();
            current = undefined;
            continue;
        }
        const tallied = (0,records_findings/* severityOf */.xJ)(counted);
        const announced = kind === 'row' ? undefined : sectionSeverity(text);
        if (isHeading || (kind === 'paragraph' && block.depth === 0 && /:$/.test(text)))
            listed = undefined;
        if (block.item && block.depth <= listedAt)
            listed = undefined;
        if (tallied ?? announced) {
            if (!PAST.test(headingOver(block)))
                tally(tallied, amount);
            listed = isHeading ? undefined : announced;
            const hasOwnList = (lines[index + 1]?.depth ?? 0) > block.depth;
            listedAt = block.item && (hasOwnList || !text.endsWith(':')) ? block.depth : -1;
            current = undefined;
            continue;
        }
        const field = (0,records_findings/* severityOf */.xJ)(findings_FIELD.exec(text)?.[1] ?? '');
        const own = kind === 'row' ? inRow(block) : inLine(text, block.source);
        if (current && belongsTo(current, block) && (!own || repeatsSeverity(current, block, own))) {
            current.details.push(text);
            current.severity = field ?? current.severity;
            continue;
        }
        const heading = block.headings.at(-1);
        if (!listed && !current && !block.item && saysEmpty(text))
            emptied = heading;
        const inherited = listed ?? sectionSeverity(heading === emptied ? '' : headingOver(block));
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
    const counts = (0,records_findings/* countFindings */.Gt)(findings);
    for (const severity of result/* SEVERITIES */.oC)
        counts[severity] = Math.max(counts[severity], tallies[severity]);
    return { counts, findings };
}
/** Under "Blockers", a line such as "No blockers remain" closes those that were listed before. */
function closesSection(block) {
    const [, first, second] = NONE_REMAIN.exec(block.text) ?? [];
    const severity = (0,records_findings/* severityOf */.xJ)(first ?? second ?? '');
    return !!severity && block.depth === 0 && severity === sectionSeverity(headingOver(block));
}
/** If a row compares before and after, this keeps only the figure for after. */
function latestIn({ text, cells, columns }) {
    const after = columns.findIndex((title) => /^(?:after|now|current|remaining|open)$/i.test(title));
    return after > 1 ? `${cells[0] ?? ''} | ${cells[after] ?? ''}`.slice(0, findings_MAX_LINE) : text;
}
/** The lines outside quotations, code, and the sections and lists of what is already fixed. */
function openLinesOf(blocks) {
    const settled = new Set(blocks.filter(isSettledHeading));
    const isSettled = ({ headings, text }) => headings.some((heading) => settled.has(heading)) && !REOPENED.test(text);
    return blocks
        .filter((block) => !block.quoted && block.kind !== 'fence')
        .filter((block) => !settled.has(block) && !isSettled(block))
        .flatMap(unwrappedLinesOf)
        .filter(outsideSettledLists())
        .map((block) => ({ ...block, text: block.text.slice(0, findings_MAX_LINE) }));
}
function isSettledHeading({ level, text }) {
    if (level < 2 || text.length >= 60 || !SETTLED_SECTION.test(text))
        return false;
    // A heading such as "High: the fixed delay is too short" is a finding.
    const message = inLine(text)?.message.replace(ONLY_SETTLED, '') ?? '';
    return !STILL_OPEN.test(text) && !/\w/.test(message);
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
/** Under a finding's own heading, a line may name a severity without starting a new finding. */
function repeatsSeverity({ opening, severity }, block, own) {
    if (!severity || opening.kind !== 'heading' || block.kind === 'heading')
        return false;
    return own.severity === severity || (!block.item && !PREFIX.test(block.text));
}
function sectionSeverity(text) {
    // "0 Critical Issues" counts them, whereas "1. Critical Issues" opens their list.
    if (text.length > 100 || /^\W*0 /.test(text))
        return undefined;
    return (0,records_findings/* severityOf */.xJ)((SECTION.exec(text) ?? SUFFIXED_SECTION.exec(text))?.[1] ?? '');
}
function inLine(text, source = text) {
    const prefix = PREFIX.exec(text);
    const mark = TAG.exec(text);
    const tag = mark && !isInCode(mark[0], source) ? mark : null;
    const severity = (0,records_findings/* severityOf */.xJ)(prefix?.[1] ?? tag?.[1] ?? tag?.[2] ?? '');
    const message = prefix ? (prefix[2] ?? '') : text.replace(TAG, '').trim();
    return severity && { severity, message };
}
/** A mark such as "[high]" within a longer stretch of code is part of that code. */
const isInCode = (mark, source) => source
    .slice(0, 2 * findings_MAX_LINE)
    .split('`')
    .some((span, index) => index % 2 === 1 && span !== mark && span.includes(mark));
function inRow({ cells, columns }) {
    const column = columns.findIndex((title) => /^(?:severity|sev|priority|level)$/i.test(title));
    // A priority in a table of features ranks work to come, not faults.
    if (/^feature$/i.test(columns[0] ?? '') && /^priority$/i.test(columns[column] ?? ''))
        return undefined;
    const severity = (0,records_findings/* severityOf */.xJ)(cells[column] ?? '');
    const others = cells.filter((cell, index) => index !== column && /\p{L}{2}/u.test(cell));
    return severity && { severity, message: others.join(' | ').slice(0, findings_MAX_LINE) };
}
function openFinding({ opening, severity, message, details }) {
    const isStruck = opening.text.replace(/^[\d. ]+/, '').startsWith(STRUCK);
    if (!severity || isStruck || /^\W{0,8}$/.test(message))
        return [];
    // "Required changes (blocking)" may head a list with nothing in it.
    if (opening.kind === 'heading' && details.length === 1 && saysEmpty(details[0] ?? ''))
        return [];
    if (/^\[x\]/i.test(opening.text) && !REOPENED.test(opening.text))
        return [];
    const statuses = details.filter((text) => /^\W*(?:status|FIXED|RESOLVED)\b/i.test(text));
    if ([opening.text, ...statuses].some((text) => SETTLED.test(text) && !STILL_OPEN.test(text)))
        return [];
    return [{ severity, message, ...placeIn([opening.text, ...details.slice(0, 12)].join(' ')) }];
}
/** Takes the first path with a line, or else the first with a folder, as "Node.js" is no file. */
function placeIn(text) {
    const places = text
        .replace(/,? \(?lines?:? (\d)/gi, ':$1')
        .split(/[\s()[\]|"'<>;]+/)
        .filter((word) => word.length < 400)
        .map((word) => word.replace(/[.,:]{1,3}$/, ''))
        .filter((word) => /\.[a-z]\w{0,9}(?:$|[:#]L?\d)/i.test(word))
        .map((word) => (0,records_findings/* placeAt */.BW)(word));
    return places.find(({ line }) => line) ?? places.find(({ file }) => file?.includes('/')) ?? {};
}

;// CONCATENATED MODULE: ./src/records/prose/conditions.ts
// Finds what cancels an approval from elsewhere in the review: work that must be done before the
// merge, and words that narrow the approval or take it back.




const CALLOUT = /^\W{0,4}(?:note|important|warning|caution)\b/i;
const CONDITIONS_LABEL = /^\W*(?:conditions?(?: (?:for|of) approval)?|approval conditions?|required (?:changes|fixes)|must fix(?: \(?before [\w ]{1,30}\)?)?)$/;
const NO_CONDITIONS = /^\W*(?:none\b|n\/a|no (?:\w+ )?(?:conditions|blockers|changes|fixes|issues|findings|items)|0\b|nothing\b|all (?:conditions )?(?:are )?met\b)/i;
const WITH_CAVEATS = /\b(?:ready|approved?|merge|ship)\b.{0,60} with the(?:se| following) (?:caveats|conditions)/;
/** This approves the plan, and then says something else about the code. */
const PLAN_ALONE = /\b(?:design|plan|proposal) is approved\. the (?:code|implementation|patch) (?!can|may|should|will)/;
const MERGE_QUESTION = /\b(?:merge|deploy|ship|approve|ready)\b.*\?$/;
const QUALIFIED_YES = /^\W*yes\W{1,3}(?:but )?(?:only )?(?:after|once|if|when|provided)\b/;
const BEFORE = '(?:before|prior to|ahead of) (?:you |we |anyone |(?:it|this) (?:is |can be |can )?|the |(?:the )?(?:branch|pr|final) )?';
const BEFORE_MERGE = `${BEFORE}(?:merg(?:e|es|ed|ing)|approv(?:al|ing)|ship(?:s|ped|ping)?|land(?:s|ing| it)|goes in(?! \\w)|proceeding|coding|implementation)\\b` +
    '(?! (?:the|of|sort|step|conflicts?|to (?:the )?next)\\b)';
/** Such a heading lists required work, unless `OPTIONAL` matches it too. */
const WORK_SECTION = new RegExp(`${BEFORE_MERGE}|[([]must fix[)\\]]|^[\\W\\d]*(?:top \\d+ )?(?:must (?:fix|address)|(?:required|mandatory) (?:actions?|changes|fixes)|(?:changes|fixes) required|` +
    '(?:one|two) (?:prerequisite|precondition)s?$|pre merge (?:requirements|conditions|actions)|(?:conditions|prerequisites) (?:for|of) (?:merg|approv))|\\b(?:entry|merge|approval) conditions$');
const OPTIONAL = /\b(?:optional(?:ly)?|non blocking|nice to have|consider|suggest\w*|recommended|not required)\b|\bnone\W*$/;
const DONE = /^(?:\[x\]|✅|\u2421)|\b(?<!be |not )(?:fixed|resolved)\b|\(optional\)/i;
const ORDER = '(?:fix|address|resolve|amend|add|apply|remove|update|revert|restore|correct|rename|replace|delete|drop|rebase|squash|run|verify|confirm|ensure)';
/** "Before merging" only heads a list, whereas "Fix the lock before merging" is itself a demand. */
const WORK_HEADING = new RegExp(`^\\W*(?:(?!${ORDER} )\\w+,? \\(?)?before merg\\w+\\W*$`, 'i');
const ASKS = `(?:\\b(?:must|should|(?:i|we)(?:'d| would)? (?:want|like|expect)|(?<!not |n't )(?:needs?(?: to)?|requires?)|has to|have to|please)|(?:^|[;:,–—] )\\W{0,8}${ORDER}) `;
/** With one of these words, "… before merge" is an offer or a description, and not an order. */
const NOT_ASKING = "\\b(?:consider|could|can|may|might|worth|was|were|been|if|whether|when|no|(?:not|\\w+n't) need|runs?|provides?|(?:fix|resolv|address|appli|verifi|confirm|complet|review)ed)\\b";
const MERGE = '(?:merg(?:e|ing|eable)|ship|proceed)';
/** Each of these puts work before the merge, wherever it stands. */
const DEMANDS = [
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
/** These count only where the review sums up. Elsewhere they may describe what the code does. */
const CLOSING_DEMANDS = [
    `(?:${ASKS}|\\brecommend\\w* ).{0,300}(?:\\bthen ${MERGE}\\b|${BEFORE}(?:(?:going )?(?:public|live)|commit|push|execut|implement))`,
    `\\b${MERGE} (?:it |this )?(?:after|once)\\b`,
    '\\b(?:is|are|be) ready\\b.{0,80} once\\b|\\(blocking\\b',
];
const conditions_DEMAND = new RegExp(DEMANDS.join('|'));
const CLOSING_DEMAND = new RegExp([...DEMANDS, ...CLOSING_DEMANDS].join('|'));
/** Most sentences have none of these words, and need no closer look. */
const TIMING = /before|prior to|ahead of|approval|merg|request|then |once|after|blocking/;
const NO_WORK = '(?:nothing|none|(?:no|zero) (?:[\\w/]+,? ){0,4}(?:changes?|fix(?:es)?|issues?|findings?|blockers?|actions?|work|items?|concerns?|problems?|defects?|bugs?|gaps?|revisions?|edits?|reviews?|tests?|rework|corrections?))';
const conditions_FILLER = '(?:that|which|is|are|was|were|would|will|be|of|the|these|them|this|above|here|else|further|found|identified|remain\\w*|strictly|i|we|you|think)';
/** "Nothing must change" waives its demand. The "no" in "the lock with no timeout" does not. */
const WAIVED = new RegExp(`\\b${NO_WORK}(?: ${conditions_FILLER}){0,5} (?:must|should|needs?|needed|require[sd]?|ha(?:s|ve) to)\\b|\\bno need\\b`, 'g');
const LEFT_TO_CHOICE = /: \W{0,3}(?:none|nothing|n\/a)\W*$|^\W*optional(?:ly\b|\W{1,3}(?=\s))|\(optional\)|\bis optional\b|(?:\bnot|n't) (?:strictly )?(?:required|needed|mandatory) (?:before|prior to) /;
const conditions_CLAUSE_END = /[;,] | (?:[-–—]|but|(?:al)?though) /;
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
const LIMITS_APPROVAL = new RegExp(`\\b(?:${[...TAKEN_BACK, ...CONDITIONAL, ...NARROWED].join('|')})\\b|` +
    "^\\W*(?:(?:do not|don't) merge\\b|(?:withdrawn|retracted)\\.|(?:actually|hmm|well),? (?:wait|no|nearly|almost)\\b)|" +
    ': \\W*(?:approved?|accept(?:ed)?) with (?:amendments|conditions)');
/**
 * The paragraphs and the lines that set a condition. Paragraphs are read whole as well, because a
 * demand may run over several lines, share one with a vote, or stand in a `> [!WARNING]` callout.
 */
function conditionsIn(blocks, lines) {
    const paragraphs = blocks.filter(({ kind, quoted, text }) => kind === 'paragraph' && (!quoted || CALLOUT.test(text)));
    // A paragraph of one line is the same block as that line, so it is read only once.
    const holding = new Set([...new Set([...paragraphs, ...lines])].filter(holdsMergeBack));
    // A bare "None" is too little to excuse a list of required work. It takes "None found".
    const isNoneFound = (text = '') => saysEmpty(text) && /none \w/i.test(text);
    const empty = new Set(lines.filter((_, index) => isNoneFound(lines[index + 1]?.text)));
    const conditional = lines.filter((line, index) => isRequiredWork(line, empty) ||
        (!isUnticked(line.text) && (holding.has(line) || statesCondition(line, lines[index + 1]))));
    return { paragraphs: paragraphs.filter((one) => holding.has(one)), lines: new Set(conditional) };
}
/** Whether any sentence limits the approval, or asks for work before the merge. */
function holdsMergeBack(block) {
    if (block.kind === 'heading' && WORK_HEADING.test(block.text))
        return false;
    // A legend only says what a mark would mean.
    if (/legend|severity (?:levels|scale)/i.test(headingOver(block).slice(0, MAX_LABEL)))
        return false;
    const words = normalized(block.text);
    if (LIMITS_APPROVAL.test(words))
        return true;
    const demand = sectionOf(block) === 'verdict' ? CLOSING_DEMAND : conditions_DEMAND;
    // What one clause waives, another may still demand, so each clause is also read alone.
    return words
        .split(/[.!] /)
        .filter((sentence) => TIMING.test(sentence) && demand.test(sentence))
        .flatMap((sentence) => [sentence, ...sentence.split(conditions_CLAUSE_END)])
        .some((clause) => !LEFT_TO_CHOICE.test(clause) && demand.test(clause.replace(WAIVED, 'no ')));
}
/** Whether a line names a condition, as "Conditions: add a test" and "Sign-off: pending" do. */
function statesCondition(block, next) {
    const words = normalized(block.text);
    if (PLAN_ALONE.test(words) || WITH_CAVEATS.test(words))
        return true;
    if (complianceIn(block) === 'missed')
        return true;
    if (block.kind === 'heading' && /approv/.test(words) && setsCondition(words))
        return true;
    if (QUALIFIED_YES.test(words) &&
        MERGE_QUESTION.test(normalized(headingOver(block).slice(-MAX_LABEL))))
        return true;
    const [written, value] = splitLabel(block);
    const name = normalized(written);
    if (/^\W*(?:approval|sign off)$/.test(name))
        return /^\W*(?:pending|awaiting|withheld)/i.test(value);
    // Each step of a procedure may have a condition of its own.
    if (block.depth > 0 && /^\W*condition$/.test(name))
        return false;
    return CONDITIONS_LABEL.test(name) && !NO_CONDITIONS.test(value || (next?.text ?? ''));
}
/** Whether a line is an open entry under a heading such as "Before merging" or "Must fix". */
function isRequiredWork({ headings, text, depth, item }, empty) {
    const heading = headings.at(-1);
    if (!heading || depth > 1 || (depth === 1 && !item))
        return false;
    const title = normalized(heading.text.slice(0, 2 * MAX_LABEL));
    if (!WORK_SECTION.test(title) || OPTIONAL.test(title))
        return false;
    if (empty.has(heading) && !makesDemand(normalized(text)))
        return false;
    const entry = text.replace(/^status: /i, '');
    return ![title, entry].some((words) => DONE.test(words) || NO_CONDITIONS.test(words));
}

;// CONCATENATED MODULE: ./src/records/prose/sentences.ts
// Finds a vote in running text. An objection is accepted more readily than an approval, because a
// misread objection merges nothing.





const MAX_PROSE = 2000;
/** Each of these ends where the vote begins. */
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
const PREDICATE = new RegExp(`^(?:(?:overall|therefore),? )?(?:(?:(?:the|this) )?(?!design)${WHOLE_WORK}|this(?= is (?:ready|safe|good) to merge)) (?:[^.]{0,160}? and )?` +
    `(?:(?:is|are) (?:therefore |hereby |now |fully )?(?:(?:(?!not |never |neither |hardly )[\\w-]+,? ){1,6}and (?:is )?)?(?=approved|rejected|(?:not (?:yet )?)?${READY})|(?=(?:should not|cannot|can) be merged))|` +
    '^(?=(?:ready|safe|good|ok(?:ay)?) to (?:merge|ship)\\b|ship it\\b)|^recommend (?=approv|merg)', 'i');
/** A later sentence leaves a vote standing if it says that nothing is open, or that it can wait. */
const REASSURES = /^(?:no|all|none|nothing|every)\b|\b(?:minor|optional|non blocking|cosmetic|follow ups?|nits?|suggestions?|(?:great|good|nice|excellent) (?:work|job))\b/;
const TURNS = /^\W*(?:but|however|not|no[.,]|yet|still|that said)\b/;
/** After these words, "PASS" may be the result of the checks rather than of the review. */
const CHECKS_RAN = /\b(?:tests?|lint|build|checks?|ci)\b/;
/** After these words, a vote may be someone else's, an earlier one, or about one point. */
const sentences_ASIDE = /“[^“”]*$|^[^"]*"(?:[^"]*"[^"]*")*[^"]*$|^(?![\w ]{0,12}verdict)[\w ]{1,30}:|^(?:fix|add|remove|address|resolve|please)\b|\b(?:sa(?:ys|id)|wrote|claims?|round|previous|earlier|should)\b|^no [\w ]{1,30} in the (?!pr|diff|change|code|plan|implementation)/;
/** Under a verdict's label, these object wherever in the first line they stand. */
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
/** Finds what follows "My verdict is" in any sentence, or "The plan is" in a `conclusion`. */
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
        const before = [...sentences.slice(0, index), opening].map(normalized);
        const after = sentences.slice(index + 1).map(normalized);
        const isFinal = /verdict/i.test(opening) || (index === 0 && Boolean(announcement));
        const isStressed = source.includes(`**${sentence.replace(/[.!]$/, '')}`);
        return {
            said,
            named: /verdict|recommend|\b(?:i|we)\b/i.test(opening) || /^approved? with /i.test(said),
            doubtful: said.includes(',') ||
                after.some((words) => setsCondition(words) || TURNS.test(words)) ||
                (!isFinal &&
                    after.some((words) => !(isStressed || REASSURES.test(words)) || makesDemand(words))) ||
                (/^\W*pass/i.test(said) && before.some((words) => CHECKS_RAN.test(words))) ||
                before.some((words) => makesDemand(words) || sentences_ASIDE.test(words)),
        };
    }
    return undefined;
}
/** Reads a value that works up to its vote, as in "All is mended. The code is ready to merge." */
function answerInSentences(value) {
    if (UNREADY.test(normalized(value)))
        return 'REVISE';
    const sentence = sentenceIn(value, true);
    const answer = sentence && answerIn(sentence.said, true);
    return answer === 'hedged' || (answer === 'APPROVE' && sentence?.doubtful) ? undefined : answer;
}
/** Whether a line refuses the work without casting a vote, as "I can't approve this" does. */
function isRefusal(line) {
    if (line.kind !== 'paragraph' || line.depth > 1 || sectionOf(line) === 'part')
        return false;
    const words = normalized(line.text);
    if (/\b(?:if|would|previous\w*|earlier)\b/.test(words))
        return false;
    const refuses = UNREADY.test(words) || REFUSED.test(words) || SHOUTED.test(line.text);
    return refuses && !line.headings.some(isQuoting);
}

;// CONCATENATED MODULE: ./src/records/prose/verdict-lines.ts
// Finds each line on which a review's author says something about the vote.








const EVASION = /^\W*(?:[A-Z_]{4,}\W*$|CONCERNS|[Cc]omment|[Dd]iscuss|[Aa]bstain|[Pp]ending|[Nn]ot?\b(?! \w)|[Nn]ot |TBD|COMMENT|DISCUSS|PENDING)/;
const EARLIER = /^\W{0,8}(?:previous|prior|earlier|original|initial) (?:review )?verdict$/i;
/** When they are said of one finding, these give its progress or its remedy. */
const ABOUT_A_FINDING = /^\W*(?:status: \W*(?:partial(?:ly)?\b(?! (?:approv|accept|pass))|accepted (?:risk|as|trade|limitation))|recommendation: (?:revise|reject|accept) (?!with|if|and|before|th(?:is|e) (?:pr|plan|change))\w)/;
const TERMS = /approv|merg|must|should|before|only|provid|assum|unless|once|pending|condition/i;
const ENDORSES = /\b(?:(?:is|and) (?:production )?ready\b|should be merged\b)/;
const FAILED = /^\W*(?:FAIL(?:ED)?|REJECT(?:ED)?|BLOCKED)\b/;
/** "`verdict: FAIL` is what the tool prints" describes a verdict, and does not give one. */
const SAMPLE = /^[^`:=]*`[^`:=]*[:=][^`]*`\W*\w/;
const STARTS_BOLD = /^[^\w*]{0,8}\*\*(?!pass|accept)[^:]*$/i;
const ALL_BOLD = /^[^\w*]{0,4}\*\*[^*:]{2,60}\*\*\W{0,4}$/;
const BOLD_LEAD = /^[^\w*]{0,4}\*\*([\w ]{2,40})\.?\*\*(?:\.|$| [-–—] |(?<=\.\*\*) )/;
const verdict_lines_SHOUTED = /^\W*(?:(?:APPROVED?|LGTM|REVIEW (?:PASSED|FAILED)|READY (?:TO|FOR) MERGE|REVISE|REJECT(?:ED)?|CONDITIONAL|(?:NOT|REQUEST|NEEDS|CHANGES)[ _][A-Z]+)\b|(?:i )?[Aa]pproved?\W*$|PASS [-–—] no (?:issues|findings|blockers)\W*$)/;
const verdict_lines_SUMMARY = /^[\W\d]*(?:(?:review|executive|final|overall) )?(?:summary|tl;?dr)\W*$/i;
const WAITS = /\b(?:once|after|if|when|pending|provided|subject to|until)\b/;
/** A doubt is not a vote, but no approval in the same review counts. */
const doubtAt = (line) => ({ line, answer: 'hedged', overall: false });
function verdictLinesIn(blocks) {
    const lines = ownLinesOf(blocks);
    const isOwn = ownWordsTest(blocks);
    const outline = outlineOf(lines);
    const conditions = conditionsIn(blocks, lines);
    const found = lines.flatMap((block, index) => {
        const verdict = verdictAt(outline, block, index, conditions.lines.has(block));
        if (verdict?.answer !== 'APPROVE')
            return verdict ?? [];
        return { ...verdict, overall: verdict.overall && isOwn(block, lines[index - 1]) };
    });
    const hasVoted = found.some(({ overall, answer }) => overall && answer);
    const refusal = hasVoted ? undefined : lines.find(isRefusal);
    if (refusal)
        found.push({ line: refusal.line, answer: 'REVISE', overall: true });
    return [...found, ...conditions.paragraphs.map(({ line }) => doubtAt(line))];
}
function verdictAt(outline, block, index, isCondition) {
    const { lines } = outline;
    const { line, text, kind, depth, cells, columns } = block;
    if (isUnticked(text))
        return isCondition ? doubtAt(line) : undefined;
    // A table's first row may name its columns.
    if (kind === 'row' && cells === columns && !answerIn(cells[1] ?? ''))
        return undefined;
    const [name, value] = labelAndValue(block, lines[index + 1]);
    if (isEarlierVerdict(block, name, lines[index - 1]))
        return undefined;
    // In a verdict's own fence, agents often sign the vote with their role.
    const isSigned = kind === 'fence' && /reviewer$/i.test(name) && answerIn(value);
    const label = labelOf(isSigned ? 'verdict' : name);
    // What seems to qualify a label may really be the sentence before it.
    const told = !label || label.qualified ? inSentence(outline, block, index) : undefined;
    if (told && told.answer !== 'APPROVE')
        return told;
    const labelled = !told && label && afterLabel(outline, index, label, name, value);
    if (labelled)
        return labelled === 'silent' ? undefined : labelled;
    const section = sectionOf(block);
    const objection = { line, answer: 'REVISE', overall: false };
    if (section === 'verdict' && depth === 0 && UNREADY.test(normalized(text)))
        return objection;
    if (isCondition)
        return doubtAt(line);
    // Outside the parts, a request for changes counts whatever its label is.
    const isOutside = section !== 'part' && depth < 2 && kind === 'paragraph';
    if (isOutside && (answerIn(value) === 'REVISE' || FAILED.test(value)))
        return section === 'verdict' ? objection : doubtAt(line);
    return withoutLabel(outline, block, index) ?? told;
}
function labelAndValue(block, next) {
    const reply = replyIn(block, next) ?? titleVoteIn(block);
    if (reply)
        return ['recommendation', reply];
    const isSample = sectionOf(block) === 'part' && SAMPLE.test(block.source.slice(0, 400));
    return isSample ? ['', ''] : splitLabel(block);
}
/** Whether a verdict is called an earlier one, and is not said to hold still. */
function isEarlierVerdict(block, name, previous) {
    const followsHeading = block.depth > 0 || previous === block.headings.at(-1);
    const isEarlier = EARLIER.test(name) || (followsHeading && EARLIER.test(headingOver(block)));
    return isEarlier && !/\b(?:stands|still|unchanged|holds)\b/i.test(block.text);
}
/** Returns `silent` if the line is done with, and undefined if it may still be read without label. */
function afterLabel(outline, index, label, name, value) {
    const { lines } = outline;
    const block = lines[index];
    if (!block || (label.inline && !value))
        return undefined;
    const at = value ? index : valueIndex(lines, index);
    const given = lines[at];
    const said = value || (given?.text.replace(CHECKBOX, '') ?? '');
    // If the next line has a label of its own, it is read in its own turn.
    if (!value && given && (labelOf(splitLabel(given)[0]) || replyIn(given, lines[at + 1])))
        return 'silent';
    const overall = isOnWhole(outline, index, label, said);
    if (!overall && label.rare)
        return undefined;
    const announced = overall && (label.decisive || isUnderVerdict(block));
    const answer = answerAt(said, lines, at, announced) ?? (announced ? answerInSentences(said) : undefined);
    if (!overall && isOnlyAboutItsPart(block, label, said, answer))
        return 'silent';
    if (answer)
        return { line: (given ?? block).line, answer, overall, label: normalized(name) };
    // A heading may be followed by reasons first, with the vote further down.
    const isEvasion = value === '' ? EVASION.test(said) : !isCompliment(said);
    return label.explicit && overall && isEvasion ? { line: block.line, overall } : undefined;
}
/** Finds the value of a label that stands alone: the next line, or the first ticked checkbox. */
function valueIndex(lines, index) {
    const found = lines.slice(index + 1, index + 9).findIndex(({ text }) => !isUnticked(text));
    const next = lines[index + 1 + found];
    if (found < 0 || !next || lines[index]?.kind === 'row')
        return -1;
    if (found > 0 && !CHECKBOX.test(next.text))
        return -1;
    // Plain items that each name a vote are a list of options.
    const sibling = lines[index + 2 + found];
    return next.item && !CHECKBOX.test(next.text) && sibling?.item && answerIn(sibling.text)
        ? -1
        : index + 1 + found;
}
/** Kind words under "Verdict" cast no vote, but do not speak against one given elsewhere. */
function isCompliment(value) {
    const words = normalized(value);
    return isPraise(value) || (ENDORSES.test(words) && !makesDemand(words.replace(ENDORSES, '')));
}
/** Whether a line about one part says nothing for or against the whole. */
function isOnlyAboutItsPart(block, label, said, answer) {
    if (ABOUT_A_FINDING.test(normalized(block.text)))
        return true;
    if (answer !== 'hedged')
        return label.quality && answer === 'APPROVE';
    // After "Pass." comes an account of how the code behaves, in which an "if" sets no condition.
    if (/^\W*pass(?:ed)?\. /i.test(said))
        return !TERMS.test(said);
    // A check that passed, or a listed finding that is "accepted for now", only explains itself.
    const explains = /^\W*pass(?:ed)?\W+[-–—] /i.test(said) || (block.depth > 0 && /^status:/i.test(block.text));
    return explains && !setsCondition(normalized(said));
}
/** A vote without a label must stand out: in capitals, on a line of its own, or in bold. */
function withoutLabel({ lines }, block, index) {
    const { line, text, kind, source } = block;
    const section = sectionOf(block);
    const inVerdict = section === 'verdict';
    const bare = text.replace(CHECKBOX, '');
    if (kind === 'row' || (block.depth > 0 && bare === text))
        return undefined;
    const ticked = bare !== text && inVerdict ? answerIn(bare) : undefined;
    if (ticked && ticked !== 'APPROVE')
        return { line, answer: ticked, overall: true };
    const isFirst = index === (lines[0]?.kind === 'heading' ? 1 : 0);
    const isLast = index === lines.length - 1;
    const isLead = opensSummary(block, lines[index - 1]);
    const boldCounts = isUnderVerdict(block) || (inVerdict && isLast && ALL_BOLD.test(source));
    const standsOut = isLead || verdict_lines_SHOUTED.test(bare) || (boldCounts && STARTS_BOLD.test(source));
    if (!standsOut && !(inVerdict && approvesRelease(bare)))
        return undefined;
    const answer = answerAt(bare, lines, index);
    const isAtEnd = kind !== 'heading' && (isFirst || isLast);
    const overall = isLead || inVerdict || (section === 'top' && (isAtEnd || approvesRelease(bare)));
    return answer && { line, answer, overall };
}
/** Whether the review's own summary opens with a vote in bold, as in "**Approved.** …". */
function opensSummary(block, previous) {
    if (previous?.kind !== 'heading' || !verdict_lines_SUMMARY.test(previous.text))
        return false;
    const lead = BOLD_LEAD.exec(block.source)?.[1] ?? '';
    // A summary that opens with "Pass" may be telling how the checks went.
    return sectionOf(block) === 'top' && !/^(?:pass|all good)/i.test(lead) && !!answerIn(lead);
}
/** A vote in running text is on the whole only where the review sums up. */
function inSentence(outline, block, index) {
    const { lines, captions } = outline;
    const section = sectionOf(block);
    const inVerdict = section === 'verdict';
    if (block.kind !== 'paragraph' || section === 'part' || block.depth > (inVerdict ? 1 : 0))
        return undefined;
    const inSummary = isInLastSection(block, outline) && verdict_lines_SUMMARY.test(headingOver(block));
    const concludes = inVerdict || inSummary || index === lines.length - 1;
    const sentence = sentenceIn(block.text, concludes, block.source);
    const answer = sentence && answerAt(sentence.said, lines, index, true);
    if (!answer)
        return undefined;
    // Before the review sums up, an approval in passing may yet be overturned by what follows.
    const isEarly = !concludes && !sentence.named;
    const isOnPart = captions.get(block) === 'part' || CHECKS.test(block.text);
    if (answer === 'APPROVE' && (isEarly || isOnPart || sentence.doubtful))
        return undefined;
    // Running text may go on in any way, so it holds a vote back only by asking for something.
    const said = normalized(sentence.said);
    if (answer === 'hedged' && !(inVerdict ? makesDemand(said) : WAITS.test(said)))
        return undefined;
    return { line: block.line, answer, overall: true };
}
/** An approval's sentence may run on over the next lines, and a condition may follow it. */
function answerAt(said, lines, at, announced = false) {
    const answer = answerIn(said, announced);
    const [own, ...after] = lines.slice(at, at + 4);
    if (answer !== 'APPROVE' || !own)
        return answer;
    let sentence = said;
    for (const [step, next] of after.entries()) {
        if (next.kind === 'heading' && next.line !== own.line + step + 1)
            break;
        if (isUnticked(next.text) && CHECKBOX.test(own.text))
            break;
        if (next.item && next.depth < own.depth)
            break;
        if (step === 0 && setsCondition(normalized(next.text)))
            return 'hedged';
        if (next.item || next.kind === 'row' || !/^(?!\w+:)(?:[a-z(]|But\b)/.test(next.text))
            break;
        sentence += `, ${next.text}`;
    }
    return answerIn(sentence, announced);
}

;// CONCATENATED MODULE: ./src/records/prose/review.ts









const CHOICE = '"vote: " and one of APPROVE, REVISE or REJECT';
const MAX_NAMED_LINES = 5;
const MAX_FIELDS = 10;
const ROUND_NUMBER = /\b(?:round|cycle|iteration) #?(\d{1,3})\b/;
const AGAIN = /\b(?:re ?review|(?:second|follow up) review)\b/;
/** With any other word, as in "Round 2: security", a round may be on a part or by someone else. */
const ROUND_WORD = /^(?:round|cycle|iteration|re|rereview|review|second|follow|up|addendum|final|code|plan|of|the|after|post|fix(?:es)?|revisions?|revised|updated?|updates|changes|corrections|v)$/;
/** The vote and the open findings of a review's body. */
function readReviewProse(document) {
    const { body, offset, fields } = document;
    const stated = verdictFields([...fields], (key) => document.fault('', key).place?.line ?? 1);
    const whole = jsonIn(body);
    const blocks = whole ? [] : blocksOf(document);
    const fence = blocks.find(({ kind, quoted, text }, index) => kind === 'fence' &&
        !quoted &&
        text.trimStart().startsWith('{') &&
        (blocks.length === 1 || announcesVote(blocks[index - 1])));
    const entries = whole ?? jsonIn(fence?.text ?? '');
    if (!entries) {
        const [standing, verdicts] = standingRound(blocks);
        return { ...voteOf([...stated, ...verdicts]), ...findingsIn(standing) };
    }
    const { text: json, line: start } = fence ?? { text: body, line: offset + 1 };
    const lineOf = (key) => start + json.slice(0, Math.max(0, json.indexOf(`"${key}"`))).split('\n').length - 1;
    const around = verdictLinesIn(blocks.filter((block) => block !== fence));
    const verdicts = [...stated, ...verdictFields(entries, lineOf), ...around];
    // JSON.parse keeps only the last of a repeated key, which could hide an objection.
    if ((json.match(/"(?:vote|verdict)"\s*:/gi)?.length ?? 0) > 1)
        verdicts.push({ ...doubtAt(lineOf('verdict')), overall: true });
    const { counts, findings } = findingsIn(blocks);
    for (const [key, value] of entries.filter(([key]) => /^(?:[Ff]indings|[Ii]ssues)$/.test(key))) {
        const declared = (0,records_findings/* declaredFindings */.Vg)(value);
        if (!declared && (0,records_findings/* mentionsSeverity */.BA)(json))
            verdicts.push(doubtAt(lineOf(key)));
        for (const finding of declared?.findings ?? [])
            findings.push(finding);
        for (const severity of result/* SEVERITIES */.oC)
            counts[severity] += declared?.counts[severity] ?? 0;
    }
    return { ...voteOf(verdicts), counts, findings };
}
/**
 * An objection to the whole stands, whatever was said of its parts. An approval stands only when
 * nothing anywhere speaks against it.
 */
function voteOf(verdicts) {
    if (verdicts.length === 0)
        return { unreadable: `No vote can be read in it. Add one line: ${CHOICE}.` };
    const overall = verdicts.filter((verdict) => verdict.overall);
    const votes = new Set(overall.flatMap(({ answer }) => result/* VOTES */.uR.filter((vote) => vote === answer)));
    const [vote] = votes;
    if (vote && !votes.has('APPROVE'))
        return { vote: votes.size === 1 ? vote : 'REVISE' };
    // With no vote on the whole, asking for changes to a part is asking for changes.
    const answers = new Set(verdicts.map(({ answer }) => answer));
    if (overall.length === 0 && answers.has('REVISE') && !answers.has('APPROVE'))
        return { vote: 'REVISE' };
    const against = verdicts.filter((one) => (one.answer ? one.answer !== 'APPROVE' : one.overall));
    if (vote === 'APPROVE' && against.length === 0)
        return { vote };
    const first = overall.filter(({ answer }) => answer === vote).slice(0, 1);
    const cause = vote
        ? `${namedLines([...first, ...against, ...overall])} do not agree on one outright vote`
        : `there is no outright vote on the whole at ${namedLines(verdicts)}`;
    return {
        unreadable: `No vote can be read in it: ${cause}. Settle it with one line of front matter, at the top between two lines of "---": ${CHOICE}.`,
    };
}
function namedLines(verdicts) {
    const lines = [...new Set(verdicts.map(({ line }) => line))].slice(0, MAX_NAMED_LINES);
    return lineNumbers(lines.sort((a, b) => a - b));
}
/** What keys such as `status` say about the vote, in front matter or in JSON. */
function verdictFields(fields, lineOf) {
    const verdicts = [];
    for (const [key, value] of fields) {
        const isFilled = Array.isArray(value) ? value.length > 0 : Boolean(value) && value !== 'none';
        if (key === 'conditions' && isFilled)
            verdicts.push(doubtAt(lineOf(key)));
        const label = labelOf(key);
        if (!label || label.qualified || value === '')
            continue;
        const text = typeof value === 'string' ? value : '';
        const answer = answerIn(text, label.decisive);
        if (!answer && !label.explicit)
            continue;
        // Each search for a line reads the whole text, so their number needs a limit.
        if (verdicts.length === MAX_FIELDS)
            return [...verdicts, { ...doubtAt(1), overall: true }];
        verdicts.push({ line: lineOf(key), answer, overall: !isDocumentStatus(key, text) });
    }
    return verdicts;
}
function jsonIn(text) {
    try {
        const value = JSON.parse(text);
        return (0,front_matter/* isTable */.bI)(value) ? Object.entries(value) : undefined;
    }
    catch {
        return undefined;
    }
}
/**
 * A reviewer who looks again often adds a round to the same file. It replaces the earlier rounds
 * only if it votes anew under a label that they used.
 */
function standingRound(blocks) {
    // "Round 1 findings" within round 2 does not open a round, and nor does a round within a part.
    const rounds = blocks.filter((block) => opensRound(block) &&
        block.headings.every((above) => above === blocks[0] && above.level === 1));
    const [first, last] = [rounds[0], rounds.at(-1)];
    if (first && last && isLaterRound(last, rounds, blocks)) {
        // What stands above a heading "Round 1" holds for every round.
        const shared = numberOf(first) === 1 ? blocks.indexOf(first) : 0;
        const start = blocks.indexOf(last);
        const used = new Set(verdictLinesIn(blocks.slice(shared, start)).map(({ label }) => label));
        const latest = [...blocks.slice(0, shared), ...asOwnDocument(last, blocks.slice(start + 1))];
        const verdicts = verdictLinesIn(latest);
        if (verdicts.some(({ overall, label }) => overall && label !== undefined && used.has(label)))
            return [latest, verdicts];
    }
    return [blocks, verdictLinesIn(blocks)];
}
const wordsOf = (text) => normalized(text).match(/\p{L}+/gu) ?? [];
const titleOf = ({ text }) => normalized(text.slice(0, 2 * MAX_LABEL));
const numberOf = (heading) => Number(ROUND_NUMBER.exec(titleOf(heading))?.[1] ?? 0);
const opensRound = (block) => block.kind === 'heading' && !block.quoted && (numberOf(block) > 0 || AGAIN.test(titleOf(block)));
const subjectOf = (heading) => wordsOf(titleOf(heading))
    .filter((word) => !ROUND_WORD.test(word))
    .join(' ');
/** Whether the file ends with the round under `last`, by the same reviewer and on the same work. */
function isLaterRound(last, rounds, blocks) {
    const [title] = blocks;
    const number = numberOf(last) || Infinity;
    if (last === title || number === 1 || last.text.length > 2 * MAX_LABEL)
        return false;
    if (rounds.some((round) => round !== last && numberOf(round) >= number))
        return false;
    const section = blocks.slice(blocks.indexOf(last) + 1);
    if (!section.every(({ headings }) => headings.includes(last)))
        return false;
    if (!ownWordsTest(blocks)(last) || reviewersOf(blocks).size > 1)
        return false;
    // Its heading may repeat the subject of the title, or of every round from the first.
    const subject = subjectOf(last);
    if (subject === '' || (title?.level === 1 && subject === subjectOf(title)))
        return true;
    const hasFirst = rounds.some((round) => numberOf(round) === 1);
    return hasFirst && rounds.every((round) => subjectOf(round) === subject);
}
const reviewersOf = (blocks) => new Set(blocks
    .flatMap(linesOf)
    .map(splitLabel)
    .filter(([name]) => /^\W*(?:reviewer|reviewed by|agent|model)$/i.test(name))
    .map(([, value]) => wordsOf(value)[0] ?? ''));
/** Copies a section so that its heading becomes the title. */
function asOwnDocument(heading, section) {
    const title = { ...heading, level: 1, headings: [] };
    const copies = new Map([[heading, title]]);
    for (const block of section) {
        const headings = block.headings.flatMap((above) => copies.get(above) ?? []);
        copies.set(block, { ...block, headings });
    }
    return [...copies.values()];
}

;// CONCATENATED MODULE: ./src/records/prose/index.ts
// The prose reader fills in what a record's front matter leaves out. It is frozen: it may only
// become stricter about what it takes for an approval or a scope.
// Import this file lazily, because it loads the markdown parser, which most records never need.






/***/ })

};
