import type { Io } from '../io.ts';
import type { Answer, Fields } from './event.ts';
import { withGuardedGit } from './guarded-git.ts';
import { rootWithNotice } from './notices.ts';
import { plainTellAgent } from './tell-switch.ts';
import { beginTurn, endTurn } from './turn.ts';

/** Does what the event calls for, and gives the ids of the findings that this has brought to light. */
async function observe(event: Fields, session: string, document: string | undefined): Promise<string[]> {
  const name = event.hook_event_name;
  if (document) return (await import('./tell.ts')).noteEdit(event, document, session);
  if (name === 'Stop') return endTurn(event, session);
  if (name === 'SessionStart' || name === 'UserPromptSubmit') await beginTurn(event, session);
  return [];
}

async function newsFor(event: Fields, session: string, document: string | undefined): Promise<string | undefined> {
  const found = await observe(event, session, document);
  // Notices wait for the prompt that follows a start. An agent that was just sent back is not sent back again.
  if (event.hook_event_name === 'SessionStart' || event.stop_hook_active === true) return undefined;
  const root = rootWithNotice(event, session);
  return root && (await import('./tell.ts')).takeNotices(root, session, found);
}

/**
 * Tells the agent of the drift that it has caused, if there is any. `document` is the prose file that it has just edited.
 * At a stop this context makes it go on, and, unlike a block, is no feedback for the audit's `stopSpam` to count.
 */
export async function inform(event: Fields, session: string, io: Io, document?: string): Promise<Answer | undefined> {
  try {
    const isOn = plainTellAgent(io.env) ?? (await (await import('./tell.ts')).isTelling(io.env));
    const news = isOn && (await withGuardedGit(() => newsFor(event, session, document)));
    return news ? { hookSpecificOutput: { hookEventName: event.hook_event_name, additionalContext: news } } : undefined;
  } catch (error) {
    if (event.hook_event_name === 'Stop') return { systemMessage: await (await import('./tell.ts')).unchecked(error) };
    io.warn(`driftmend: the agent was told nothing: ${String(error).slice(0, 300)}`);
    return undefined;
  }
}
