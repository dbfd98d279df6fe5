import type { Trigger, Workflow } from '../../../config/workflow.ts';
import type { Forge } from '../forge.ts';

/** Those that can run an attempt's code. `pull_request_target` runs the base's. */
export type Triggers = Partial<Record<'push' | 'pull_request' | 'workflow_dispatch', Trigger>>;

export function triggersOf({ on: { push, pull_request, workflow_dispatch } }: Pick<Workflow, 'on'>): Triggers {
  return { push, pull_request, workflow_dispatch };
}

export async function readTriggers(forge: Forge, path: string, ref: string): Promise<Triggers | undefined> {
  const workflow = await forge.code.workflow(path, ref);
  return workflow && triggersOf(workflow);
}
