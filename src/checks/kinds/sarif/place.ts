import { isAbsolute, relative } from 'node:path';
import { unescape } from 'node:querystring';
import { pathToFileURL } from 'node:url';
import type { Finding } from '../../../core/result.js';
import type { ArtifactLocation, Result, Run } from './schema.js';

const MAX_BASES = 10;

/** Where a result is, from the root of the repository. Nowhere, if that is outside it. */
export function placeOf(result: Result, run: Run, root: string): Pick<Finding, 'file' | 'line'> {
  const { artifactLocation: given, region } = result.locations?.[0]?.physicalLocation ?? {};
  const location = given?.uri ? given : run.artifacts?.[given?.index ?? -1]?.location;
  const file = location && fileAt(location, run, root);
  if (!file) return {};
  const line = region?.startLine ?? 0;
  return Number.isInteger(line) && line > 0 ? { file, line } : { file };
}

function fileAt(location: ArtifactLocation, run: Run, root: string): string | undefined {
  const chain = [location];
  // A base that the log leaves open, such as %SRCROOT%, is the root.
  while (chain.length <= MAX_BASES) {
    const base = run.originalUriBaseIds?.[chain[0]?.uriBaseId ?? ''];
    if (!base?.uri) break;
    chain.unshift({ ...base, uri: base.uri.replace(/\/?$/, '/') });
  }

  let url = pathToFileURL(`${root}/`);
  for (const { uri } of chain) {
    // Many tools write a plain path, where these two are part of a name.
    const reference = (uri ?? '').replace(/[#?]/g, encodeURIComponent);
    if (!URL.canParse(reference, url.href)) return undefined;
    url = new URL(reference, url);
  }
  if (url.protocol !== 'file:') return undefined;
  const path = relative(root, unescape(url.pathname));
  return isAbsolute(path) || path.split('/')[0] === '..' ? undefined : path;
}
