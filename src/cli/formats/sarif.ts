import type { DiagnosedFinding, Diagnosis } from '../../drift/diagnosis.ts';
import { RULE_REFERENCE } from '../../drift/rule-reference.ts';
import { semanticGap } from '../../drift/semantic-gap.ts';
import { hasUnreadable } from '../../drift/unread.ts';
import type { Edit } from '../../repo/edit.ts';
import { VERSION } from '../../version.ts';

const LEVELS = { hard: 'error', soft: 'warning', info: 'note' };

const artifact = (path: string): object => ({ uri: path.split('/').map(encodeURIComponent).join('/') });

const location = ({ path, line, text }: { path: string; line: number; text?: string }): object => ({
  physicalLocation: {
    artifactLocation: artifact(path),
    region: { startLine: line, ...(text && { endLine: line + text.split('\n').length - 1, snippet: { text } }) },
  },
});

const fixOf = ({ path, line, before, after }: Edit): object => ({
  artifactChanges: [
    {
      artifactLocation: artifact(path),
      replacements: [
        {
          // A region without columns stops before its last line ending, which a deletion must take too.
          deletedRegion:
            after.length > 0
              ? { startLine: line, endLine: line + before.length - 1 }
              : { startLine: line, endLine: line + before.length, endColumn: 1 },
          insertedContent: { text: after.join('\n') },
        },
      ],
    },
  ],
});

const resultOf = (finding: DiagnosedFinding): object => ({
  ruleId: finding.rule,
  level: LEVELS[finding.severity],
  // Square brackets make a link in a SARIF message.
  message: { text: finding.message.replace(/[[\]]/g, '\\$&') },
  locations: [location(finding)],
  relatedLocations: finding.related.filter(({ gone }) => !gone).map((place, id) => ({ id, ...location(place) })),
  partialFingerprints: { 'driftmend/v1': finding.id },
  fixes: finding.fix && [fixOf(finding.fix)],
});

export const diagnosisSarif = ({ findings, semantic }: Diagnosis): object => ({
  $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
  version: '2.1.0',
  runs: [
    {
      tool: {
        driver: {
          name: 'Driftmend',
          version: VERSION,
          rules: RULE_REFERENCE.map(({ id, description }) => ({ id, shortDescription: { text: description } })),
        },
      },
      invocations: [
        {
          executionSuccessful: semantic.status !== 'failed' && !hasUnreadable(findings),
          toolExecutionNotifications:
            semantic.status === 'ran' ? [] : [{ level: 'warning', message: { text: semanticGap(semantic) } }],
        },
      ],
      results: findings.map(resultOf),
    },
  ],
});
