// All that Driftmend knows of the syntax of workflow files.
import * as z from 'zod';
import { UserError } from '../errors.ts';
import { MAX_WORKFLOW_BYTES } from '../limits.ts';
import { parseAnyYaml } from './yaml.ts';

/** GitHub adds to its syntax, so other keys are no error. But nobody can say what a job with one does. */
const KEYS = {
  workflow: /^(name|run-name|description|on|env|defaults|permissions|concurrency|jobs)$/,
  job: /^(name|if|needs|strategy|permissions|concurrency|uses|with|secrets|runs-on|(cancel-)?timeout-minutes|continue-on-error|container|services|env|environment|outputs|defaults|steps|snapshot)$/,
  step: /^(name|id|if|uses|with|run|shell|working-directory|env|timeout-minutes|continue-on-error|background|wait|wait-all|cancel)$/,
};
const hasOnly = (keys: RegExp, map: object): boolean => Object.keys(map).every((key) => keys.test(key));

/** A key may be absent, or written without a value. */
const maybe = <T>(schema: z.ZodType<T>) => z.preprocess((value) => value ?? undefined, schema.optional()).optional();
const word = z.union([z.string(), z.number(), z.boolean()]).transform(String);
const text = maybe(word);
const list = maybe(z.union([word.transform((one) => [one]), z.array(word)]));
const permissions = maybe(z.union([z.string(), z.record(z.string(), z.string())]));
/** An expression may stand in place of the map. */
const variables = z.record(z.string(), z.unknown()).catch({});

const input = z.object({ required: z.unknown().optional(), default: z.unknown().optional() }).nullable();
const filters = z.object({
  branches: list,
  'branches-ignore': list,
  tags: list,
  'tags-ignore': list,
  paths: list,
  'paths-ignore': list,
  types: list,
  workflows: list,
  inputs: maybe(z.record(z.string(), input)),
});
/** An event may have no value, and `schedule` has a list. */
const trigger = z.preprocess((value) => (value === null || Array.isArray(value) ? {} : value), filters);
const asMap = (on: unknown): unknown =>
  typeof on === 'string' || Array.isArray(on) ? Object.fromEntries([on].flat().map((event) => [event, {}])) : on;

/** The steps of a `parallel:` group take its place. A group that says more stays, as a step that is not known. */
const ungrouped = (steps: unknown): unknown =>
  Array.isArray(steps)
    ? steps.flatMap((step) => (step?.parallel && Object.keys(step).length === 1 ? ungrouped(step.parallel) : [step]))
    : steps;
const step = z.looseObject({ name: text, uses: text, run: text, with: variables, env: variables });

const job = z.looseObject({
  name: text,
  if: text,
  uses: text,
  needs: list,
  env: variables,
  permissions,
  steps: z.preprocess((steps) => ungrouped(steps ?? []), z.array(step)).default([]),
});

const workflow = z
  .looseObject({
    name: text,
    on: z.preprocess((on) => asMap(on ?? []), z.record(z.string(), trigger)).default({}),
    env: variables,
    permissions,
    jobs: z.record(z.string(), job).default({}),
  })
  .transform((file) => ({
    ...file,
    defaults: file.defaults,
    jobs: Object.entries(file.jobs).map(([id, job]) => ({
      ...job,
      id,
      environment: job.environment,
      defaults: job.defaults,
      concurrency: job.concurrency ?? file.concurrency,
      isKnown:
        hasOnly(KEYS.workflow, file) && hasOnly(KEYS.job, job) && job.steps.every((each) => hasOnly(KEYS.step, each)),
    })),
  }));

export type Workflow = z.infer<typeof workflow>;
export type JobDefinition = Workflow['jobs'][number];
export type Trigger = z.infer<typeof filters>;

/** What a `permissions` block gives a scope such as `pull-requests`. */
export const grantedLevel = (granted: Workflow['permissions'], scope: string): string | undefined =>
  typeof granted === 'string' ? granted.replace('-all', '') : granted?.[scope];

/** Throws a UserError that names the line at fault. */
export function parseWorkflow(yaml: string, path: string): Workflow {
  if (Buffer.byteLength(yaml) > MAX_WORKFLOW_BYTES) throw new UserError(`${path} is over 1 MiB. Split the workflow.`);
  return parseAnyYaml(yaml, workflow, path, { keepEmpty: true });
}
