import fs from 'node:fs';
import { join } from 'node:path';
import { runAudit } from '../../audit/audit.ts';
import { entryOf, HISTORY_PATH, parseHistory, withEntry } from '../../audit/history.ts';
import { measureTree } from '../../audit/measure.ts';
import type { Measurement } from '../../audit/metrics.ts';
import type { Audit, AuditRequest, Place } from '../../audit/result.ts';
import { thresholdsOf } from '../../audit/thresholds.ts';
import { countTranscripts } from '../../audit/transcripts/count.ts';
import { loadUserConfig } from '../../config/user.ts';
import { loadSetup } from '../../instructions/setup.ts';
import { relativePath } from '../../repo/folder.ts';
import { withQueueLock } from '../lock.ts';
import { personalModel } from '../model.ts';
import type { Project } from '../project.ts';
import { fetchedLedger, localIncidents, localRecords, writeRecords } from '../records.ts';
import { remembered } from '../remembered.ts';
import { measureBeyond } from './beyond.ts';
import { homePlace } from './home.ts';

export interface LocalAudit {
  /** A real path. */
  home: string;
  since: number;
  collectOnly?: boolean;
  /** The `--model` flag. */
  model?: string;
}

function historyText(root: string): string {
  const file = join(root, '.claude', HISTORY_PATH);
  return fs.lstatSync(file, { throwIfNoEntry: false })?.isFile() ? fs.readFileSync(file, 'utf8') : '';
}

async function beyondTrees({ root, config }: Project, home: string, places: readonly Place[]): Promise<Measurement> {
  const topOf = (place: Place): string => (place.name === 'home' ? home : root);
  const starting = await Promise.all(
    places.map(async (place) =>
      (await measureTree(await loadSetup(place.snapshot, config))).counted.map((path) => join(topOf(place), path)),
    ),
  );
  const held = (file: string): boolean =>
    places.some((place) => place.snapshot.entries.has(relativePath(topOf(place), file)));
  return measureBeyond(root, home, starting.flat(), held);
}

/** Audits a project together with a home folder, and adds the result to the project's history. */
export async function auditLocally(
  project: Project,
  { home, since, collectOnly, model: flag }: LocalAudit,
): Promise<Audit> {
  const { root, config, snapshot, history } = project;
  const thresholds = thresholdsOf(config, process.env);
  const [user, { rejected, answers }, ledger] = await Promise.all([
    loadUserConfig(process.env),
    remembered(project, true),
    config.ledger ? fetchedLedger(root) : undefined,
  ]);
  const places: AuditRequest['places'] = [{ name: 'project', snapshot, history }];
  if (home !== root) places.push(homePlace(home));
  const past = parseHistory(historyText(root));

  const audit = await runAudit({
    at: new Date().toISOString(),
    places,
    elsewhere: [
      await beyondTrees(project, home, places),
      countTranscripts(join(home, '.claude', 'projects'), { since, phrases: config.audit.frustrationPhrases }),
    ],
    records: [localRecords(root), localIncidents(root), ...(ledger ? [ledger] : [])],
    past: past.records,
    config,
    thresholds,
    rejected,
    model: collectOnly ? { unavailable: 'nothing is repaired' } : personalModel({ flag, user, config, answers }),
    collectOnly,
  });
  await withQueueLock(root, async () =>
    writeRecords(root, new Map([[HISTORY_PATH, withEntry(historyText(root), entryOf(audit))]])),
  );
  return { ...audit, notes: [...audit.notes, ...past.damaged] };
}
