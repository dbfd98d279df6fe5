import type { Repair } from '../result.ts';
import { gistOf, topicsOf } from '../topics.ts';
import type { AuditForge, AuditPull } from './forge.ts';

/** So many fit a marker and a commit message. */
const MAX_TOPICS = 300;

export const topicsIn = (repairs: readonly Repair[]): string[] =>
  [...new Set([...repairs.map(gistOf), ...repairs.flatMap(topicsOf)])].slice(0, MAX_TOPICS);

/** The topics that a person turned down, each with the pull request that they closed. The newest one on a topic decides. */
export async function declinedTopics(forge: AuditForge, pulls: readonly AuditPull[]): Promise<Map<string, AuditPull>> {
  const latest = new Map<string, AuditPull>();
  const isDeclined = ({ open, mergedAt, record }: AuditPull): boolean => !open && !mergedAt && !record?.withdrawn;
  for (const pull of pulls.slice(0, pulls.findLastIndex(isDeclined) + 1)) {
    const { topics = [] } = pull.record ?? (await forge.readTip(pull.head));
    for (const topic of topics) if (!latest.has(topic)) latest.set(topic, pull);
  }
  return new Map([...latest].filter(([, pull]) => isDeclined(pull)));
}
