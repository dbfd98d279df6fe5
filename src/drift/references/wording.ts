import type { Document } from '../../instructions/document.ts';
import { memoized } from '../../memoized.ts';
import { DENIAL } from '../toolchain/mentions.ts';
import { outlineOf } from './outline.ts';
import type { Span } from './reference.ts';

/**
 * How the words around a reference weaken it. `absent`: it is said not to be there, or not always.
 * `example`: it may be invented. `output`: something is to make it.
 */
export type Hedge = 'absent' | 'example' | 'output';

const REACH = 160;
const MAX_RUN = 4;
const NEW_LINE = /^\s*(?:[-*+|#├└│]|\d+\.)/;
const anyOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join('|'), 'iu');

const DENIED_BEFORE = anyOf(
  /\b(?:not|no|never|without|instead of|rather than|nicht|kein\w{0,2}|statt|pas|sans|sin|não|sem)(?: (?:an?|the|in|use|add|(?:re-?)?(?:create|introduce)|separate|top-level|root))*[\s`*_"'([@]{1,6}$/,
  /\b(?:formerly|previously|used to|no longer|was|were|old|former|removed|removing|deleted|merged|replaces|replaced|(?:moved|renamed|migrated|extracted|ported) (?:from|off|out))\b[^,;:—()]{0,40}$/,
  /❌|✗|🚫|\b(?:bad|wrong|incorrect|avoid)\W{0,4}:|(?:不是|而非|不要用|已删除|已移除|原来的|旧の?)[\s`]{0,3}$/u,
  /\[\[? (?:! )?-[defs] ["']?$|\btest -[defs] ["']?$|\brm (?:-\w{1,4} )?$/,
);
const DENIED_AFTER = anyOf(
  / 2> ?\/dev\/null/,
  /^[\s`*_"']{0,4}(?:(?:already )?exist(?:s|e|iert)?\b|is (?:present|found|missing|absent)|存在)/,
  /^[^,;]{0,40}\b(?:no longer|(?:was|were|been|is|are) (?:removed|deleted|renamed|moved|replaced|merged|gone)|(?:does not|doesn't|do not|don't) exist)/,
  /^[^,;]{0,30}\b(?:(?:if|when|where) (?:\w{1,8} )?(?:exists?|present|available|any|missing|absent)|(?:both|all) exist|optional|gitignored|git-ignored|untracked|not committed)\b/,
  /^[\s`*_]{0,4}\((?:if|when|once) /,
  /^[\s`]{0,3}(?:已删除|已移除|已废弃|不存在|ではなく|は削除|は廃止|があれば)/,
);
/** What is said before the first of several names, or after the last, is said of all. */
const START_OF_SERIES = /(?:`[^`]+`(?:,|,? (?:or|nor)| \/)\s{1,8})+`$/;
const REST_OF_SERIES = /^`(?:, `[^`]+`)+/;
const CHANGELOG =
  /^[^\p{L}]*(?:change ?log|recent (?:changes|updates)|(?:version|revision) history|[变更][更新](?:记录|日志)|変更履歴)/iu;
const LOG_ENTRY = /^#{1,6} \d{4}-\d\d-\d\d\s*$/;
/** A heading, lead-in or comment over things not to use. */
const DENIED_BELOW =
  /^[^\p{L}]*(?:never|do not|don['’]t|avoid|forbidden|deprecated|removed|deleted|wrong|bad|incorrect)(?: \p{L}+)?[^\p{L}]*$/iu;
/** The head of a table's column of names not to use. */
const RETIRED_COLUMN = /^\W*(?:old|former|previous|legacy|deprecated|removed|before|instead of)(?: \w+)?\W*$/i;
/** A cell that says so of its row's subject. */
const RETIRED_ROW = /^[^\w`]*(?:deprecated|obsolete|removed|retired)(?:\s*(?:$|[^\w\s])| (?:in|since)\b)/i;
const MIN_TICKED = 3;
const EXAMPLE = anyOf(
  /\b(?:e\.g|eg\b|examples?\b(?![/.-])|for instance|such as|like\b|sample\b|z\. ?B\.|(?:common|known) (?:pitfalls|mistakes)|anti-?patterns?|beispiel|exemple|ejemplo|exemplo|p\. ?ej)/,
  /✅|例|比如|예:|예를|например/u,
);
const OUTPUT = anyOf(
  /\b(?:creat(?:e[sd]?|ing)|generat(?:e[sd]?|ing)|writ(?:es?|ten|ing)|sav(?:e[sd]?|ing)|outputs?|produces?|emits?|add an?|go(?:es)? (?:in|into|under)|new|mkdir|touch|tee|cp|mv)\b(?![/.-]\w)/,
  /\s>>? ?$|\s(?:-o|--out[\w-]{0,10})[ =]$|创建|生成|新建|输出|作成|出力|생성|\berstell|\bcré|\bcrea|созда/,
);
const CONDITIONAL_LIST = /\b(?:if|whether)\b[^.]{0,60}\b(?:exists?|present|in place)\b[^.]{0,40}:\W{0,4}$/i;
const MADE = /(?:[^\s>=-]\s+>>? ?|\b(?:touch|tee(?: -a)?|mkdir(?: -p)?) |\bcreate [`*]{0,3})$/i;
const PROBED = /\b(?:if|whether) [`*]{0,3}$|(?:\[|\btest) (?:! )?-[defs] ["']?$/i;
/** A folder outside the repository, or with a slot in its name: the names after it are its contents. */
const OTHER_FOLDER = /`(?:~|[^`\s]{0,80}(?:[<{$]|XXX))[^`\s]{0,80}\/`/;
const OUTPUT_LIST =
  /\b(?:creates|create(?= these\b| the f|\W*$)|generate[sd]?|outputs?|produces?|stored|written|artifacts)\b/i;
const PLACEHOLDER = anyOf(
  /(?:^|[/_.-])(?:foo|bar|baz|x{3,}|y{4}\w*|n|n{3,}|my|your|some|new|example|sample|name|filename)(?=$|[/_.-])/,
  /(?:^|\/)(?:path|(?:file|script|test|module|feature|[a-z])\d?\.[\w.]+$)|\[[^[\]/]*\]/,
);

/** A name that stands for one of the reader's choosing. */
export const isPlaceholder = (name: string): boolean => PLACEHOLDER.test(name.replace(/([a-z])([A-Z])/g, '$1-$2'));

/** The comment that opens a short run of code lines. */
function commentOver(lines: readonly string[], line: number): string {
  const run = lines.slice(Math.max(0, line - 1 - MAX_RUN), line - 1);
  const opening = run[run.findLastIndex((text) => /^\s*(?:$|```)/.test(text)) + 1] ?? '';
  return /^\s*# /.test(opening) ? opening.slice(0, REACH) : '';
}

/** A task whose boxes are mostly ticked, in a file that no agent loads by itself. */
const isFinishedTask = memoized(({ kind, text }: Document): boolean => {
  if (kind !== 'guide') return false;
  const boxes = text.match(/(?<=^ {0,8}[-*+] \[)[ x](?=\] )/gim) ?? [];
  const ticked = boxes.filter((box) => box !== ' ').length;
  return ticked >= MIN_TICKED && ticked * 2 > boxes.length;
});

/** A record of past changes names files as they were then. */
export function isInChangelog(document: Document, line: number): boolean {
  if (isFinishedTask(document)) return true;
  const heading = outlineOf(document).get(line)?.heading;
  if (!heading) return false;
  const title = document.markdown.lines[heading.line - 1] ?? '';
  return CHANGELOG.test(title) || LOG_ENTRY.test(title) || isInChangelog(document, heading.line);
}

const cellsOf = (row: string): string[] => row.replace(/^\s*\|/, '').split(/(?<!\\)\|/);

/** For each line of a table, which of its columns hold retired names. */
const retiredColumns = memoized(({ markdown: { blocks, lines } }: Document): Map<number, boolean[]> => {
  const columns = new Map<number, boolean[]>();
  let head: boolean[] = [];
  for (const { kind, line } of blocks) {
    if (kind !== 'row') continue;
    const cells = cellsOf(lines[line - 1] ?? '');
    if (/^[\s|:-]+$/.test(lines[line] ?? '') && lines[line]?.includes('-')) {
      head = cells.map((cell) => RETIRED_COLUMN.test(cell.slice(0, REACH)));
    }
    const isRetired = cells.slice(1).some((cell) => RETIRED_ROW.test(cell.slice(0, REACH)));
    columns.set(line, isRetired ? [true, ...head.slice(1)] : head);
  }
  return columns;
});

function isRetiredInTable(document: Document, line: number, column: number): boolean {
  const columns = retiredColumns(document).get(line);
  if (!columns?.includes(true)) return false;
  return columns[cellsOf(document.markdown.lines[line - 1]?.slice(0, column) ?? '').length - 1] ?? false;
}

const wordsBefore = ({ markdown }: Document, { line, column }: Span): string =>
  markdown.lines[line - 1]?.slice(Math.max(0, column - REACH), column) ?? '';

/** Whether the words just before a name make that very file. */
export const isMade = (document: Document, span: Span): boolean => MADE.test(wordsBefore(document, span));

export const isMadeOrProbed = (document: Document, span: Span): boolean =>
  isMade(document, span) || (PROBED.test(wordsBefore(document, span)) && hedgeOf(document, span) === 'absent');

function sentenceAround({ markdown: { lines } }: Document, { text, line, column }: Span): [string, string] {
  const source = lines[line - 1] ?? '';
  // A sentence may wrap: a line that starts no list item, row or heading continues the one above.
  const above = NEW_LINE.test(source) ? '' : (lines[line - 2] ?? '').slice(-REACH);
  const upTo = `${above} ${source.slice(Math.max(0, column - REACH), column)}`;
  const before = upTo.split(/(?<!\b(?:e\.g|i\.e|z|B|ej?|p))[.!?]\s|。/).at(-1) ?? '';
  const below = NEW_LINE.test(lines[line] ?? '') ? '' : (lines[line] ?? '').slice(0, REACH).trim();
  const onFrom = `${source.slice(column + text.length, column + text.length + REACH)} ${below}`;
  return [before, onFrom.slice(0, REACH).split(/[.!?]\s|。/)[0] ?? ''];
}

/** Whether its sentence has denied anything by then, or goes on in the past, be it about this name or another. */
export function isNearDenial(document: Document, span: Span): boolean {
  const [before, after] = sentenceAround(document, span);
  return DENIAL.test(before.replaceAll(/`[^`\s]*`/g, '')) || /\b(?:was|were|no longer)\b/.test(after);
}

export function hedgeOf(document: Document, span: Span): Hedge | undefined {
  const { lines } = document.markdown;
  const { text, line, column } = span;
  const [before, after] = sentenceAround(document, span);
  if (DENIED_BEFORE.test(before) || DENIED_BEFORE.test(before.replace(START_OF_SERIES, '`'))) return 'absent';
  if (DENIED_AFTER.test(after.replace(REST_OF_SERIES, '`'))) return 'absent';
  if (isRetiredInTable(document, line, column)) return 'absent';
  const around = outlineOf(document).get(line);
  const [lead = '', title = ''] = [around?.lead?.endLine, around?.heading?.line].map((at = 0) =>
    lines[at - 1]?.slice(-REACH),
  );
  if ([commentOver(lines, line), lead, title].some((words) => DENIED_BELOW.test(words))) return 'absent';
  if (CONDITIONAL_LIST.test(lead)) return 'absent';
  if ([before, lead, title].some((words) => EXAMPLE.test(words))) return 'example';
  if (!text.includes('/') && OTHER_FOLDER.test(before)) return 'output';
  return OUTPUT.test(before) || OUTPUT_LIST.test(lead) ? 'output' : undefined;
}
