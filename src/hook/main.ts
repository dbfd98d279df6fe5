import fs from 'node:fs';
import { isProse } from '../instructions/kinds.ts';
import { type Fields, fieldsOf, textOf } from './event.ts';

// This runs before an agent's every edit. Each handler loads only for its own event: see scripts/bundle.mjs.
async function handle(event: Fields): Promise<void> {
  if (event.hook_event_name === 'PreToolUse') {
    const file = textOf(fieldsOf(event.tool_input).file_path);
    if (file && isProse(file.replaceAll('\\', '/'))) await (await import('./capture.ts')).captureEdit(event, file);
  } else if (event.hook_event_name === 'SessionStart') {
    await (await import('./session-start.ts')).startSession(event);
  } else if (event.hook_event_name === 'Stop') {
    if (await (await import('./stop-switch.ts')).mayBeOn(event)) await (await import('./stop.ts')).checkStop(event);
  }
}

async function main(): Promise<void> {
  // Trimming also drops the BOM that PowerShell puts into a pipe.
  await handle(fieldsOf(JSON.parse(fs.readFileSync(0, 'utf8').trimStart())));
}

// An observer never fails the agent's step. With exit code 0, standard error goes only to Claude Code's debug log.
main().catch((error: unknown) => console.error(`driftmend: the hook did nothing: ${String(error).slice(0, 300)}`));
