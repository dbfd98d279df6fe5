import { resolve } from 'node:path';
import { checkStop } from '../heal/stop/stop.ts';
import type { Io } from '../io.ts';
import { rootAround } from '../local/root.ts';
import { type Answer, type Fields, sessionFolder, textOf } from './event.ts';
import { sessionRoot } from './place.ts';

/** Runs the project's check for a Stop event. `script` is the path by which Claude Code started the hook. */
export async function answerStop(event: Fields, script: string | undefined, io: Io): Promise<Answer | undefined> {
  const controller = new AbortController();
  // The check has its own process group, and would outlive us. Not `once`: a library raises the signal again.
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(name, () => controller.abort());
  // The plugin is `dist/`, or the whole repository where a team's own marketplace lists that.
  const plugin = io.env.CLAUDE_PLUGIN_ROOT;
  const answer = await checkStop({
    project: await rootAround(sessionFolder(event)),
    workingRoot: () => sessionRoot(event),
    sessionId: textOf(event.session_id) ?? '',
    followsBlock: event.stop_hook_active === true,
    byPlugin: !!plugin && ['hook.js', 'dist/hook.js'].some((hook) => script === resolve(plugin, hook)),
    startedAt: io.startedAt,
    env: io.env,
    signal: controller.signal,
  });
  return controller.signal.aborted ? undefined : answer;
}
