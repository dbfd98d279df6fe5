import type { Model } from '../model/model.ts';
import { brief } from './debugger/briefing.ts';
import { diagnose } from './debugger/debugger.ts';
import { implement } from './implementer/implementer.ts';
import type { HealEvent, HealState, Step } from './state.ts';
import type { Workspace } from './workspace.ts';

/** Does a step that needs a model. Rejects with a ModelFailure, after which a driver may wait or escalate. */
export async function think(
  step: Step & { kind: 'diagnose' | 'implement' },
  state: HealState,
  workspace: Workspace,
  model: Model,
  onProgress?: (line: string) => void,
): Promise<HealEvent> {
  const session = { attempt: step.attempt, state, briefing: await brief(state, workspace), model, onProgress };
  return step.kind === 'diagnose' ? diagnose(session) : implement(session, step.hypothesis);
}
