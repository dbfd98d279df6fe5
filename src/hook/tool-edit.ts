import { MAX_FILE_BYTES } from '../limits.ts';
import type { ToolEdit } from '../proposals/queue/captures.ts';
import { type Fields, fieldsOf } from './event.ts';

/** The edit that a tool call proposes, if it is a well-formed one. */
export function toolEditOf(tool: unknown, input: Fields): ToolEdit | undefined {
  if (tool === 'Write') return typeof input.content === 'string' ? { content: input.content } : undefined;
  const steps = tool === 'Edit' ? [input] : tool === 'MultiEdit' && input.edits;
  if (!Array.isArray(steps)) return undefined;
  const replacements = steps
    .map(fieldsOf)
    .flatMap(({ old_string, new_string, replace_all }) =>
      typeof old_string === 'string' && typeof new_string === 'string'
        ? [{ old: old_string, new: new_string, all: replace_all === true }]
        : [],
    );
  return replacements.length === steps.length ? { replacements } : undefined;
}

export const withLf = (text: string): string => text.replaceAll('\r\n', '\n');

/** The file's text after the edit; undefined if the tool would refuse it, or it would be too large to check. */
export function editedText(before: string | undefined, edit: ToolEdit): string | undefined {
  if ('content' in edit) return edit.content.length > MAX_FILE_BYTES ? undefined : edit.content;
  let text = withLf(before ?? '');
  for (const step of edit.replacements) {
    // An empty `old` fills a new or blank file.
    if (step.old === '' && text.trim() !== '') return undefined;
    const parts = step.old === '' ? ['', ''] : text.split(withLf(step.old));
    const count = parts.length - 1;
    if (count === 0 || (count > 1 && !step.all)) return undefined;
    if (text.length + count * (step.new.length - step.old.length) > MAX_FILE_BYTES) return undefined;
    text = parts.join(withLf(step.new));
  }
  return before?.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text;
}
