// The parts of SARIF 2.1.0 that are read. Many tools write null for what they leave out.
import * as z from 'zod/mini';

const text = z.nullish(z.string());
const index = z.nullish(z.number());
const some = <T extends z.ZodMiniType>(item: T): z.ZodMiniType<z.output<T>[] | null | undefined> =>
  z.nullish(z.array(item));

const level = z.nullish(z.enum(['error', 'warning', 'note', 'none']));
const properties = z.nullish(z.object({ 'security-severity': z.optional(z.unknown()) }));
const message = z.object({ text, id: text, arguments: some(z.string()) });
const artifactLocation = z.object({ uri: text, uriBaseId: text, index });
const configuration = z.nullish(z.object({ level }));

const rule = z.object({
  id: text,
  defaultConfiguration: configuration,
  shortDescription: z.nullish(message),
  messageStrings: z.nullish(z.record(z.string(), message)),
  properties,
});
const component = z.object({ name: text, rules: some(rule) });

const physicalLocation = z.object({
  artifactLocation: z.nullish(artifactLocation),
  region: z.nullish(z.object({ startLine: index })),
});
const result = z.object({
  ruleId: text,
  ruleIndex: index,
  rule: z.nullish(
    z.object({ id: text, index, toolComponent: z.nullish(z.object({ name: text, index })) }),
  ),
  kind: text,
  level,
  message,
  baselineState: text,
  suppressions: some(z.object({ status: text })),
  locations: some(z.object({ physicalLocation: z.nullish(physicalLocation) })),
  properties,
});

const notifications = some(z.object({ level, message: z.nullish(message) }));
const invocation = z.object({
  executionSuccessful: z.nullish(z.boolean()),
  toolExecutionNotifications: notifications,
  toolConfigurationNotifications: notifications,
  ruleConfigurationOverrides: some(
    z.object({ descriptor: z.object({ id: text, index }), configuration }),
  ),
});

const run = z.object({
  tool: z.object({ driver: component, extensions: some(component) }),
  // A scan that found nothing has an empty list. One without a list did not scan.
  results: z.array(result),
  invocations: some(invocation),
  artifacts: some(z.object({ location: z.nullish(artifactLocation) })),
  originalUriBaseIds: z.nullish(z.record(z.string(), artifactLocation)),
});

export const sarifLog = z.object({
  version: z.literal('2.1.0'),
  runs: z.array(run).check(z.minLength(1)),
});

export type Run = z.output<typeof run>;
export type Result = z.output<typeof result>;
export type Rule = z.output<typeof rule>;
export type ArtifactLocation = z.output<typeof artifactLocation>;
