import type { KeyPath } from './locate.js';
import type { Config } from './schema.js';

/** Settings under which a signature would prove nothing. */
export function* keyFaults({
  corrum,
  rules,
  roles,
  agents,
}: Config): Generator<{ path: KeyPath; message: string }> {
  const holders = Object.entries(agents).flatMap(([name, { keys = [], cli, command }]) =>
    keys.map((key) => ({ name, key: keyProper(key), isProgram: Boolean(cli ?? command) })),
  );
  if (
    corrum.project_id === undefined &&
    (rules.trust === 'signed' || holders.length + roles.maintainer_keys.length > 0)
  ) {
    const [first] = holders;
    yield {
      path:
        rules.trust === 'signed'
          ? ['rules', 'trust']
          : first
            ? ['agents', first.name, 'keys']
            : ['roles', 'maintainer_keys'],
      message:
        'Signatures need corrum.project_id, which keeps them from being copied to another project. Set it to a name such as "owner/repo".',
    };
  }
  for (const { name, key, isProgram } of holders) {
    const twin = holders.find((other) => other.key === key && other.name !== name);
    const path = ['agents', name, 'keys'];
    if (twin)
      yield {
        path,
        message: `${name} and ${twin.name} have the same key. Give each its own: "corrum keygen".`,
      };
    if (isProgram && roles.maintainer_keys.some((other) => keyProper(other) === key)) {
      yield {
        path,
        message: `${name} has a maintainer's key, and so could sign decisions. Give it its own: "corrum keygen".`,
      };
    }
  }
}

/** Without its type and comment, and in one spelling. */
function keyProper(line: string): string {
  return Buffer.from(line.split(' ')[1] ?? '', 'base64').toString('hex');
}
