import { ModelFailure } from '../../model/model.ts';
import { breachesOf, type Metric } from '../metrics.ts';
import type { RepairPlan } from '../result.ts';
import { figure } from '../wording.ts';
import { moveArchivedAgents, removeDuplicateAgents } from './agents.ts';
import { learnFromCorrections } from './corrections.ts';
import { removeDuplicateSections } from './duplicates.ts';
import { bulkOf, type Draft, openWorkbench } from './harness.ts';
import { moveSections } from './moves/moves.ts';
import { quietNoisyHooks } from './noisy-hooks.ts';
import { fixReferences, unfixedLines } from './references.ts';
import type { Findings, Repairer } from './workbench.ts';

/** Those that need no model come first, in every place, so that it is asked only about what is left. */
const REPAIRERS: Repairer[] = [
  fixReferences,
  moveArchivedAgents,
  removeDuplicateAgents,
  removeDuplicateSections,
  moveSections,
  quietNoisyHooks,
  learnFromCorrections,
];

const ADVICE: Record<Metric, string> = {
  injectBytes: 'Shorten what loads at every start, or move sections into path-scoped rules or skills.',
  agentsLoaded: 'Move the agents that nobody uses out of `.claude/agents/`.',
  stopSpam: 'A Stop hook keeps sending the agent back to work.',
  frustration: 'Someone keeps correcting the agent.',
  toolErrors: 'The agent keeps calling tools that fail.',
};

function adviceOn(metric: Metric, { model, habits, thresholds }: Findings, draft: Draft): string {
  const bulk = metric === 'injectBytes' ? bulkOf(draft) : 0;
  const rest = (draft.metrics.injectBytes ?? 0) - bulk;
  if (bulk > 0 && rest <= thresholds.injectBytes)
    return `${figure(bulk)} of those bytes are generated, stale or copied. Mend that first: the other ${figure(rest)} fit, and need not move.`;
  if (draft.rejected.has(metric))
    return `You rejected its repair. To accept the figure, raise \`audit.thresholds.${metric}\`.`;
  if (metric === 'injectBytes' && 'unavailable' in model)
    return `Moving sections needs a model, and ${model.unavailable}.`;
  if (metric === 'injectBytes' || metric === 'agentsLoaded' || habits) return ADVICE[metric];
  const help =
    metric === 'toolErrors' ? '`driftmend audit` names them' : '`driftmend audit --learn` can propose a change';
  return `${ADVICE[metric]} On that machine, ${help}.`;
}

/** Repairs the breaches and the standing drift on overlays, one change at a time. Writes nothing. */
export async function planRepairs(findings: Findings): Promise<RepairPlan> {
  const draft: Draft = {
    plan: { repairs: [], needsHuman: [], alarms: [] },
    metrics: { ...findings.metrics },
    rejected: new Set(),
    waste: new Map(),
    ended: new Set(),
  };
  const benches = await Promise.all(findings.places.map((place) => openWorkbench(place, findings, draft)));
  for (const repair of REPAIRERS) {
    for (const bench of benches) {
      await repair(bench, findings).catch((error: unknown) => {
        if (!(error instanceof ModelFailure)) throw error;
        draft.plan.modelFailed = true;
        bench.needsHuman(`The model could not plan a repair: ${error.message}.`);
      });
    }
  }

  const { plan, metrics } = draft;
  const awaited = plan.repairs.filter(({ after }) => after === undefined).map(({ measure }) => measure);
  const left = breachesOf(metrics, findings.thresholds)
    .filter(({ metric }) => !awaited.includes(metric))
    .map(({ metric, value, threshold }) => ({
      metric,
      line: `\`${metric}\` stays at ${figure(value)}, over ${figure(threshold)}. ${adviceOn(metric, findings, draft)}`,
    }));
  const unfixed = findings.drift.filter((finding) => !finding.fix && !draft.ended.has(finding));
  return {
    ...plan,
    endedDrift: draft.ended.size,
    needsHuman: [...new Set([...left.map(({ line }) => line), ...unfixedLines(unfixed), ...plan.needsHuman])],
    decided: left.flatMap(({ metric, line }) => (draft.rejected.has(metric) ? line : [])),
  };
}
