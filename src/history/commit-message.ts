import { namedIn } from '../core/pull-request.js';
import type { Commit } from './mainline.js';

interface PullFacts {
  task: string;
  named: string[];
  author: string;
  branch?: string;
  number?: number;
}

/** What a commit still tells of its pull request. GitHub's merges keep the title in the body. */
export function pullFactsIn({ subject, body, email, author }: Commit): PullFacts {
  const [, merged, branch] = /^Merge pull request #(\d+) from [^/\s]+\/(\S+)$/.exec(subject) ?? [];
  const title = branch === undefined ? undefined : /\S.*/.exec(body)?.[0];
  const login = /^(?:\d+\+)?(.+)@users\.noreply\.github\.com$/.exec(email)?.[1];
  const number = merged ?? /\(#(\d+)\)$/.exec(subject)?.[1];
  const told = { task: title ?? subject, named: namedIn(body), author: login ?? author, branch };
  return number === undefined ? told : { ...told, number: Number(number) };
}
