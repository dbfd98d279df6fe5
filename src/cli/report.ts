import type { Io } from '../io.ts';
import { queueRoot } from '../proposals/queue/queue.ts';
import { gather } from '../report/gather.ts';
import { reportMarkdown } from '../report/markdown.ts';
import { reportText } from '../report/text.ts';
import { jsonText, printable } from '../text/terminal.ts';

export interface ReportOptions {
  format: 'text' | 'markdown' | 'json';
}

export async function report(dirs: readonly string[], { format }: ReportOptions, io: Io): Promise<number> {
  const gathered = await gather(dirs.length > 0 ? dirs : ['.']);
  if (format === 'json') io.print(jsonText(gathered));
  else io.print(format === 'text' ? reportText(gathered, queueRoot('.')) : printable(reportMarkdown(gathered)));
  return gathered.problems.length > 0 ? 2 : 0;
}
