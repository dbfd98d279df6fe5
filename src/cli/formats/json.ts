import type { WrittenFix } from '../../drift/local/mend.ts';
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

/** The findings that `--fix` mended, each with the lines that it replaced. */
export const writtenJson = (written: readonly WrittenFix[]): object[] =>
  written.flatMap(({ fix, findings }) =>
    findings.map(({ rule, severity, path, line, text, message }) => ({
      rule,
      severity,
      path,
      line,
      text,
      message,
      edit: fix,
    })),
  );
