// Real Chromium, and a server on loopback that hands it the dashboard.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { chromium } from 'playwright-core';
import { ENVIRONMENT } from './repository.js';

const executablePath = process.env.CHROMIUM;
if (!executablePath) throw new Error('Run these tests with `npm run test:browser`.');

const pages = new Map();
const server = createServer(({ url }, response) => {
  response.writeHead(pages.has(url) ? 200 : 404, { 'content-type': 'text/html' });
  response.end(pages.get(url));
});

let browser;
beforeAll(async () => {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const args = ['--disable-gpu', '--disable-quic', '--disable-sync'];
  browser = await chromium.launch({ executablePath, args, env: ENVIRONMENT });
});
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
afterAll(async () => {
  await browser?.close();
  server.close();
});

export const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };

export function dashboardOf(repo, ...flags) {
  const { status, stdout, stderr } = repo.corrum(['stats', '--format', 'html', ...flags]);
  if (status !== 0) throw new Error(`corrum stats failed: ${stderr}`);
  return stdout;
}

export function served(html) {
  const path = `/${pages.size}`;
  pages.set(path, html);
  return `http://127.0.0.1:${server.address().port}${path}`;
}

/** The page, with every request that it makes and all that the browser complains of. */
export async function visit(url, options = {}) {
  const page = await browser.newPage({ viewport: { width: 1200, height: 900 }, ...options });
  const [requests, complaints] = [[], []];
  page.on('request', (request) => requests.push(request.url()));
  page.on('console', (message) => complaints.push(message.text()));
  page.on('pageerror', (error) => complaints.push(error.message));
  await page.goto(url, { timeout: 90_000 });
  return { page, requests, complaints };
}
