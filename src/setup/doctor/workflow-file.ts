// The parts of a GitHub workflow that decide whether the Action can do its work.
import { type JobDefinition, parseWorkflow, type Workflow } from '../../config/workflow.ts';
import { runsDriftmend } from '../init/workflow.ts';

/** One step that runs the Action, with what it inherits. */
export interface ActionStep {
  path: string;
  triggers: Workflow['on'];
  /** Absent where the repository's default holds. */
  permissions: Workflow['permissions'];
  inputs: Record<string, unknown>;
  env: Record<string, unknown>;
  job: JobDefinition;
  /** The step itself, among the job's. */
  own: JobDefinition['steps'][number];
}

/** Whether the input `github-token` gives the workflow's own, as it does when it is left out. */
export const isOwnToken = (input: unknown): boolean =>
  /github\.token|secrets\.GITHUB_TOKEN/i.test(String(input ?? 'github.token'));

const withValues = (map: object): Record<string, unknown> =>
  Object.fromEntries(Object.entries(map).filter(([, value]) => value !== null));

/** Throws a UserError that names the line at fault. */
export function actionSteps(path: string, text: string): ActionStep[] {
  const workflow = parseWorkflow(text, path);
  return workflow.jobs.flatMap((job) =>
    job.steps
      .filter(({ uses }) => runsDriftmend(`uses: ${uses}`))
      .map((step) => ({
        path,
        triggers: workflow.on,
        permissions: job.permissions ?? workflow.permissions,
        inputs: withValues(step.with),
        env: withValues({ ...workflow.env, ...job.env, ...step.env }),
        job,
        own: step,
      })),
  );
}
