import { isProse } from '../instructions/kinds.ts';
import type { Io, Main } from '../io.ts';
import { type Fields, fieldsOf, textOf } from './event.ts';

// This runs before an agent's every edit. Each handler loads only for its own event: see scripts/bundle.mjs.
async function handle(event: Fields, script: string | undefined, io: Io): Promise<void> {
  if (event.hook_event_name === 'PreToolUse') {
    const file = textOf(fieldsOf(event.tool_input).file_path);
    if (file && isProse(file.replaceAll('\\', '/'))) await (await import('./capture.ts')).captureEdit(event, file);
  } else if (event.hook_event_name === 'SessionStart') {
    await (await import('./session-start.ts')).startSession(event, io);
  } else if (event.hook_event_name === 'Stop' && (await (await import('./stop-switch.ts')).mayBeOn(event, io.env))) {
    await (await import('./stop.ts')).answerStop(event, script, io);
  }
}

export const main: Main = async ([, script], io) => {
  try {
    // Trimming also drops the BOM that PowerShell puts into a pipe.
    await handle(fieldsOf(JSON.parse(io.readInput().trimStart())), script, io);
  } catch (error) {
    io.warn(`driftmend: the hook did nothing: ${String(error).slice(0, 300)}`);
  }
  // An observer never fails the agent's step. With this code, standard error goes only to Claude Code's debug log.
  return 0;
};
