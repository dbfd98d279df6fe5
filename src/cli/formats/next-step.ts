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
  writeBaseline?: boolean;
  hasWritten: boolean;
  /** How many of the baseline's entries are spent. */
  spent: number;
}

/** The same check again, so that the next command meets the same findings. */
function command({ path, base, model, readCode }: Run, ...flags: string[]): string {
  const words = [path !== '.' && [path], base && ['--base', base], model && ['--model', model]];
  const same = words.flatMap((some) => (some ? some.map(quoted) : []));
  return `\`${['driftmend check', ...same, ...(readCode ? ['--read-code'] : []), ...flags].join(' ')}\``;
}

/** For a run in the folder `within` of a project. */
export function partOnly(within: string, run: Run): string {
  const root = within.replace(/[^/]+/g, '..');
  return `Only ${within}/ was checked. ${command({ ...run, path: root })} checks the whole project.`;
}

/** The one thing to do next, if there is any. */
export function nextStep({ findings, baseline }: Diagnosis, run: Run): string | undefined {
  const drift = findings.filter(({ severity }) => severity !== 'info');
  const fixable = run.fix ? 0 : drift.filter(({ fix }) => fix).length;
  const them = drift.length === 1 ? 'it' : 'them';
  if (fixable > 0) {
    const share = fixable === drift.length ? them : `${thousands(fixable)} of the ${plural(drift.length, 'finding')}`;
    return `Next: ${command(run, '--fix')} mends ${share}.`;
  }
  if (drift.length > 0) {
    const byHand = `Next: mend ${them} by hand`;
    if (run.base && run.writeBaseline) return `${byHand}. With --base, no baseline hides what the change introduces.`;
    if (run.base || run.writeBaseline) return `${byHand}, and run ${command(run)} again.`;
    return `${byHand}, or accept ${them} for now with ${command(run, '--write-baseline')}.`;
  }
  if (run.hasWritten) return 'Next: look over what was written, and commit it.';
  const mendable = run.fix ? 0 : (baseline?.accepted.filter(({ fix }) => fix).length ?? 0);
  if (mendable > 0) return `Next: ${command(run, '--fix')} mends ${plural(mendable, 'known finding')}.`;
  return run.spent > 0 ? `Next: ${command(run, '--fix')} takes what is mended out of the baseline.` : undefined;
}
