import type { Trigger } from '../../../config/workflow.ts';
import type { Forge } from '../forge.ts';

/** Those that can run an attempt's code. `pull_request_target` runs the base's. */
export type Triggers = Partial<Record<'push' | 'pull_request' | 'workflow_dispatch', Trigger>>;

export async function readTriggers(forge: Forge, path: string, ref: string): Promise<Triggers | undefined> {
  const on = (await forge.code.workflow(path, ref))?.on;
  return on && { push: on.push, pull_request: on.pull_request, workflow_dispatch: on.workflow_dispatch };
}
