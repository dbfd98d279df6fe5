import type { ShownDiagnosis } from './sources.ts';

export const diagnosisJson = ({ verdict, semantic, claims, findings, documents, usage }: ShownDiagnosis): object => ({
  verdict,
  semantic,
  claims,
  findings: findings.map(({ id, rule, severity, path, line, text, message, related, diff, source, brokenBy }) => ({
    id,
    rule,
    severity,
    path,
    line,
    text,
    message,
    related,
    source,
    brokenBy,
    fix: diff === undefined ? undefined : { diff },
  })),
  documents,
  usage,
});
