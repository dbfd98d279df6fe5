import { CONFIG_PATH } from '../../config/config.ts';
import type { DiagnosedFinding, Diagnosis } from '../../drift/diagnosis.ts';
import { RULE_REFERENCE } from '../../drift/rule-reference.ts';
import { semanticGap } from '../../drift/semantic-gap.ts';
import { unreadGap } from '../../drift/unread.ts';
import type { Related } from '../../proposals/finding.ts';
import { type Edit, splitLines } from '../../repo/edit.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { VERSION } from '../../version.ts';

const LEVELS = { hard: 'error', soft: 'warning', info: 'note' };

const artifact = (path: string): object => ({ uri: path.split('/').map(encodeURIComponent).join('/') });

/** The lines of each file that a finding points at. */
type Sources = ReadonlyMap<string, string[]>;

/** Where the text stands. Without a text, or where it is not found as written, its whole lines. */
function regionOf({ line, text }: Related, lines: readonly string[] = []): object {
  const parts = (text ?? '').split('\n');
  const endLine = line + parts.length - 1;
  const start = text ? (lines[line - 1] ?? '').indexOf(parts[0] ?? '') : -1;
  const lastPart = parts.at(-1) ?? '';
  const lastLine = lines[endLine - 1] ?? lastPart;
  const lastStart = start < 0 || parts.length === 1 ? start : lastLine.indexOf(lastPart);
  const end = lastStart < 0 ? lastLine.length : lastStart + lastPart.length;
  return {
    startLine: line,
    startColumn: Math.max(start, 0) + 1,
    endLine,
    endColumn: end + 1,
    ...(text && { snippet: { text } }),
  };
}

const location = (place: Related, sources: Sources): object => ({
  physicalLocation: { artifactLocation: artifact(place.path), region: regionOf(place, sources.get(place.path)) },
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

const resultOf = (finding: DiagnosedFinding, sources: Sources): object => ({
  ruleId: finding.rule,
  level: LEVELS[finding.severity],
  // Square brackets make a link in a SARIF message.
  message: { text: finding.message.replace(/[[\]]/g, '\\$&') },
  locations: [location(finding, sources)],
  relatedLocations: finding.related
    .filter(({ gone }) => !gone)
    .map((place, id) => ({ id, ...location(place, sources) })),
  partialFingerprints: { 'driftmend/v1': finding.id },
  fixes: finding.fix && [fixOf(finding.fix)],
});

const ruleOf = ({ id, description }: (typeof RULE_REFERENCE)[number]): object => ({
  id,
  // Code scanning shows this as the alert's title, so only the first sentence is kept.
  shortDescription: { text: description.replace(/\. .*/, '.') },
  fullDescription: { text: description },
  help: {
    text: `${description} Mend what the message names. To silence the rule, list \`rule: ${id}\` under \`ignore\` in ${CONFIG_PATH}.`,
  },
});

function invocationOf({ findings, semantic }: Diagnosis): object {
  const gaps = [semanticGap(semantic), unreadGap(findings)].filter(Boolean);
  return {
    // Code scanning drops an unsuccessful run whole. That is right only if it is empty: it would close every alert.
    executionSuccessful: findings.length > 0 || semantic.status !== 'failed',
    toolExecutionNotifications: gaps.map((text) => ({ level: 'warning', message: { text } })),
  };
}

/** `snapshot` is the tree that was checked, in which the columns are looked up. */
export async function diagnosisSarif(diagnosis: Diagnosis, snapshot: Snapshot): Promise<object> {
  const { findings } = diagnosis;
  const places = findings.flatMap((finding) => [finding, ...finding.related]);
  const contents = await snapshot.read(places.map(({ path }) => path));
  const sources = new Map([...contents].map(([path, { text = '' }]) => [path, splitLines(text)]));
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'Driftmend', version: VERSION, rules: RULE_REFERENCE.map(ruleOf) } },
        invocations: [invocationOf(diagnosis)],
        columnKind: 'utf16CodeUnits',
        results: findings.map((finding) => resultOf(finding, sources)),
      },
    ],
  };
}
