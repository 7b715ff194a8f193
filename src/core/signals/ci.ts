import { FAILSAFE_SCHEMA, loadAll } from 'js-yaml';
import { hasKeys, valuesIn } from './document.js';
import { withoutComments, withoutVersions, type Edit, type Hit } from './edit.js';

/** Each is tested against a setting with the keys that lead to it, as in `/jobs/test/uses=NAME`. */
const TOPICS = Object.entries({
  permissions: /\/(permissions|id_tokens|privileged|oidc)[/=]|\/runs-on[/=].{0,100}self-hosted/,
  secrets:
    /\/(secrets|from_secret|secure|context|azureSubscription)[/=]|^\/jobs\/[^/]*\/environment(=|\/name)|\/variables\/group=/,
  triggers:
    /^\/(on|trigger|pr|schedules|workflow|when|branches)[/=]|\/(only|except|rules|filters|triggers)[/=]/,
  'third-party code':
    /\/(uses|pipe|task)=(?!\.\/|actions\/|github\/)|^\/(orbs|include|resources)[/=]|\/plugins\/|\/(image|image\/name|container)=.{0,200}\//,
});
/** The inputs of an action or a trigger are free to have any name. */
const INPUT = /(?<!^\/jobs)\/(with|inputs|outputs|env|matrix)\//;
/** Of third-party code, neither the version matters nor which job uses it. */
const JOB_OR_VERSION =
  /^.*?\/(?=(uses|pipe|task|image|container)[=/])|([@#]|:v?\d|:[\w.-]+$|(?<=\/ref)=).*/gs;
const SECRET =
  /\bsecrets(\.[\w-]+|\[[^\]]{0,100}\]|\))|\$\{?[A-Z_]{0,60}(TOKEN|SECRET|PASSWORD|_KEY)\b|\bcredentials(Id:|\() ?['"][^'"]*/g;
const JENKINS = {
  secrets: SECRET,
  triggers: /\b(cron|pollSCM|upstream)\(.*/g,
  'third-party code': /@Library\([^@)]*/g,
};

/** What a pipeline may do and when it runs, each fact with its topic. */
function factsOf(path: string, text: string): Map<string, string> {
  if (!/\.ya?ml$/i.test(path)) return factsInText(withoutComments(path, text), JENKINS);
  // GitLab has a tag of its own, and may have several documents.
  const documents = loadAll(text.replaceAll('!reference', ''), { schema: FAILSAFE_SCHEMA });
  const settings = valuesIn(documents)
    .filter(([, value]) => !hasKeys(value) || Object.keys(value).length === 0)
    .map(([keys, value]) => ({ keys, value: typeof value === 'string' ? value : '' }));
  const texts = [...new Set(settings.map(({ value }) => value))];
  const facts = factsInText(texts.join('\n'), { secrets: SECRET });
  for (const { keys, value } of settings.filter(({ keys }) => !INPUT.test(keys))) {
    // `on: push` is short for `on: { push: }`.
    const setting =
      keys === '/on' ? `/on/${value.slice(0, 1000)}=` : `${keys}=${value.slice(0, 1000)}`;
    const [topic] = TOPICS.find(([, pattern]) => pattern.test(setting)) ?? [];
    if (topic === 'third-party code')
      facts.set(withoutVersions(setting.replace(JOB_OR_VERSION, '')), topic);
    else if (topic) facts.set(setting, topic);
  }
  return facts;
}

function factsInText(text: string, topics: Record<string, RegExp>): Map<string, string> {
  return new Map(
    Object.entries(topics).flatMap(([topic, pattern]) =>
      (text.match(pattern) ?? []).map((fact) => [fact, topic]),
    ),
  );
}

export function ci(edit: Edit): Hit[] {
  const { path, before, after } = edit;
  if (after === undefined) return [{ line: null, reason: 'It removes a workflow.' }];
  if (before === undefined) return [{ line: null, reason: 'It adds a workflow.' }];
  const [old, next] = [factsOf(path, before), factsOf(path, after)];
  const changed = [...next, ...old].filter(([fact]) => !old.has(fact) || !next.has(fact));
  return TOPICS.flatMap(([topic]) => {
    const [fact] = changed.find(([, own]) => own === topic) ?? [];
    if (fact === undefined) return [];
    const [keys = '', value = ''] = fact.split('=');
    const line = next.has(fact)
      ? edit.lineOf(value || keys.slice(keys.lastIndexOf('/') + 1))
      : null;
    return { line, reason: `It changes the workflow's ${topic}.` };
  });
}
