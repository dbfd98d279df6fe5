import { splitLines } from '../../repo/edit.ts';
import { hasControls } from '../../text/markdown.ts';
import { redact } from '../../text/redact.ts';
import type { Fix } from '../state.ts';

/** Of a comment's 65,536 characters. */
export const PATCH_CHARS = 50_000;
/** Characters that a compiler reads as line breaks but a page does not show, or that reverse the text's direction. */
const MISLEADING = /[\u2028-\u202E\u2066-\u2069]/;

/** Nobody can approve lines that were cut off or masked, or that hide characters. */
export async function showsWhole({ diff }: Pick<Fix, 'diff'>): Promise<boolean> {
  const masked = await redact(diff);
  const added = (text: string): string =>
    splitLines(text)
      .filter((line) => line.startsWith('+'))
      .join('');
  const shown = added(masked);
  return masked.length <= PATCH_CHARS && shown === added(diff) && !hasControls(shown) && !MISLEADING.test(shown);
}
