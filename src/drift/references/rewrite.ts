import { posix } from 'node:path';
import type { Edit } from '../../repo/edit.ts';
import { folderOf, isWithin } from '../../repo/tree.ts';
import type { Suspect } from './evidence.ts';
import { replaceSpan } from './reference.ts';

const relativeTo = (base: string, path: string): string => posix.relative(`/${base}`, `/${path}`);

/** `target` in the manner of the old reference and from its base; undefined if that manner cannot say it. */
function respell({ document, reference, evidence }: Suspect, target: string): string | undefined {
  const { form, text, parents } = reference;
  const from = form === 'import' ? folderOf(document.path) : evidence.base;
  if (parents?.length && !isWithin(target, from)) return undefined;
  // A base that the document does not give is no start for `../`.
  const staysRelative = isWithin(target, from) || !evidence.searched;
  const path = staysRelative ? relativeTo(from, target) : target;
  if (path === '') return undefined;
  const start = staysRelative && !path.startsWith('../') ? (/^\.?\//.exec(text)?.[0] ?? '') : '';
  const spelled = start + path + (text.endsWith('/') ? '/' : '');
  if (form === 'link') {
    const encoded = /%[89A-F]/i.test(text) ? encodeURI(spelled) : spelled.replace(/[%#?]/g, encodeURIComponent);
    return encoded.replace(/[ ()<>]/g, (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`);
  }
  // The name comes from the repository: it must not end a code span or a table cell, or add to a command.
  const unsafe = form === 'span' ? /[`|\p{Cc}]/u : /[\s`|;&$<>"'\\\p{Cc}]/u;
  return unsafe.test(spelled) ? undefined : spelled;
}

/** Points a reference at `target`. */
export function redirect(suspect: Suspect, target: string): Edit | undefined {
  const { document, reference } = suspect;
  const text = respell(suspect, target);
  if (text === undefined || /\p{Cc}/u.test(text)) return undefined;
  const edit = replaceSpan(document, reference, text);
  if (reference.form !== 'link') return edit;
  // A label that repeats the destination or its file name is part of the same reference.
  const [line = ''] = edit.after;
  const start = line.lastIndexOf('[', reference.column) + 1;
  const label = /^`?([^`\]]+)`?\]\(/d.exec(line.slice(start, reference.column));
  const old = [reference.text, reference.text.replace(/^\.\//, ''), posix.basename(reference.text)];
  const renamed = [text, text.replace(/^\.\//, ''), posix.basename(text)][old.indexOf(label?.[1] ?? '')];
  const range = label?.indices?.[1];
  if (renamed === undefined || !range || /[`|[\]]/.test(renamed)) return edit;
  return { ...edit, after: [line.slice(0, start + range[0]) + renamed + line.slice(start + range[1])] };
}
