import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import { roleOf, standingOf } from '../instructions/kinds.ts';
import { type Capture, storeCapture } from '../proposals/queue/captures.ts';
import { offerCapture, startDiagnosis } from '../proposals/queue/captures-start.ts';
import { type Fields, fieldsOf, sessionFolder, sessionOf, textOf } from './event.ts';
import { pathInProject, sessionRoot, textOnDisk } from './place.ts';
import { editedText, toolEditOf, withLf } from './tool-edit.ts';

const hash = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 16);

/** The text between the headings around what changes. They are told by their `#`: the parser is too slow to load. */
function surroundings(before: string, after: string): string {
  const lines = withLf(before).split('\n');
  const edited = withLf(after).split('\n');
  const first = lines.findIndex((line, at) => line !== edited[at]);
  const last = lines.findLastIndex((line, at) => line !== edited[at + edited.length - lines.length]);
  const isHeading = (line: string): boolean => /^#{1,6}\s/.test(line);
  const start = lines.findLastIndex((line, at) => at <= first && isHeading(line));
  const end = lines.findIndex((line, at) => at > Math.max(first, last) && isHeading(line));
  return lines.slice(Math.max(0, start), end < 0 ? undefined : end).join('\n');
}

/** Whether the path alone gives a document away. Imports, links and the configuration make others. */
function isEvidentDocument(path: string): boolean {
  const role = roleOf(path, () => false);
  return role !== undefined && standingOf(role.scope) === 'live';
}

/** Stores the edit that a PreToolUse event proposes for a prose file, and has it diagnosed in the background. */
export async function captureEdit(event: Fields, file: string): Promise<void> {
  const edit = toolEditOf(event.tool_name, fieldsOf(event.tool_input));
  if (!edit) return;
  const root = await sessionRoot(event);
  const path = pathInProject(root, resolve(textOf(event.cwd) || sessionFolder(event), file));
  if (path === undefined) return;

  const before = textOnDisk(root, path);
  if (before === false) return;
  const after = editedText(before, edit);
  if (after === undefined || after === before) return;

  const section = hash(surroundings(before ?? '', after));
  const id = hash(JSON.stringify([path, section, edit]));
  const capture: Capture = { version: 1, id, path, before, edit, section, session: sessionOf(event) };
  if (!isEvidentDocument(path)) return offerCapture(root, capture);
  storeCapture(root, capture);
  startDiagnosis(root);
}
