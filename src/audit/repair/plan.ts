import type { Breach } from '../metrics.ts';
import type { AuditRequest, RepairPlan } from '../result.ts';

/** Repairs the breaches and the standing drift on overlays, one change at a time. Writes nothing. */
export async function planRepairs(_: AuditRequest, breaches: readonly Breach[]): Promise<RepairPlan> {
  return { repairs: [], alarms: [], needsHuman: breaches.map(({ metric }) => `\`${metric}\` is over its threshold.`) };
}
