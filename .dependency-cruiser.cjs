// The table in docs/architecture.md, as rules. Every folder may import `errors.ts`,
// `collections.ts` and `text/`.
const engine = [
  'core',
  'config',
  'records',
  'process',
  'repo',
  'agents',
  'checks',
  'intents',
  'stats',
];
const domain = [...engine, 'project', 'change', 'reviewing', 'setup', 'history', 'doctor'];
const entry = ['commands', 'render', 'forge'];

/** What each folder may import, and whose types alone it may name. */
const folders = {
  text: { imports: [] },
  config: { imports: [] },
  process: { imports: [] },
  core: { imports: [], types: ['config'] },
  records: { imports: ['core'], types: ['config'] },
  repo: { imports: ['process'] },
  agents: { imports: ['core', 'config', 'process', 'repo'] },
  checks: { imports: ['core', 'config', 'process', 'repo', 'agents'] },
  intents: { imports: ['core', 'config', 'records', 'process', 'repo'] },
  stats: { imports: ['core'], types: ['config'] },
  forge: { imports: ['core'], types: ['checks', 'stats', 'render'] },
  project: { imports: engine, files: ['history/mainline.ts'], types: ['forge'] },
  change: { imports: [...engine, 'project'], types: ['forge'] },
  reviewing: { imports: [...engine, 'project', 'change'] },
  history: { imports: [...engine, 'project', 'change'] },
  setup: { imports: [...engine, 'project', 'history'] },
  doctor: { imports: [...engine, 'project', 'change', 'setup'] },
  commands: { imports: domain, types: ['forge'] },
  render: { imports: [], types: [...domain, 'commands'] },
  action: { imports: [...entry, 'core'], types: domain },
  pipeline: { imports: [...entry, 'core'], types: domain },
  cli: { imports: [...entry, 'project', 'hook', 'mcp', 'pipeline'], types: domain },
  hook: { imports: ['commands'], types: domain },
  mcp: { imports: ['commands'], types: domain },
  library: { imports: ['commands'], types: domain },
};

const within = (names, files = []) =>
  `^src/((${['errors.ts', 'collections.ts', ...files].join('|')})$|(${['text', ...names].join('|')})/)`;

const layering = Object.entries(folders).flatMap(([folder, { imports, types = [], files }]) => [
  {
    name: `${folder}-imports`,
    from: { path: `^src/${folder}/` },
    to: {
      path: '^src/',
      pathNot: within([folder, ...imports], files),
      dependencyTypesNot: ['type-only'],
    },
  },
  {
    name: `${folder}-types`,
    from: { path: `^src/${folder}/` },
    to: { path: '^src/', pathNot: within([folder, ...imports, ...types], files) },
  },
]);

module.exports = {
  forbidden: [
    ...layering,
    {
      name: 'every-folder-has-rules',
      from: { path: '^src/[^/]+/', pathNot: within(Object.keys(folders)) },
      to: {},
    },
    {
      name: 'shared-files-import-nothing',
      from: { path: '^src/(errors|collections)\\.ts$' },
      to: {},
    },
    {
      name: 'no-io',
      // The page's style and script are files beside the bundle.
      from: { path: '^src/(core|config|records|render|stats|text)/', pathNot: 'html/assets\\.ts$' },
      to: { dependencyTypes: ['core'], pathNot: '^(node:)?(buffer|crypto|util)$' },
    },
    {
      name: 'only-the-entries-choose-a-forge',
      from: { pathNot: '^src/(forge/[^/]+/|action/index\\.ts$|cli/remote\\.ts$)' },
      to: { path: '^src/forge/[^/]+/' },
    },
    {
      name: 'toolkit-stays-with-github',
      from: { pathNot: '^src/(action|forge/github)/' },
      to: { path: '@actions/' },
    },
    {
      name: 'cli-loads-forge-and-mcp-lazily',
      from: { path: '^src/cli/' },
      to: { path: '^src/(forge|mcp|pipeline)/', dynamic: false, dependencyTypesNot: ['type-only'] },
    },
    {
      name: 'only-the-doctor-loads-its-parts',
      from: { pathNot: '^src/((core/)?doctor/|commands/doctor\\.ts$)' },
      to: {
        path: '^src/((core/)?doctor/|commands/doctor\\.ts$|forge/[^/]+/settings\\.ts$)',
        dynamic: false,
        dependencyTypesNot: ['type-only'],
      },
    },
    {
      name: 'sdk-stays-with-mcp',
      from: { pathNot: '^src/mcp/' },
      to: { path: '@modelcontextprotocol/' },
    },
    {
      name: 'ai-sdk-stays-with-agents-api',
      from: { pathNot: '^src/agents/api/' },
      to: { path: 'node_modules/(ai|@ai-sdk)/' },
    },
    {
      name: 'no-forge-knows-another',
      from: { path: '^src/forge/([^/]+)/' },
      to: { path: '^src/forge/[^/]+/', pathNot: '^src/forge/$1/' },
    },
    {
      name: 'agents-api-is-loaded-lazily',
      from: { pathNot: '^src/agents/api/' },
      to: { path: '^src/agents/api/', dynamic: false },
    },
    {
      name: 'prose-has-one-interface',
      from: { pathNot: '^src/records/prose/' },
      to: { path: '^src/records/prose/', pathNot: 'index\\.ts$' },
    },
    {
      name: 'only-the-queries-open-the-index',
      from: { pathNot: '^src/cli/commands/queries\\.ts$' },
      to: { path: '^src/project/proposal-index\\.ts$', dependencyTypesNot: ['type-only'] },
    },
    {
      name: 'use-cases-have-no-folders',
      from: {},
      to: { path: '^src/commands/[^/]+/' },
    },
    {
      name: 'extension-imports-only-types',
      from: { path: '^vscode/' },
      to: { path: '^src/', dependencyTypesNot: ['type-only'] },
    },
    { name: 'nothing-imports-the-extension', from: { path: '^src/' }, to: { path: '^vscode' } },
    { name: 'no-cycles', from: {}, to: { circular: true } },
    // The editor itself provides the module `vscode`.
    { name: 'no-unresolved', from: {}, to: { couldNotResolve: true, pathNot: '^vscode$' } },
  ].map((rule) => ({ severity: 'error', ...rule })),
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default'],
    },
  },
};
