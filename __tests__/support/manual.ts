// The README and the pages under docs/, as markdown-it reads them.
import { readdirSync } from 'node:fs';
import MarkdownIt from 'markdown-it';
import { PROJECT, Repository } from './repository.js';

const project = new Repository(PROJECT);

export function readPage(file) {
  const text = project.read(file);
  const tokens = new MarkdownIt({ html: true }).parse(text, {});
  const inline = tokens.flatMap(({ children }) => children ?? []);
  const headings = tokens.filter((_, at) => tokens[at - 1]?.type === 'heading_open');
  return {
    file,
    lines: text.split('\n').length - 1,
    /** The fenced blocks, each with its language as `info`, and its `content`. */
    blocks: tokens.filter(({ type }) => type === 'fence'),
    /** Blocks that are only indented, and so have no language. */
    indented: tokens.filter(({ type }) => type === 'code_block'),
    spans: inline.filter(({ type }) => type === 'code_inline').map(({ content }) => content),
    links: inline.flatMap((token) => token.attrGet('href') ?? token.attrGet('src') ?? []),
    anchors: headings.map(({ children }) =>
      children
        .map(({ content }) => content.toLowerCase())
        .join('')
        .replace(/[^\p{L}\p{N}_ -]/gu, '')
        .replaceAll(' ', '-'),
    ),
  };
}

export const PAGES = readdirSync(project.path('docs'), { recursive: true })
  // This repository's own gate keeps its records in docs/corrum, which is no part of the manual.
  .filter((name) => name.endsWith('.md') && !name.startsWith('corrum/'))
  .map((name) => `docs/${name}`)
  .concat('README.md')
  .map(readPage);
