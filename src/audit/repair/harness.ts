import { hasFix } from '../../drift/accepted.ts';
import { runRules } from '../../drift/run-rules.ts';
import { loadSetup, type Setup } from '../../instructions/setup.ts';
import type { Finding } from '../../proposals/finding.ts';
import { historyWith } from '../../repo/history.ts';
import { overlay, type Patch } from '../../repo/patch.ts';
import { measureTree } from '../measure.ts';
import { type Metrics, TREE_METRICS, type TreeMetric } from '../metrics.ts';
import type { Place, Repair, RepairPlan } from '../result.ts';
import type { Described } from '../topics.ts';
import { startingDocuments } from '../weight/starts.ts';
import { faultyLines, type Waste, wasteIn } from '../weight/waste.ts';
import { figure } from '../wording.ts';
import { lostInstruction } from './lost.ts';
import { scopeFault } from './scope.ts';
import { shapeFault } from './shape.ts';
import type { Candidate, Findings, Workbench } from './workbench.ts';

/** What the places share while they are repaired: the plan so far, and the metrics with that plan made. */
export interface Draft {
  plan: RepairPlan;
  metrics: Metrics;
  /** The measures for which a person has rejected a repair. They have decided, so it is not listed again. */
  rejected: Set<Repair['measure']>;
  waste: Map<Place['name'], Waste[]>;
  /** Findings with no fix that another repair has ended, as a move ends Codex's cut. */
  ended: Set<Finding>;
}

/** From this share of what is loaded, waste is the thing to mend. */
const BULK_SHARE = 0.25;

export function bulkOf({ waste, metrics }: Draft): number {
  const bytes = [...waste.values()].flat().reduce((sum, one) => sum + one.bytes, 0);
  return bytes >= (metrics.injectBytes ?? 0) * BULK_SHARE ? bytes : 0;
}

/** A fault that moves with its passage is still the old one. */
const faultKey = ({ rule, text }: Finding): string => `${rule} ${text}`;

const isTreeMetric = (measure: Repair['measure']): measure is TreeMetric =>
  TREE_METRICS.some((metric) => metric === measure);

/** Whatever proposed a repair, it is this that measures and checks it. */
export async function openWorkbench(place: Place, request: Findings, draft: Draft): Promise<Workbench> {
  const { config, thresholds } = request;
  const { plan, metrics } = draft;
  let setup = await loadSetup(place.snapshot, config);
  let measured = await measureTree(setup);
  const drift = place.name === 'project' ? request.drift : [];
  const faulty = faultyLines(setup, drift);

  function findWaste(): void {
    const loaded = startingDocuments(setup, 'claude').filter(({ path }) => measured.counted.includes(path));
    draft.waste.set(place.name, wasteIn(loaded, faulty));
  }
  findWaste();

  function isRejected(repair: Described): boolean {
    if (!request.isRejected?.(place.name, repair)) return false;
    draft.rejected.add(repair.measure);
    return true;
  }

  async function faultsIn(tree: Setup, patch: Patch): Promise<Finding[]> {
    const deleted = [...patch].flatMap(([path, text]) => (text === null ? [{ path, status: 'deleted' as const }] : []));
    // Only a deletion can break a document that the patch does not touch.
    const wanted = (path: string): boolean => deleted.length > 0 || patch.has(path);
    // Without the past, the faults that only it shows would pass for mended.
    const history =
      tree === setup ? place.history : { ...historyWith(deleted, place.history), past: place.history.past };
    return (await runRules(tree, { config, history }, wanted)).findings.filter(({ severity }) => severity !== 'info');
  }

  /** No rule finds a false claim. The sceptic has read its fix, so it counts until that is made. */
  function claimsIn(tree: Setup, patch: Patch): number {
    const claims = request.drift.filter(({ rule, path }) => rule === 'false-claim' && patch.has(path));
    const textIn = ({ documents }: Setup, path: string): string | undefined => documents.get(path)?.text;
    return claims.filter(({ fix }) => !fix || !hasFix(fix, textIn(setup, fix.path), textIn(tree, fix.path))).length;
  }

  const refuse = (list: string[], { summary }: Candidate, why: string): false => {
    list.push(`"${summary}" is not offered: ${why}.`);
    return false;
  };

  async function offer(candidate: Candidate): Promise<boolean> {
    const { measure, patch } = candidate;
    if (isRejected(candidate)) return false;
    const trespass = await scopeFault(setup, patch);
    if (trespass) return refuse(plan.needsHuman, candidate, trespass);

    const next = await loadSetup(overlay(setup.snapshot, patch), config, setup);
    const remeasured = await measureTree(next);
    const total = (metric: TreeMetric): number =>
      (metrics[metric] ?? 0) + remeasured.metrics[metric] - measured.metrics[metric];
    const faults = await faultsIn(next, patch);
    const oldFaults = faults.length > 0 || drift.length > 0 ? await faultsIn(setup, patch) : [];

    const before = measure === 'drift' ? oldFaults.length + claimsIn(setup, patch) : (metrics[measure] ?? 0);
    const after =
      measure === 'drift' ? faults.length + claimsIn(next, patch) : isTreeMetric(measure) ? total(measure) : undefined;
    if (after !== undefined && after >= before) {
      const why = `it claims to lower \`${measure}\`, which measured ${figure(before)} before and ${figure(after)} after`;
      return refuse(plan.alarms, candidate, why);
    }
    const known = new Set(oldFaults.map(faultKey));
    const fresh = faults.find((fault) => !known.has(faultKey(fault)));
    const reddened = TREE_METRICS.find((one) => (metrics[one] ?? 0) <= thresholds[one] && total(one) > thresholds[one]);
    const obstacle =
      // A reference fix replaces its line, and the drift check has proven that.
      (measure !== 'drift' && lostInstruction(setup, { setup: next, loaded: remeasured.counted }, patch)) ||
      (measure === 'injectBytes' && shapeFault(setup, next, patch)) ||
      (fresh && `the drift check then says of \`${fresh.path}\`: ${fresh.message.replace(/\.$/, '')}`) ||
      (reddened && `it would take \`${reddened}\` over its threshold`);
    if (obstacle) return refuse(plan.needsHuman, candidate, obstacle);

    plan.repairs.push({ ...candidate, place: place.name, before, after });
    // A fault in a passage ends only by a fix. One of a whole file may end as the file shrinks.
    for (const finding of measure === 'drift' ? [] : drift.filter(({ fix, text }) => !fix && text === '')) {
      const isSame = ({ rule, path }: Finding): boolean => rule === finding.rule && path === finding.path;
      if (oldFaults.some(isSame) && !faults.some(isSame)) draft.ended.add(finding);
    }
    for (const metric of TREE_METRICS) metrics[metric] = total(metric);
    [setup, measured] = [next, remeasured];
    findWaste();
    return true;
  }

  return {
    place,
    get setup() {
      return setup;
    },
    get starting() {
      return measured.shares.injectBytes.toSorted((a, b) => b.value - a.value).map(({ name }) => name);
    },
    excess: (metric) => (metrics[metric] ?? 0) - thresholds[metric],
    faulty,
    bulk: () => bulkOf(draft),
    isRejected,
    offer,
    needsHuman: (reason) => void plan.needsHuman.push(reason),
  };
}
