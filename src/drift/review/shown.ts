import { groupedBy } from '../../grouped.ts';
import { type DiagnosedFinding, type Finding, fingerprint, isByModel, type Related } from '../../proposals/finding.ts';
import type { Edit } from '../../repo/edit.ts';
import { redact } from '../../text/redact.ts';
import { coverageText } from '../coverage.ts';
import type { Diagnosis } from '../diagnosis.ts';

/** A comment holds its fix twice, in the text and in the marker. */
const MAX_FIX_CHARS = 16_000;

async function showFix(fix: Edit | undefined): Promise<Pick<DiagnosedFinding, 'fix' | 'withheld'>> {
  if (!fix) return {};
  const text = [fix.path, ...fix.before, ...fix.after].join('\n');
  if (text.length > MAX_FIX_CHARS) return { withheld: 'too-long' };
  return (await redact(text)) === text ? { fix } : { withheld: 'secret' };
}

const showSide = async (side: Related): Promise<Related> => ({
  ...side,
  path: await redact(side.path),
  text: side.text && (await redact(side.text)),
});

/** A finding that may leave the machine: it holds no secret. Everything that is posted is made from these. */
async function showFinding(finding: DiagnosedFinding): Promise<DiagnosedFinding> {
  const { id, rule, severity, line, surroundings } = finding;
  const shown = {
    rule,
    severity,
    path: await redact(finding.path),
    line,
    text: await redact(finding.text),
    message: await redact(finding.message),
    related: await Promise.all(finding.related.map(showSide)),
    surroundings,
    ...(await showFix(finding.fix)),
  };
  // A model's finding comes back from its marker with its secrets masked, and must keep its id.
  return { ...shown, id: isByModel(finding) ? id.replace(fingerprint(finding), fingerprint(shown)) : id };
}

export interface ShownDiagnosis extends Diagnosis {
  /** Hard and soft ones. */
  findings: DiagnosedFinding[];
  /** `info` findings, which are never posted. */
  notes: DiagnosedFinding[];
  /** How much was checked against the code, if a model read any. */
  coverage?: string;
}

export async function showDiagnosis(diagnosis: Diagnosis): Promise<ShownDiagnosis> {
  const all = await Promise.all(diagnosis.findings.map(showFinding));
  const { status, reason } = diagnosis.semantic;
  const coverage = coverageText(diagnosis.claims);
  const having = (severity: Finding['severity']): DiagnosedFinding[] => all.filter((one) => one.severity === severity);
  return {
    ...diagnosis,
    semantic: { status, reason: reason && (await redact(reason)) },
    coverage: coverage && (await redact(coverage)),
    // Hard findings come first, in case there is not room for all.
    findings: [...having('hard'), ...having('soft')],
    notes: having('info'),
  };
}

/** Findings with the same fix belong together: one comment, one suggestion. */
export const groupByFix = (findings: readonly DiagnosedFinding[]): Group[] => [
  ...groupedBy(findings, ({ fix, id }) => JSON.stringify(fix ?? id)).values(),
];

export type Group = [DiagnosedFinding, ...DiagnosedFinding[]];
