// The parts of a GitHub workflow that decide whether the Action can do its work.
import { parse } from 'yaml';
import * as z from 'zod';
import { parseYaml } from '../../config/yaml.ts';
import { runsDriftmend } from '../init/workflow.ts';

const values = z.record(z.string(), z.unknown());
/** An expression may stand in place of a map. */
const variables = values.catch({});
const permissions = z.union([z.string(), z.record(z.string(), z.string())]).optional();
const list = z.union([z.array(z.string()), z.string().transform((one) => [one])]);
const filters = z.looseObject({ types: list.optional() }).catch({});

const triggersSchema = z
  .union([
    list.transform((events) => Object.fromEntries(events.map((event) => [event, {}]))),
    z.record(z.string(), filters),
  ])
  .catch({});

const schema = z.object({
  env: variables,
  permissions,
  jobs: z.record(
    z.string(),
    z.object({
      env: variables,
      permissions,
      steps: z.array(z.object({ uses: z.string().default(''), with: variables, env: variables })).default([]),
    }),
  ),
});

/** One step that runs the Action, with what it inherits. */
export interface ActionStep {
  path: string;
  triggers: Partial<Record<string, z.infer<typeof filters>>>;
  /** Absent where the repository's default holds. */
  permissions: z.infer<typeof permissions>;
  inputs: Record<string, unknown>;
  env: Record<string, unknown>;
}

/** Throws a UserError that names the line at fault. */
export function actionSteps(path: string, text: string): ActionStep[] {
  const workflow = parseYaml(text, schema, path);
  // Read apart, since `parseYaml` drops a key without a value, which is how most triggers are written.
  const triggers = triggersSchema.parse(parse(text).on);
  return Object.values(workflow.jobs).flatMap((job) =>
    job.steps
      .filter(({ uses }) => runsDriftmend(`uses: ${uses}`))
      .map((step) => ({
        path,
        triggers,
        permissions: job.permissions ?? workflow.permissions,
        inputs: step.with,
        env: { ...workflow.env, ...job.env, ...step.env },
      })),
  );
}
