import { once } from 'node:events';
import { createServer } from 'node:http';
import { strToU8, zipSync } from 'fflate';

const running = [];
afterEach(() => running.splice(0).forEach((server) => server.close().closeAllConnections()));

export const zipped = (text, name = 'run.json') => Buffer.from(zipSync({ [name]: strToU8(text) }));

export function artifactHandlers(github, pageOf) {
  return {
    'GET /actions/artifacts': (asked) => ({
      total_count: github.artifacts.length,
      artifacts: pageOf(github.artifacts, asked).map(({ fields }) => fields),
    }),
    'GET /actions/artifacts/{artifact_id}/{archive_format}': ({ artifact_id, archive_format }) => {
      const found = github.artifacts.find(({ fields }) => fields.id === Number(artifact_id));
      if (!found || archive_format !== 'zip') return undefined;
      return found.gone ? { refused: [410, 'Artifact has expired'] } : { location: found.location };
    },
  };
}

/** The other host, which GitHub sends a download to. It stops when the test ends. */
export class Artifacts {
  /** The headers of each download so far. */
  downloads = [];
  #server = createServer(({ url, headers }, response) => {
    this.downloads.push(headers);
    const { archive } = this.github.artifacts.find(({ location }) => location.endsWith(url));
    response.writeHead(archive ? 200 : 503).end(archive);
  });

  constructor(readonly github) {}

  static async of(github) {
    const artifacts = new Artifacts(github);
    await once(artifacts.#server.listen(0, '127.0.0.1'), 'listening');
    running.push(artifacts.#server);
    return artifacts;
  }

  /** `fields` are in the API's form. Without an `archive`, its download fails. */
  upload(archive, fields = {}) {
    const id = this.github.artifacts.length + 1;
    const artifact = {
      archive,
      location: `http://127.0.0.1:${this.#server.address().port}/${id}?signature=hush`,
      fields: {
        id,
        name: 'corrum-run-1-default',
        size_in_bytes: archive?.length ?? 0,
        created_at: new Date().toISOString(),
        workflow_run: { repository_id: 1, head_repository_id: 1 },
        ...fields,
      },
    };
    this.github.artifacts.unshift(artifact);
    return artifact;
  }
}
