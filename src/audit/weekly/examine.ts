import type { Config } from '../../config/config.ts';
import { UserError } from '../../errors.ts';
import { type AnswerStore, ModelFailure, OverBudget } from '../../model/model.ts';
import { recordedAnswers } from '../../proposals/answers.ts';
import { keepAnswers } from '../../proposals/kept-answers.ts';
import { type Ledger, loadProposals } from '../../proposals/records.ts';
import { rejectionsIn } from '../../proposals/rejections.ts';
import type { Patch } from '../../repo/patch.ts';
import { readText, type Snapshot } from '../../repo/snapshot.ts';
import { redactJson } from '../../text/redact.ts';
import { runAudit } from '../audit.ts';
import { entryOf, HISTORY_PATH, parseHistory, withEntry } from '../history.ts';
import { measureMachines, withoutSilentMachines } from '../machines.ts';
import type { Thresholds } from '../metrics.ts';
import type { Audit, AuditRequest, HistoryEntry } from '../result.ts';
import { topicsOf } from '../topics.ts';
import { declinedTopics } from './declined.ts';
import type { AuditForge, AuditPost, AuditPull } from './forge.ts';
import { joinHistories, type Memory, recall, withNews } from './memory.ts';

export interface AuditVisit {
  config: Config;
  thresholds: Thresholds;
  /** Without it, the audit only measures: it repairs nothing, and neither reads our posts nor writes the ledger. */
  modelFor?(answers: AnswerStore): AuditRequest['model'];
  warn(message: string): void;
}

/** An audit, and all that its pull request and its issue are made from. */
export interface WeeklyAudit {
  forge: AuditForge;
  audit: Audit;
  /** The default branch, as it was audited. */
  base: { commit: string; snapshot: Snapshot };
  pulls: AuditPull[];
  issue?: AuditPost;
  /** A pull request that a person closed, and that held a repair which this audit would have offered. */
  declined?: AuditPull;
  /** Its history ends with this audit. */
  memory: Memory;
  /** The first time that the model gave no answer. Repairs that it made in an earlier week may then be missing. */
  failure?: ModelFailure;
  /** Why the ledger lacks this audit. It is delivered all the same. */
  unrecorded?: UserError;
}

function watched(model: AuditRequest['model'], onFailure: (failure: ModelFailure) => void): AuditRequest['model'] {
  if ('unavailable' in model) return model;
  return {
    usage: model.usage,
    ask: (question) =>
      model.ask(question).catch((error: unknown) => {
        if (error instanceof ModelFailure) onFailure(error);
        throw error;
      }),
  };
}

/** An answer that only a marker holds, since the ledger could not be written then, reaches the ledger when next used. */
const copiedTo = (ledger: AnswerStore | undefined, answers: AnswerStore): AnswerStore => ({
  set: answers.set,
  async get(key) {
    const answer = await answers.get(key);
    if (answer !== undefined) await ledger?.set(key, answer);
    return answer;
  },
});

/** The patches stay as they are: they only move what the repository holds already. */
async function withoutSecrets(audit: Audit): Promise<Audit> {
  const masked = async <Value>(value: Value): Promise<Value> => (await redactJson(value)) as Value;
  const { needsHuman, decided = [], alarms, notes, shares, starts } = audit;
  const drift = audit.drift.map(async (one) => ({
    ...one,
    ...(await masked({ path: one.path, message: one.message })),
  }));
  const repairs = audit.repairs.map(async ({ patch, fixes, ...words }) => ({ ...(await masked(words)), patch, fixes }));
  return {
    ...audit,
    ...(await masked({ needsHuman, decided, alarms, notes, shares, starts })),
    drift: await Promise.all(drift),
    repairs: await Promise.all(repairs),
  };
}

/** Appends the entry and the new answers in one commit, and gives the history as it then is. */
async function record(
  ledger: Ledger,
  entry: HistoryEntry,
  answers: Patch,
): Promise<{ recorded: HistoryEntry[]; unrecorded?: UserError }> {
  let text = '';
  try {
    await ledger.append('Record the weekly audit', async (records) => {
      const stored = await readText(records, HISTORY_PATH);
      if (stored === undefined && records.entries.has(HISTORY_PATH)) {
        throw new UserError(`\`${HISTORY_PATH}\` in the ledger cannot be read, so nothing was added. Shorten it.`);
      }
      text = withEntry(stored ?? '', entry);
      return new Map([...answers, ...(await withoutSilentMachines(records, entry.at)), [HISTORY_PATH, text]]);
    });
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { recorded: [], unrecorded: error };
  }
  return { recorded: parseHistory(text).records };
}

/** Audits the tip of the default branch, so that a late or repeated request never brings back an old repair. */
export async function auditWeek(forge: AuditForge, visit: AuditVisit): Promise<WeeklyAudit> {
  const { config, thresholds, modelFor } = visit;
  const [base, ledger, pulls, issue] = await Promise.all([
    forge.openDefaultBranch(),
    config.ledger ? forge.openLedger() : undefined,
    modelFor ? forge.pulls() : [],
    modelFor && forge.issue(),
  ]);
  const at = new Date().toISOString();
  const remembered = recall(pulls, issue);
  const logged = parseHistory((ledger && (await readText(ledger.records, HISTORY_PATH))) ?? '');
  for (const message of logged.damaged) visit.warn(`In the ledger, ${message}`);

  const fresh = new Map<string, string | null>();
  const keep = (patch: Patch): void => {
    for (const [path, text] of patch) fresh.set(path, text);
  };
  const inLedger = ledger && recordedAnswers(ledger.records, keep);
  const answers = keepAnswers(remembered.answers, inLedger);
  const failures: ModelFailure[] = [];
  const model = modelFor?.(copiedTo(inLedger, answers)) ?? { unavailable: 'nothing is repaired' };
  const closed = await declinedTopics(forge, pulls);
  let declined: AuditPull | undefined;
  const found = await runAudit({
    at,
    places: [{ name: 'project', snapshot: base.snapshot, history: base.history }],
    elsewhere: ledger ? [await measureMachines(ledger.records, at)] : [],
    records: ledger ? [ledger.records] : [],
    past: joinHistories(remembered.history, logged.records),
    config,
    thresholds,
    rejected: ledger ? rejectionsIn((await loadProposals(ledger.records)).records) : [],
    isRejected(_, repair) {
      const [pull] = topicsOf(repair).flatMap((topic) => closed.get(topic) ?? []);
      declined ??= pull;
      return pull !== undefined;
    },
    model: watched(model, (failure) => failures.push(failure)),
    // Statements are checked until the cap is reached, which is no failure.
    checker: watched(model, (failure) => failure instanceof OverBudget || failures.push(failure)),
    collectOnly: !modelFor,
  });
  if (found.claims.status === 'failed' && !ledger) {
    found.notes.push("Set `ledger: true`: a week that posts nothing has nowhere else to keep the model's answers.");
  }
  const audit = await withoutSecrets(found);

  // Before posting, which can fail: the model's answers cost money and must not be lost.
  const entry = entryOf(audit);
  const { recorded, unrecorded } = ledger && modelFor ? await record(ledger, entry, fresh) : { recorded: [] };
  if (unrecorded) visit.warn(unrecorded.message);
  const history = withNews(joinHistories(remembered.history, logged.records, recorded), entry);
  const memory = { history, answers: answers.list() };
  return { forge, audit, base, pulls, issue, declined, memory, failure: failures[0], unrecorded };
}
