import { coverageText } from '../drift/coverage.ts';
import { unreadGap } from '../drift/unread.ts';
import { codexLimit } from '../instructions/codex.ts';
import { loadSetup } from '../instructions/setup.ts';
import { loadIncidents } from '../proposals/incident.ts';
import { isOpen } from '../proposals/proposal.ts';
import { loadProposals } from '../proposals/records.ts';
import { overlay } from '../repo/patch.ts';
import { plural } from '../text/plural.ts';
import { isPhraseListStale, relapsesIn } from './history.ts';
import { measureTree } from './measure.ts';
import {
  breachesOf,
  type Measurement,
  type Metric,
  type Metrics,
  sumOf,
  TRANSCRIPT_METRICS,
  WEEK_MS,
} from './metrics.ts';
import type { Audit, AuditRequest, Place, Repair, RepairPlan } from './result.ts';
import { standingDiagnosis } from './standing.ts';
import { type Loaded, startsOf } from './weight/starts.ts';

const NO_REPAIRS: RepairPlan = { repairs: [], needsHuman: [], alarms: [] };

/** All that the repairs of one place change. */
export const patchFor = (place: Place['name'], repairs: readonly Repair[]): Map<string, string | null> =>
  new Map(repairs.filter((repair) => repair.place === place).flatMap(({ patch }) => [...patch]));

async function measurePlace({ place, setup }: Loaded['setups'][number]): Promise<Measurement> {
  const measured = await measureTree(setup);
  if (place === 'project') return measured;
  for (const share of Object.values(measured.shares).flat()) share.name = `~/${share.name}`;
  return { ...measured, notes: measured.notes.map((note) => note.replace('`.claude/', '`~/.claude/')) };
}

async function measure(
  { places, config, elsewhere }: AuditRequest,
  repairs: readonly Repair[] = [],
): Promise<{ measured: Measurement & { metrics: Metrics }; loaded: Loaded }> {
  const setups = await Promise.all(
    places.map(async ({ name, snapshot }) => ({
      place: name,
      setup: await loadSetup(overlay(snapshot, patchFor(name, repairs)), config),
    })),
  );
  const measured = sumOf([...(await Promise.all(setups.map(measurePlace))), ...elsewhere]);
  const codex = await codexLimit(places[0].snapshot);
  return { measured, loaded: { setups, injected: measured.shares.injectBytes ?? [], codexBytes: codex.bytes } };
}

async function readRecords({ records, at }: AuditRequest): Promise<Pick<Audit, 'pending' | 'heals' | 'notes'>> {
  const [proposals, incidents] = await Promise.all([
    Promise.all(records.map(loadProposals)),
    Promise.all(records.map(loadIncidents)),
  ]);
  const byId = new Map(
    proposals.flatMap((loaded) => loaded.records.filter(isOpen)).map((proposal) => [proposal.id, proposal]),
  );
  const week = incidents
    .flatMap((loaded) => loaded.records)
    .filter((incident) => Date.parse(at) - Date.parse(incident.at) <= WEEK_MS);
  const count = (wanted: string): number => week.filter(({ outcome }) => outcome === wanted).length;
  return {
    pending: [...byId.values()],
    heals:
      records.length > 0
        ? { flaky: count('flaky'), healed: count('healed'), escalated: count('escalated') }
        : undefined,
    notes: [...proposals, ...incidents].flatMap(({ damaged }) => damaged),
  };
}

/** Measures, repairs on overlays, and measures again. Writes nothing. */
export async function runAudit(request: AuditRequest): Promise<Audit> {
  const { at, past, thresholds, model } = request;
  const [{ measured, loaded }, records] = await Promise.all([measure(request), readRecords(request)]);
  const { metrics } = measured;
  const breaches = breachesOf(metrics, thresholds);
  const standing = await standingDiagnosis(request, breaches);
  const drift = standing.findings.filter(({ severity }) => severity !== 'info');
  const needsRepair = !request.collectOnly && (breaches.length > 0 || drift.length > 0 || request.habits);
  const plan = needsRepair
    ? await (await import('./repair/plan.ts')).planRepairs({ ...request, ...measured, drift })
    : NO_REPAIRS;

  const repaired = plan.repairs.length > 0 ? await measure(request, plan.repairs) : undefined;
  const after = repaired?.measured.metrics;
  // A repair cannot change last week's transcripts, so their metrics have no value after it.
  if (after) for (const metric of [...TRANSCRIPT_METRICS, 'humanMessages'] as const) after[metric] = null;
  const notes = [...measured.notes, ...records.notes];
  const accepted = standing.baseline?.accepted.length;
  if (accepted) notes.push(`The baseline accepts ${plural(accepted, 'known finding')}, which the audit leaves alone.`);
  const unread = unreadGap(standing.findings);
  if (unread) notes.push(`${unread} Run \`driftmend check\` to see why.`);
  const { claims } = standing;
  const coverage = coverageText(claims);
  if (coverage)
    notes.push(claims.status === 'failed' ? `${coverage} The next audit goes on: ${claims.reason}.` : coverage);
  else if (request.config.readCode && !request.collectOnly && 'unavailable' in model)
    notes.push(`No statement was checked against the code, since ${model.unavailable}.`);
  if (isPhraseListStale(past, metrics, at)) {
    notes.push(
      'No frustration has been counted for a month, so the phrase list may be stale. Add your own in `audit.frustrationPhrases`.',
    );
  }
  if (request.habits && 'unavailable' in model) notes.push(`Nothing was learnt, since ${model.unavailable}.`);
  const hasAnswers = !('unavailable' in model || plan.modelFailed);
  const unplanned: Metric[] = hasAnswers && request.habits ? [] : ['stopSpam', 'frustration'];
  if (!hasAnswers && breaches.some(({ metric }) => metric === 'injectBytes')) unplanned.push('injectBytes');
  const usage = 'usage' in model ? model.usage() : undefined;
  return {
    ...measured,
    ...records,
    ...plan,
    at,
    notes,
    after,
    thresholds,
    breaches,
    starts: startsOf(loaded, repaired?.loaded, drift),
    unplanned,
    relapses: relapsesIn(past, breaches),
    drift,
    claims,
    unread,
    past,
    usage,
  };
}
