import { printable, printJson } from '../text/terminal.ts';
import { gather } from './gather.ts';
import { reportMarkdown } from './markdown.ts';
import { reportText } from './text.ts';

export interface ReportOptions {
  format: 'text' | 'markdown' | 'json';
}

export async function report(dirs: readonly string[], { format }: ReportOptions): Promise<number> {
  const gathered = await gather(dirs.length > 0 ? dirs : ['.']);
  if (format === 'json') printJson(gathered);
  else console.log(format === 'text' ? reportText(gathered) : printable(reportMarkdown(gathered)));
  return gathered.problems.length > 0 ? 2 : 0;
}
