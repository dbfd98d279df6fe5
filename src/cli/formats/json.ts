import type { Diagnosis } from '../../drift/diagnosis.ts';

export const diagnosisJson = ({ verdict, semantic, claims, findings, documents, usage }: Diagnosis): object => ({
  verdict,
  semantic,
  claims,
  findings: findings.map(({ id, rule, severity, path, line, text, message, related, diff }) => ({
    id,
    rule,
    severity,
    path,
    line,
    text,
    message,
    related,
    fix: diff === undefined ? undefined : { diff },
  })),
  documents,
  usage,
});
