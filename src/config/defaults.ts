export const CONFIG_FILE = '.corrum-config.toml';
export const IGNORE_FILE = '.intentignore';

// prettier-ignore
export const KEYWORDS = [
  'auth', 'authentication', 'authorization', 'password', 'token', 'jwt', 'session',
  'security', 'encrypt', 'decrypt', 'hash', 'sql', 'database', 'migration', 'schema',
  'rate limit', 'rate-limit', 'throttle', 'payment', 'billing', 'subscription',
  'api', 'endpoint', 'public', 'delete', 'remove', 'drop',
];

// prettier-ignore
export const SIGNALS = [
  'migration', 'dependency', 'ci', 'destructive', 'security', 'infrastructure', 'tests', 'large',
] as const;

export type Signal = (typeof SIGNALS)[number];

export const FILE_PATTERNS = [
  '**/auth/**',
  '**/routers/**',
  '**/models.py',
  '**/schemas.py',
  'alembic/versions/**',
  '**/middleware/**',
  '**/*.sql',
];

// prettier-ignore
export const TRIVIAL_WORDS = [
  'typo', 'typos', 'comment', 'comments', 'readme', 'documentation', 'formatting', 'style',
];

export const BUILT_IN_AGENTS = {
  claude: { cli: 'claude', headless_flag: '-p', model_family: 'anthropic' },
  codex: { cli: 'codex', headless_flag: 'exec', model_family: 'openai' },
  gemini: { cli: 'gemini', headless_flag: '', model_family: 'google' },
};

export const APIS = ['openai', 'anthropic', 'google'] as const;

export type Api = (typeof APIS)[number];

/** Where each vendor serves its API, and the variable in which people usually keep its key. */
export const VENDOR_APIS: Record<Api, { base_url: string; key_env: string }> = {
  openai: { base_url: 'https://api.openai.com/v1', key_env: 'OPENAI_API_KEY' },
  anthropic: { base_url: 'https://api.anthropic.com/v1', key_env: 'ANTHROPIC_API_KEY' },
  google: {
    base_url: 'https://generativelanguage.googleapis.com/v1beta',
    key_env: 'GEMINI_API_KEY',
  },
};

export const AGENT_SECONDS = 600;

export const SKIP_LABEL = 'corrum:skip';
