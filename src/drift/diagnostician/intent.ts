import type { Intent } from '../../repo/change.ts';
import { clip } from '../../text/markdown.ts';
import { redact } from '../../text/redact.ts';

const MAX_MESSAGES = 10;
const MAX_CHARS = 500;

/** Masked first: a secret that is cut short is no longer known for one. */
const shown = async (text: string): Promise<string> =>
  clip((await redact(text)).replace(/\s+/g, ' ').trim(), MAX_CHARS);

/** The title and the newest messages, each as one line of JSON that can open or close no tag. */
export async function intentLines({ title, messages }: Intent): Promise<string[]> {
  const commits = await Promise.all(messages.slice(0, MAX_MESSAGES).map(shown));
  const entries = [...(title ? [{ title: await shown(title) }] : []), ...commits.map((commit) => ({ commit }))];
  return entries.map((entry) => JSON.stringify(entry).replaceAll('<', '\\u003c'));
}
