// With PICTURES set to a folder, as scripts/picture.sh does, this also draws each comment there.
import MarkdownIt from 'markdown-it';
import { served, visit } from '../support/browser.js';
import { SCENES } from '../support/comments.js';

const WIDTH = 820;
const STYLE = `
  body { margin: 0; padding: 6px; font: 14px/1.45 sans-serif; color: #20252b; background: #fff }
  article { border: 1px solid #ccd3da; border-radius: 6px; padding: 0 16px 14px }
  h2, h3, h4 { margin: 14px 0 8px }
  a { color: #0b5cad }
  blockquote { margin: 0; padding: 0 12px; border-left: 3px solid #ccd3da; color: #555e68 }
  details { margin-top: 12px }
  table { border-collapse: collapse }
  th, td { border: 1px solid #ccd3da; padding: 5px 10px; text-align: left }
  code { font: 12px monospace; background: #f1f3f5; border-radius: 4px; padding: 1px 4px }
  pre { background: #f1f3f5; border-radius: 6px; padding: 10px; white-space: pre-wrap }
`;

test.each([
  ['blocked', /blocked\s+Next step, for the author[^]*corrum [^]*reset\.js:\d/],
  ['disputed', /blocked\s+Next step, for the author[^]*Plan: [^]*REJECT[^]*open findings/],
  ['escalated', /blocked\s+Next step, for a maintainer[^]*REJECT/],
  ['stray', /blocked\s+Next step[^]*outside the scope[^]*Since the last approval/],
  ['passing', /^✅ Corrum: passed\s+Expire reset links: .*approved by codex.*\s+Details.*$/],
])('the %s comment reads in order, folds its details, and loads nothing', async (scene, text) => {
  const { comment } = await SCENES[scene]();
  const html = new MarkdownIt({ html: true, linkify: true }).render(comment);
  const url = served(
    `<!doctype html><meta charset="utf-8"><style>${STYLE}</style><article>${html}</article>`,
  );
  const { page, requests } = await visit(url, { viewport: { width: WIDTH, height: 900 } });

  expect((await page.locator('article').innerText()).trim()).toMatch(text);
  expect(requests).toEqual([url]);
  if (process.env.PICTURES)
    await page.locator('body').screenshot({ path: `${process.env.PICTURES}/${scene}.png` });

  const requirements = page.getByRole('columnheader', { name: 'Requirement' });
  expect(await requirements.isVisible()).toBe(false);
  await page.getByText(/^Details/).click();
  expect(await requirements.isVisible()).toBe(true);
});
