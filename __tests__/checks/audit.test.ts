import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { Checks } from '../support/checks.js';
import { scratchFolder } from '../support/repository.js';

const AUDIT = '[checks.audit]\nkind = "audit"\n';
const manifest = { name: 'shop', version: '1.0.0', devDependencies: { pad: '^1.0.0' } };
const PROJECT = {
  'package.json': JSON.stringify(manifest),
  'package-lock.json': JSON.stringify({
    lockfileVersion: 3,
    packages: { '': manifest, 'node_modules/pad': { version: '1.0.0', dev: true } },
  }),
};

let server;
afterEach(() => server?.close().closeAllConnections());

/** The real npm's settings for a registry on loopback where pad 1.0.0 is vulnerable; null, for a broken one. */
async function registry(severity) {
  server = createServer(async (request, response) => {
    const body = await buffer(request);
    const send = (status, data) =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(data));
    if (!severity) return send(500, {});
    if (request.url === '/pad') {
      const release = (version) => [
        version,
        { name: 'pad', version, dist: { tarball: `${url}/pad.tgz` } },
      ];
      const versions = Object.fromEntries(['1.0.0', '1.0.1'].map(release));
      return send(200, { name: 'pad', 'dist-tags': { latest: '1.0.1' }, versions });
    }
    if (!request.url.endsWith('/advisories/bulk')) return send(404, {});
    const advisory = {
      id: 1,
      title: 'Pads too far',
      url: 'https://example.invalid/1',
      severity,
      vulnerable_versions: '<1.0.1',
    };
    return send(
      200,
      JSON.parse(gunzipSync(body)).pad?.includes('1.0.0') ? { pad: [advisory] } : {},
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  return {
    npm_config_registry: url,
    npm_config_cache: scratchFolder(),
    npm_config_noproxy: '127.0.0.1',
    npm_config_fetch_retries: '0',
    npm_config_update_notifier: 'false',
    npm_config_package_lock_only: 'true',
  };
}

test("a vulnerable package blocks and is named with its fix, whatever the change's .npmrc says", async () => {
  const checks = new Checks(AUDIT, PROJECT);
  checks.repo.write({ '.npmrc': 'offline=true\nomit=dev\naudit=false\naudit-level=none\n' });
  expect((await checks.served(await registry('high'))).audit).toMatchObject({
    status: 'failed',
    findings: [
      {
        severity: 'high',
        message: expect.stringMatching(/^pad .*Pads too far.*Fix: npm audit fix$/),
      },
    ],
  });
});

test.each([
  ['high', 'passed'],
  ['medium', 'failed'],
])('at severity %s, a moderate advisory has %s', async (severity, status) => {
  const checks = new Checks(`${AUDIT}severity = "${severity}"`, PROJECT);
  expect((await checks.served(await registry('moderate'))).audit).toMatchObject({
    status,
    findings: [{ severity: 'medium' }],
  });
});

test('--fix updates the lock file, and then it passes', async () => {
  const checks = new Checks(AUDIT, PROJECT);
  const { audit } = await checks.served(await registry('critical'), ['--fix']);
  expect(audit).toMatchObject({ status: 'passed', auto_fixed: true });
  expect(checks.repo.read('package-lock.json')).toContain('1.0.1');
});

test.each([
  ['a broken registry', null, PROJECT, /The audit failed: .*500/],
  ['a missing lock file', 'low', { 'package.json': PROJECT['package.json'] }, /lockfile/],
])('%s is a failure', async (_, severity, files, cause) => {
  const { audit } = await new Checks(AUDIT, files).served(await registry(severity));
  expect(audit).toMatchObject({ status: 'failed', message: expect.stringMatching(cause) });
});

const printing = (output, code) =>
  new Checks(`${AUDIT}command = "cat report; exit ${code}"`, { report: output }).run().of.audit;

test.each([
  ['found 0 vulnerabilities', 0],
  ['{}', 0],
  ['{"auditReportVersion":2,"vulnerabilities":{"a":{"severity":"dire"}}}', 0],
  ['{"auditReportVersion":2,"vulnerabilities":{}}', 1],
])('a command that prints %s and exits %i fails', (output, code) => {
  expect(printing(output, code).status).toBe('failed');
});

test("npm 6's form of the report is read too", () => {
  const advisory = {
    module_name: 'pad',
    severity: 'high',
    title: 'Bad',
    vulnerable_versions: '<2',
    patched_versions: '>=2',
  };
  expect(printing(JSON.stringify({ advisories: { 1: advisory } }), 1).findings).toEqual([
    { severity: 'high', message: 'pad <2: Bad. Fix: move to pad >=2.' },
  ]);
});
