import {
  diagnose,
  questionFor,
  type Diagnosis,
  type ForgeAnswer,
} from '../core/doctor/diagnosis.js';
import type { SettingsQuestion } from '../core/doctor/forge-settings.js';
import { readInstallation } from '../doctor/installation.js';
import { CorrumError } from '../errors.js';
import type { Forge } from '../forge/forge.js';
import type { Location } from '../project/location.js';
import { SERVERS, type ForgeName } from '../text/remotes.js';

/** Checks an installation, and changes nothing. `connect` throws where there is no token. */
export async function doctor(
  location: Location,
  connect: () => Promise<Forge>,
): Promise<Diagnosis> {
  const installation = await readInstallation(location);
  const answer = await ask(connect, installation.ci.forge, questionFor(installation));
  return diagnose(installation, answer);
}

async function ask(
  connect: () => Promise<Forge>,
  expected: ForgeName,
  question: SettingsQuestion,
): Promise<ForgeAnswer> {
  const byHand = { cause: "Corrum does not ask this forge. Look in the branch's settings." };
  if (expected === 'bitbucket') return byHand;
  // A remote on a server that nobody has named is taken for GitHub's.
  const unnamed = expected !== 'github' && {
    cause: `Name the server of "origin" in ${SERVERS[expected].variable}, and set ${expected.toUpperCase()}_TOKEN.`,
  };
  try {
    const forge = await connect();
    if (unnamed && forge.name.toLowerCase() !== expected) return unnamed;
    return forge.settings ? { settings: await forge.settings(question) } : byHand;
  } catch (thrown) {
    if (!(thrown instanceof CorrumError)) throw thrown;
    if (unnamed && thrown.code === 'github_failed') return unnamed;
    // A command at the end of a sentence would run into the next one, so it is printed apart.
    const [ending = '', setting] = /: (\w+=\$\(.*\))$/m.exec(thrown.message) ?? [];
    const cause = thrown.message.replace(ending, '').replace(/\.?\n/g, '. ');
    return { cause, command: setting && `${setting} corrum doctor` };
  }
}
