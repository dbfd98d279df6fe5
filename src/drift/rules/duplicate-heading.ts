import type { Document } from '../../instructions/document.ts';
import type { Markdown, Section } from '../../instructions/markdown.ts';
import type { Finding, Severity } from '../../proposals/finding.ts';
import { describesRepository, isTemplate } from '../references/reference.ts';
import type { Rule } from '../rule.ts';
import { plainTitle } from './headings.ts';

/** Labels that head one sample after another, and slots in a template. */
const REPEATABLE =
  /^[^\p{L}\d]*(?:examples?|good|bad|do|don['’]t|correct|incorrect|wrong|right|before|after|input|output|notes?)$|^[[{<]|^[^\p{L}\d]*$/u;

const STEP = /^[^\p{L}\d]{0,4}(?:\p{L}{1,12} ?)?(\d{1,2})[.:：) ]/u;

/** A title that is used this often is such a label too, as a language's name is. */
const LABEL_USES = 4;

/** The document's own headings. Those in quotes, lists and tags such as `<example>` belong to a sample. */
function outline({ lines, blocks, sections }: Markdown): Section[] {
  const inTags = new Uint8Array(lines.length + 1);
  const opened = new Map<string, number>();
  const closings = new Map<number, number>();
  for (const [index, line] of lines.entries()) {
    const [, slash, name] = /^<(\/?)([a-z][\w-]*)(?: [^<>]*)?>$/i.exec(line.trim()) ?? [];
    if (name === undefined) continue;
    const start = opened.get(name);
    if (slash && start !== undefined) closings.set(start, index);
    if (slash) opened.delete(name);
    else opened.set(name, index);
  }
  let until = -1;
  for (const index of lines.keys()) {
    until = Math.max(until, closings.get(index) ?? -1);
    if (index <= until) inTags[index + 1] = 1;
  }
  const headings = new Set(
    blocks.filter(({ kind, depth }) => kind === 'heading' && depth === 0).map(({ line }) => line),
  );
  return sections.filter(
    ({ line }) => headings.has(line) && !inTags[line] && !lines[line - 1]?.trimStart().startsWith('>'),
  );
}

function duplicates({ path, markdown }: Document, severity: Severity): Finding[] {
  const firsts = new Map<string, number>();
  const sections = outline(markdown);
  const uses = new Map<string, number>();
  for (const { title } of sections) uses.set(title, (uses.get(title) ?? 0) + 1);
  // Numbers that start again begin another procedure, which may share steps with the first.
  const runs = new Map<string, { start: number; last: number }>();
  return sections.flatMap(({ title, level, line, parent }): Finding[] => {
    const place = `${parent?.line} ${level}`;
    const number = Number(STEP.exec(title)?.[1]);
    const { start = 0, last = 0 } = runs.get(place) ?? {};
    if (number) runs.set(place, { start: number === 1 && last > 1 ? line : start, last: number });
    const key = `${place} ${number ? runs.get(place)?.start : 0} ${plainTitle(title)}`;
    const first = firsts.get(key);
    if (first === undefined) firsts.set(key, line);
    if (first === undefined || REPEATABLE.test(plainTitle(title)) || (uses.get(title) ?? 0) >= LABEL_USES) return [];
    return [
      {
        rule: 'duplicate-heading',
        severity,
        path,
        line,
        text: markdown.lines[line - 1] ?? '',
        message: `There is already a \`${title}\` section on line ${first}. Merge the two or rename one.`,
        related: [{ path, line: first, text: markdown.lines[first - 1] }],
      },
    ];
  });
}

export const duplicateHeading: Rule = {
  id: 'duplicate-heading',
  description: 'A heading repeats an earlier one under the same parent.',
  readsDocumentOnly: true,
  check: ({ documents, change }) =>
    documents
      .filter((document) => !isTemplate(document))
      // A procedure often holds several prompts or samples, each with the same headings.
      .flatMap((document) => duplicates(document, change || describesRepository(document) ? 'soft' : 'info')),
};
