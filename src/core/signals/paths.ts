// What a path says about its file. The hook loads this as it starts, so it imports no parser.
import type { Signal } from '../../config/defaults.js';
import { fileNameOf, folderOf } from '../../text/paths.js';
import type { SignalMatch } from '../result.js';

/** One pattern that matches what any of these does, in any letter case. */
export function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'), 'i');
}

const CODE = anyOf(
  /\.([cm]?[jt]s|py|go|rs|rb|rake|php|java|kts?|scala|groovy|clj|cs|fs|swift|dart|exs?|erl|hs)$/,
  /\.(c|cc|cpp|h|hpp|m|mm|lua|pl|pm|(ba|z)?sh|ps1|sql|prisma|proto|graphql|rego|cedar|sol|tf)$/,
  /(^|\/)(bin|scripts?)\/[^./]+$/,
);
const VIEW = /\.([jt]sx|vue|svelte|astro|erb|haml|slim|twig|blade\.php|cshtml|razor|heex)$/i;
const SETTINGS = /\.(json|ya?ml|toml|xml|properties|ini|conf)$/i;
const TEST_NAME = anyOf(
  /[._-](test|spec|cy|e2e)\.\w+$/,
  /(^|\/)(test_[^/]*|tests?)\.\w+$/,
  /\.feature$/,
);
const TEST_CLASS = /[a-z\d](Tests?|IT)\.(java|kt|scala|groovy|cs|php|swift)$/;
const TEST_SUPPORT = anyOf(
  /(^|[/._-])(tests?|e2e)\//,
  /(^|\/)(spec|testing|testdata|fixtures|mocks|cypress|stories|__(tests|mocks|snapshots)__)\//,
  /\.(stories|story|mock)\.\w+$|(^|\/)conftest\.py$/,
);
const PAGE = /\.(mdx?|markdown|rst|adoc|txt)$/i;
const DOCS = anyOf(/^((apps|packages)\/)?(docs?|documentation)\//, PAGE);
const TRANSLATION = anyOf(
  /(^|\/)(locales?|i18n|l10n|lang|translations?)\//,
  /(^|\/)messages\/([\w-]{2,5}\/)?[^/]*\.(json|ya?ml|properties)$/,
  /\.(pot?|xlf|xliff|arb|resx|strings)$/,
);

/** Whether a test runner picks the file up by its name. */
export const hasTestName = (path: string): boolean => TEST_NAME.test(path) || TEST_CLASS.test(path);
export const isTest = (path: string): boolean => hasTestName(path) || TEST_SUPPORT.test(path);
export const isView = (path: string): boolean => VIEW.test(path);
export const isCode = (path: string): boolean => CODE.test(path) || isView(path);

/** Whether a file is part of the product: no test, page of the docs or translation. */
export function isProduct(path: string): boolean {
  return !isTest(path) && !DOCS.test(path) && !TRANSLATION.test(path);
}

export const isProductCode = (path: string): boolean => isCode(path) && isProduct(path);

const MIGRATIONS = anyOf(
  /(^|\/)(migrations?|db\/(\w{1,20}_)?migrate|alembic\/versions)(\/|$)/,
  /(^|\/)(db\/changelog|liquibase|flyway|evolutions|(db\/data|sql\/schema)(?=\/\d))\//,
  /(^|\/)(drizzle\/(?=\d)|versions\/(?=[\da-f]{12}_\w*\.py$))/,
);
const MIGRATION_NAME = /(^|\/)([vur][\d._]{0,30}__[^/]*|[^/]*\.(up|down))\.sql$/i;
const NO_MIGRATION = /(^|\/)(__init__\.py|\.(git)?keep|\.gitignore|readme)$|\.(css|png|svg)$/i;

/** The name by which a tool knows a migration: its path from the folder of migrations on. */
export function migrationName(path: string): string | undefined {
  // A migration may well be called "add_lab_test" or "translations", so only its folder can make it a test.
  const folder = MIGRATIONS.exec(path);
  const start = folder ? folder.index + folder[0].length : folderOf(path).length;
  if (!folder && !MIGRATION_NAME.test(path)) return undefined;
  if (TEST_SUPPORT.test(path.slice(0, start)) || /[._](test|spec)\.(go|[jt]s)$/.test(path))
    return undefined;
  // An application may have a part called "docs", with migrations of its own.
  const isPage = PAGE.test(path) || (DOCS.test(path) && !CODE.test(path));
  return isPage || isView(path) || NO_MIGRATION.test(path) ? undefined : path.slice(start);
}

/** Words that say what code is for. "Session", "token" and "policy" alone have too many meanings. */
const SUBJECTS = Object.entries({
  authentication:
    /authn?|authenticat(e|ion|or)|oauth2?|oidc|openid|saml|sso|ldap|jwt|webauthn|passkeys?|mfa|2fa|t?otp|two factor|one ?time ?(access|code|token)|magic ?links?|log ?in|sign ?in|passwords?|devise|sessions? (controller|store)/,
  authorization:
    /authz|authori[sz](e|er|ation)|permissions?|rbac|acls?|access control|app policies|abilit(y|ies)|impersonat(e|ion)|security|csrf|cors|rate ?limit(er|ing)?/,
  secrets:
    /secrets?|credentials?|crypto|encrypt(ion|or)?|api ?keys?|(api|access|refresh) tokens?|tls/,
  payments: /payments?|billing|stripe|paypal|braintree|payouts?|refunds?/,
}).map(([subject, { source }]) => ({ subject, pattern: new RegExp(` (${source}) `, 'i') }));
/** A version bump changes these, wherever they are. */
const VERSIONED = /^(setup\.py|_{0,2}versions?_{0,2}\.\w+)$|\.gradle\.kts$/i;
const KEY_FILE = /(^|\/)\.env(\.(prod|production|staging|local))?$|\.(pem|key|p12|pfx|jks)$/i;

/** What the words of a path say that it is for, whether they are in camel case or not. */
export function subjectOfWords(path: string): string | undefined {
  const words = ` ${path} ${path.replace(/([a-z\d]|[A-Z](?=[A-Z][a-z]))(?=[A-Z])/g, '$1 ')} `;
  const spaced = words.replace(/[^a-z\d]+/gi, ' ');
  return SUBJECTS.find(({ pattern }) => pattern.test(spaced))?.subject;
}

/**
 * What a file guards, where its path says so. Most edits to a view only change how it looks, so its
 * lines decide. A file of settings counts by its own name, or every manifest near such code would.
 */
export function securitySubject(path: string): string | undefined {
  if (!isProduct(path) || isView(path)) return undefined;
  if (KEY_FILE.test(path)) return 'secrets';
  const name = fileNameOf(path);
  if (SETTINGS.test(name)) return path.startsWith('.') ? undefined : subjectOfWords(name);
  // A link or a submodule that stands for a folder has no extension.
  if (!name.includes('.')) return /^[a-z]+$/.test(name) ? subjectOfWords(name) : undefined;
  return CODE.test(name) && !VERSIONED.test(name) ? subjectOfWords(path) : undefined;
}

/** The matches that a path alone decides, for the hook and `analyze`, which know no content yet. */
export function signalsOfPath(path: string, wanted: readonly Signal[]): SignalMatch[] {
  const subject = wanted.includes('security') && securitySubject(path);
  const isMigration = wanted.includes('migration') && migrationName(path) !== undefined;
  const match = (signal: Signal, reason: string): SignalMatch[] => [
    { signal, file: path, line: null, reason },
  ];
  return [
    ...(isMigration ? match('migration', 'It is a migration.') : []),
    ...(subject ? match('security', `Its path says that it is for ${subject}.`) : []),
  ];
}
