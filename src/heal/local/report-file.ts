import fs from 'node:fs';
import { join } from 'node:path';
import { writeWhole } from '../../local/write-whole.ts';
import { unformatted } from '../../text/markdown.ts';
import { reportTitle } from '../report.ts';

export const REPORT_FILE = 'OVERNIGHT_REPORT.md';
const OUR_TITLE = /^\uFEFF?# `.* needs a person\r?\n/;
/** The last line of our report. */
const OUR_END = unformatted('').split('\n').at(-1) ?? '';
const EARLIER = '<!-- What this file held before: -->';

/** A cloned repository could aim a link at any file, so none is followed. */
function reportIn(file: string): string {
  return fs.lstatSync(file, { throwIfNoEntry: false })?.isFile() ? fs.readFileSync(file, 'utf8') : '';
}

/** What someone else put in the file: before we wrote it, or below our report. */
function theirsIn(text: string): string {
  if (!OUR_TITLE.test(text)) return text && `\n\n${text}`;
  const [report = '', ...earlier] = text.split(`\n${EARLIER}`);
  const below = report.includes(OUR_END) ? report.split(OUR_END).at(-1)?.trim() : undefined;
  return `${below ? `\n\n${below}\n` : ''}${earlier.join(`\n${EARLIER}`)}`;
}

/** Replaces our last report, which lives on as an incident. Text that someone else put in the file stays. */
export function writeReport(root: string, report: string): void {
  const file = join(root, REPORT_FILE);
  if (fs.lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink()) fs.unlinkSync(file);
  const theirs = theirsIn(reportIn(file));
  const [title, ...body] = report.split('\n');
  const ours = `${title}\n\n${unformatted(body.join('\n'))}\n`;
  writeWhole(file, theirs ? `${ours}\n${EARLIER}${theirs}` : ours);
}

/** Takes away our report on a check that passes now. */
export async function removeReport(root: string, check: string): Promise<void> {
  const file = join(root, REPORT_FILE);
  const text = reportIn(file);
  if (!OUR_TITLE.test(text) || !text.includes(await reportTitle(check))) return;
  const theirs = theirsIn(text).trimStart();
  if (theirs) writeWhole(file, theirs);
  else fs.rmSync(file);
}
