import { join } from 'node:path';
import { loadUserConfig } from '../../config/user.ts';
import { remembered } from '../../drift/local/remembered.ts';
import { loadSetup } from '../../instructions/setup.ts';
import { personalModel } from '../../local/model.ts';
import type { Progress } from '../../local/progress.ts';
import { openProject, type Project, withReadCode } from '../../local/project.ts';
import { fetchedLedger, localIncidents, localRecords, readRecord } from '../../proposals/disk/records.ts';
import { readRepairs } from '../../proposals/queue/queue.ts';
import type { RepairProposal } from '../../proposals/repair.ts';
import { mentions } from '../../repo/edit.ts';
import { relativePath } from '../../repo/folder.ts';
import { runAudit } from '../audit.ts';
import { HISTORY_PATH, parseHistory } from '../history.ts';
import { measureTree } from '../measure.ts';
import type { Measurement } from '../metrics.ts';
import type { Audit, AuditRequest, Habits, Place } from '../result.ts';
import { thresholdsOf } from '../thresholds.ts';
import { countTranscripts } from '../transcripts/count.ts';
import { gatherHabits } from '../transcripts/habits.ts';
import { measureBeyond } from './beyond.ts';
import { isRejected } from './enqueue.ts';
import { homePlace, isMoved, type PersonalFolders } from './home.ts';
import { answersAtHome, recordAudit } from './records.ts';
import { deliverRepairs, finishRepairs } from './repairs.ts';

export interface LocalAudit extends PersonalFolders {
  since: number;
  collectOnly?: boolean;
  /** The `--model` flag. */
  model?: string;
  /** The `--read-code` flag. */
  readCode?: boolean;
  /** The person's consent to make the repairs. */
  apply?: boolean;
  /** Their consent to show the model what they typed. */
  learn?: boolean;
  progress: Progress;
}

export interface LocalResult {
  audit: Audit;
  /** The queue's entries for its repairs. */
  entries: RepairProposal[];
  /** The disk, measured again once repairs are made. */
  repaired?: Audit;
}

/** The project and the home folder, and what loads from beyond both. A file that lies in both counts as the project's. */
async function placesOf(
  { root, config, snapshot, history }: Project,
  folders: PersonalFolders,
): Promise<{ places: AuditRequest['places']; beyond: Measurement }> {
  const { home } = folders;
  const topOf = (place: Place): string => (place.name === 'home' ? home : root);
  const countedIn = async (place: Place): Promise<string[]> =>
    (await measureTree(await loadSetup(place.snapshot, config))).counted.map((path) => join(topOf(place), path));
  const places: AuditRequest['places'] = [{ name: 'project', snapshot, history }];
  const starting = await countedIn(places[0]);
  if (home !== root && !isMoved(folders)) {
    const place = homePlace(home, starting);
    places.push(place);
    starting.push(...(await countedIn(place)));
  }
  const held = (file: string): boolean =>
    places.some((place) => place.snapshot.entries.has(relativePath(topOf(place), file)));
  return { places, beyond: measureBeyond(root, folders, starting, held) };
}

/** Audits the disk as it is, and adds the result to the project's history. */
async function auditOnce(
  project: Project,
  options: LocalAudit,
  transcripts: Measurement,
  habits?: Habits,
): Promise<{ audit: Audit; places: Place[] }> {
  const { root, config } = project;
  const { home, collectOnly, model: flag, progress } = options;
  progress(collectOnly ? 'Measuring' : 'Measuring, and planning repairs');
  const [user, { rejected, answers: known }, ledger, queue] = await Promise.all([
    loadUserConfig(process.env),
    remembered(project, false),
    config.ledger ? fetchedLedger(root) : undefined,
    readRepairs(root, home),
  ]);
  const { places, beyond } = await placesOf(project, options);
  const past = parseHistory(readRecord(root, HISTORY_PATH));

  const audit = await runAudit({
    at: new Date().toISOString(),
    places,
    elsewhere: [beyond, transcripts],
    records: [localRecords(root), localIncidents(root), ...(ledger ? [ledger] : [])],
    past: past.records,
    config,
    thresholds: thresholdsOf(config, process.env),
    rejected,
    isRejected: (place, repair) => isRejected(queue.records, place, repair),
    model: collectOnly
      ? { unavailable: 'nothing is repaired' }
      : personalModel({ flag, user, config, answers: answersAtHome(home, known), progress }),
    habits,
    collectOnly,
  });
  await recordAudit(root, audit);
  return {
    audit: {
      ...audit,
      notes: [...audit.notes, ...past.damaged.map((message) => `.claude/${message}`), ...queue.damaged],
    },
    places,
  };
}

/** Measuring again asks no model, so the false claims whose words still stand are carried over. */
async function withOpenClaims(again: Audit, first: Audit, [project]: Place[]): Promise<Audit> {
  const claims = first.drift.filter(({ rule }) => rule === 'false-claim');
  const documents = await project?.snapshot.read(claims.map(({ path }) => path));
  const open = claims.filter(({ path, text }) => mentions(documents?.get(path)?.text, text) > 0);
  return { ...again, claims: first.claims, drift: [...again.drift, ...open] };
}

/** Audits a project together with a home folder, and queues or makes the repairs. */
export async function auditLocally(opened: Project, options: LocalAudit): Promise<LocalResult> {
  const { root, config } = opened;
  const { home, claude, since, collectOnly, apply, learn, progress } = options;
  const finished = apply ? await finishRepairs(root, home) : [];
  const project = finished.length > 0 ? await openProject(root) : opened;
  const phrases = config.audit.frustrationPhrases;
  const { habits, onReading } = learn ? gatherHabits() : {};
  progress('Reading transcripts');
  const transcripts = countTranscripts(join(claude, 'projects'), { since, phrases, onReading });
  if (habits && isMoved(options)) {
    // The rule would otherwise go to the project, and it is one person's.
    habits.corrections = [];
    transcripts.notes.push('No rule was learnt, since nothing is written under `CLAUDE_CONFIG_DIR`.');
  }
  const { audit, places } = await auditOnce(withReadCode(project, options.readCode), options, transcripts, habits);
  if (collectOnly) return { audit, entries: [] };

  const { entries, refusals } = await deliverRepairs(audit, places, { project: root, home, apply });
  const again = entries.some(({ status }) => status === 'applied')
    ? await auditOnce(await openProject(root), { ...options, collectOnly: true }, transcripts)
    : undefined;
  return {
    audit: { ...audit, needsHuman: [...audit.needsHuman, ...refusals] },
    entries: [...finished, ...entries],
    repaired: again && (await withOpenClaims({ ...again.audit, alarms: audit.alarms }, audit, again.places)),
  };
}
