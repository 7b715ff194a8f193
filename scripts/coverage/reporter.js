// A jest reporter that joins what ran in jest's workers with what ran in the bundles' processes.
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { transformFileSync } from '@swc/core';
import { CoverageReport } from 'monocart-coverage-reports';
import { Lines, probesOf, reached } from './lines.js';

const LEAST_PERCENT = 80;
const root = join(import.meta.dirname, '../..');
const work = process.env.CORRUM_COVERAGE;

const read = (...path) => readFileSync(join(...path), 'utf8');
const filesIn = (folder, ending) =>
  readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(ending));

/** Every script that ncc compiled, loaded or not, by a name such as `cli/index.js`. */
function bundledScripts() {
  const fileOf = (source) => /^[./]*(src\/.*\.ts)$/.exec(source)?.[1];
  const scripts = filesIn(join(root, 'dist'), 'index.js').map((name) => {
    const code = read(root, 'dist', name);
    const probes = probesOf(code, read(work, 'maps', `${name}.map`), fileOf);
    return [name, { length: code.length, probes }];
  });
  return new Map(scripts);
}

export default class CoverageReporter {
  #scripts = bundledScripts();
  #lines = new Lines();
  #shortfall;

  onRunStart() {
    for (const { probes } of this.#scripts.values()) this.#lines.count(probes);
    const sources = filesIn(join(root, 'src'), '.ts').map((name) => `src/${name}`);
    for (const file of sources.filter((source) => !this.#lines.has(source))) {
      const options = { jsc: { target: 'es2023' }, sourceMaps: true };
      const { code, map } = transformFileSync(join(root, file), options);
      this.#lines.count(probesOf(code, map, () => file));
    }
  }

  onTestResult(_, { v8Coverage = [] }) {
    for (const { result, codeTransformResult } of v8Coverage) {
      const file = result.url.slice(root.length + 1);
      if (!this.#lines.has(file)) continue;
      const { code, sourceMapPath } = codeTransformResult;
      const probes = probesOf(code, read(sourceMapPath), () => file);
      this.#lines.markAsRun(reached(probes, result));
    }
    this.#takeProcesses();
  }

  async onRunComplete() {
    this.#takeProcesses();
    const report = new CoverageReport({
      baseDir: root,
      outputDir: join(root, 'coverage/lines'),
      reports: [['console-details', { metrics: ['lines'] }], 'lcovonly'],
    });
    await report.add(this.#lines.toIstanbul());
    const { covered, total, pct } = (await report.generate()).summary.lines;
    console.log(`${covered} of ${total} lines ran: ${pct}%. At least ${LEAST_PERCENT}% must.`);
    if (!(pct >= LEAST_PERCENT)) this.#shortfall = new Error('Too few lines ran.');
  }

  getLastError() {
    return this.#shortfall;
  }

  /** A process leaves about a megabyte, and there are thousands, so none is kept for long. */
  #takeProcesses() {
    const folder = join(work, 'processes');
    for (const name of readdirSync(folder)) {
      let counted;
      try {
        counted = JSON.parse(read(folder, name)).result;
      } catch {
        // Its process is still writing, or was killed as it wrote.
        continue;
      }
      for (const result of counted) this.#takeScript(result);
      rmSync(join(folder, name));
    }
  }

  /** Tests also run copies of dist/. The length tells one from another package's script. */
  #takeScript(result) {
    const script = this.#scripts.get(/\/dist\/(\w+\/[^/]+)$/.exec(result.url)?.[1]);
    if (script && script.length === result.functions[0]?.ranges[0].endOffset) {
      this.#lines.markAsRun(reached(script.probes, result));
    }
  }
}
