import { isProse } from '../instructions/kinds.ts';
import type { Io, Main } from '../io.ts';
import { type Answer, type Fields, fieldsOf, sessionOf, textOf } from './event.ts';
import { rootWithNotice } from './notices.ts';

// This runs around an agent's every edit. Each handler loads only for its own event: see scripts/bundle.mjs.

async function inform(event: Fields, io: Io, document?: string): Promise<Answer | undefined> {
  const session = sessionOf(event);
  return session ? (await import('./inform.ts')).inform(event, session, io, document) : undefined;
}

async function onEdit(event: Fields, io: Io): Promise<Answer | undefined> {
  const file = textOf(fieldsOf(event.tool_input).file_path);
  if (file && isProse(file.replaceAll('\\', '/'))) {
    if (event.hook_event_name === 'PostToolUse') return inform(event, io, file);
    await (await import('./capture.ts')).captureEdit(event, file);
    return undefined;
  }
  // A subagent that writes code is not handed the faults of a document that another has edited.
  const session = event.agent_id ? undefined : sessionOf(event);
  return session && rootWithNotice(event, session) ? inform(event, io) : undefined;
}

async function onStop(event: Fields, script: string | undefined, io: Io): Promise<Answer | undefined> {
  // First, since the project's check may change files too.
  const drift = await inform(event, io);
  if (!(await (await import('./stop-switch.ts')).mayBeOn(event, io.env))) return drift;
  const check = await (await import('./stop.ts')).answerStop(event, script, io);
  if (!drift || !check) return drift ?? check;
  const forPerson = [drift.systemMessage, check.systemMessage].filter(Boolean).join('\n');
  return { ...drift, ...check, systemMessage: forPerson || undefined };
}

async function answerTo(event: Fields, script: string | undefined, io: Io): Promise<Answer | undefined> {
  switch (event.hook_event_name) {
    case 'PreToolUse':
    case 'PostToolUse':
      return onEdit(event, io);
    case 'UserPromptSubmit':
      return inform(event, io);
    case 'Stop':
      return onStop(event, script, io);
    case 'SessionStart':
      await inform(event, io);
      await (await import('./session-start.ts')).startSession(event, io);
  }
  return undefined;
}

export const main: Main = async ([, script], io) => {
  try {
    // Trimming also drops the BOM that PowerShell puts into a pipe.
    const answer = await answerTo(fieldsOf(JSON.parse(io.readInput().trimStart())), script, io);
    if (answer) io.print(JSON.stringify(answer));
  } catch (error) {
    io.warn(`driftmend: the hook did nothing: ${String(error).slice(0, 300)}`);
  }
  // An observer never fails the agent's step. With this code, standard error goes only to Claude Code's debug log.
  return 0;
};
