import type { Diagnosis } from '../../drift/diagnosis.ts';
import { plural, thousands } from '../../text/plural.ts';
import { quoted } from '../../text/shell.ts';

/** How `check` was called, and whether it wrote anything. */
export interface Run {
  path: string;
  base?: string;
  model?: string;
  readCode?: boolean;
  fix?: boolean;
  hasWritten: boolean;
}

/** The same check again, so that the next command meets the same findings. */
function command({ path, base, model, readCode }: Run, ...flags: string[]): string {
  const words = [path !== '.' && [path], base && ['--base', base], model && ['--model', model]];
  const same = words.flatMap((some) => (some ? some.map(quoted) : []));
  return `\`${['driftmend check', ...same, ...(readCode ? ['--read-code'] : []), ...flags].join(' ')}\``;
}

/** The one thing to do next, if there is any. */
export function nextStep({ findings }: Diagnosis, run: Run): string | undefined {
  const drift = findings.filter(({ severity }) => severity !== 'info');
  const fixable = run.fix ? 0 : drift.filter(({ fix }) => fix).length;
  const them = drift.length === 1 ? 'it' : 'them';
  if (fixable > 0) {
    const share = fixable === drift.length ? them : `${thousands(fixable)} of the ${plural(drift.length, 'finding')}`;
    return `Next: ${command(run, '--fix')} mends ${share}.`;
  }
  if (drift.length === 0) return run.hasWritten ? 'Next: look over what was written, and commit it.' : undefined;
  if (run.base) return `Next: mend ${them} by hand, and run ${command(run)} again.`;
  return `Next: mend ${them} by hand, or accept ${them} for now with ${command(run, '--write-baseline')}.`;
}
