import type { DiagnosedFinding, Diagnosis } from '../../drift/diagnosis.ts';
import { splitLines, withoutBom } from '../../repo/edit.ts';
import type { Snapshot } from '../../repo/snapshot.ts';

/** Past this, a line is data that nobody reads, and each finding on it would repeat it. */
const MAX_LINE_CHARS = 1000;

export interface ShownFinding extends DiagnosedFinding {
  /** The whole line on which `text` stands. */
  source?: string;
}

export interface ShownDiagnosis extends Diagnosis {
  findings: ShownFinding[];
}

/** Adds the lines only for printing, so that no record holds more of a document than the offending text. */
export async function withSources(findings: readonly DiagnosedFinding[], snapshot: Snapshot): Promise<ShownFinding[]> {
  const contents = await snapshot.read(findings.map(({ path }) => path));
  const lines = new Map([...contents].map(([path, { text = '' }]) => [path, splitLines(withoutBom(text))]));
  return findings.map((finding) => {
    const source = lines.get(finding.path)?.[finding.line - 1] ?? '';
    const isShown = finding.text !== '' && source.length <= MAX_LINE_CHARS && source.includes(finding.text);
    return isShown ? { ...finding, source } : finding;
  });
}
