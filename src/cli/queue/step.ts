import { isCancel, log, text } from '@clack/prompts';
import { wrapAnsi } from 'fast-wrap-ansi';
import { UserError } from '../../errors.ts';
import { printable } from '../../text/terminal.ts';

/** `again` shows the same entry once more. */
export type Step = 'next' | 'again' | 'quit';

/** Long lines would otherwise run under the bar on the left. Their rest is indented past a diff's signs. */
export function wrapped(lines: readonly string[]): string {
  const width = Math.max(20, (process.stdout.columns || 80) - 8);
  const wrap = (line: string): string => wrapAnsi(line, width, { hard: true, trim: false }).replaceAll('\n', '\n    ');
  return lines.map(wrap).join('\n');
}

/** A refusal ends one step, not the walk. */
export async function orRefusal<Result>(work: () => Promise<Result>): Promise<Result | UserError> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof UserError) return error;
    throw error;
  }
}

export const warn = ({ message }: UserError): void => log.warn(wrapped([printable(message)]));

export async function rejectStep(
  id: string,
  message: string,
  reject: (reason: string) => Promise<unknown>,
): Promise<Step> {
  const reason = await text({
    message,
    validate: (value) => (value?.trim() ? undefined : 'Give a reason, or press Esc to go back.'),
  });
  if (isCancel(reason)) return 'again';
  await reject(reason.trim());
  log.success(`Rejected ${id}.`);
  return 'next';
}
