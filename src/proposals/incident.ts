import { stringify } from 'yaml';
import * as z from 'zod';
import { parseYaml } from '../config/yaml.ts';
import { UserError } from '../errors.ts';
import { splitLines, withoutBom } from '../repo/edit.ts';
import type { Patch } from '../repo/patch.ts';
import type { Snapshot } from '../repo/snapshot.ts';
import { digest } from '../text/digest.ts';
import { unformatted, withoutFormatterMarks } from '../text/markdown.ts';
import { YAML_STYLE } from './proposal-file.ts';
import { type Loaded, loadRecords } from './records.ts';
import { formatVersion } from './version.ts';

const INCIDENTS_FOLDER = 'memory/incidents';
/** People keep notes of their own in the same folder. */
const OURS = new RegExp(`^${INCIDENTS_FOLDER}/(?:flaky|healed|escalated)-\\d{4}-\\d\\d-\\d\\d[^/]*\\.md$`);

/** Whether a path from the project's root is one of these records. */
export const isIncident = (path: string): boolean =>
  path.startsWith('.claude/') && OURS.test(path.slice('.claude/'.length));

const incidentSchema = z.object({
  outcome: z.enum(['flaky', 'healed', 'escalated']),
  fingerprint: z.string(),
  check: z.string(),
  commit: z.string(),
  at: z.iso.datetime({ offset: true }),
});
const frontmatter = z.object({ version: formatVersion, incidents: z.array(incidentSchema) });

export type Incident = z.infer<typeof incidentSchema>;

interface IncidentFile {
  incidents: Incident[];
  body: string;
}

function format({ incidents, body }: IncidentFile): string {
  const head = stringify(
    { version: 1, incidents },
    { ...YAML_STYLE, defaultStringType: 'QUOTE_DOUBLE', defaultKeyType: 'PLAIN' },
  );
  return `---\n${head.replace(/^incidents:/m, '# prettier-ignore\n$&')}---\n\n${unformatted(body)}\n`;
}

function parse(text: string, file: string): IncidentFile {
  const lines = splitLines(text);
  const end = lines.findIndex((line, index) => index > 0 && line.trimEnd() === '---');
  if (lines[0]?.trimEnd() !== '---' || end < 0) {
    throw new UserError(`${file}: it has no frontmatter between two lines of ---.`);
  }
  const { incidents } = parseYaml(`\n${lines.slice(1, end).join('\n')}`, frontmatter, file);
  return { incidents, body: withoutFormatterMarks(lines.slice(end + 1).join('\n')) };
}

const readFiles = (home: Snapshot): Promise<Loaded<IncidentFile & { path: string; text: string }>> =>
  loadRecords(
    home,
    (path) => OURS.test(path),
    (text, path) => ({ ...parse(text, path), path, text }),
  );

/** Oldest first. */
export async function loadIncidents(home: Snapshot): Promise<Loaded<Incident>> {
  const { records, damaged } = await readFiles(home);
  const incidents = records.flatMap((file) => file.incidents);
  return { records: incidents.sort((a, b) => Date.parse(a.at) - Date.parse(b.at)), damaged };
}

const keyOf = ({ outcome, commit, check, fingerprint }: Incident): string =>
  JSON.stringify([outcome, commit, check, fingerprint]);

const dateOf = ({ at }: Incident): string => at.slice(0, 10);

/** `text` with the BOM and line endings of `original`. */
const savedLike = (original: string, text: string): string =>
  (withoutBom(original) === original ? '' : '\uFEFF') +
  (original.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text);

/** Adds a flake to its day's file, with one line about it, unless it is recorded already. */
export async function withFlake(home: Snapshot, incident: Incident, summary: string): Promise<Patch> {
  const { records } = await readFiles(home);
  if (records.some(({ incidents }) => incidents.some((known) => keyOf(known) === keyOf(incident)))) return new Map();
  // A damaged file is left for its owner to mend, and the day goes on in the next.
  for (let number = 1; ; number++) {
    const path = `${INCIDENTS_FOLDER}/flaky-${dateOf(incident)}${number === 1 ? '' : `-${number}`}.md`;
    const day = records.find((file) => file.path === path);
    if (!day && home.entries.has(path)) continue;
    const earlier = day?.body.trim() ?? `# Passed on a re-run, ${dateOf(incident)}\n`;
    const text = format({ incidents: [...(day?.incidents ?? []), incident], body: `${earlier}\n- ${summary}` });
    return new Map([[path, savedLike(day?.text ?? '', text)]]);
  }
}

/** An incident that has a file of its own, with `body` for people to read. */
export function incidentFile(incident: Incident, body: string): Patch {
  const id = digest(keyOf(incident));
  const path = `${INCIDENTS_FOLDER}/${incident.outcome}-${dateOf(incident)}-${id}.md`;
  return new Map([[path, format({ incidents: [incident], body })]]);
}
