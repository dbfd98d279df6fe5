import { patchFor, runAudit } from '../../src/audit/audit.ts';
import { DEFAULT_CONFIG } from '../../src/config/config.ts';
import { NO_HISTORY } from '../../src/repo/history.ts';
import { overlay } from '../../src/repo/patch.ts';
import { cachedSnapshot } from '../../src/repo/snapshot.ts';

export const snapshotOf = (files) =>
  overlay(
    cachedSnapshot(new Map(), async () => new Map()),
    new Map(Object.entries(files)),
  );

/** A model that answers by a script for `startAnthropic`. */
const scripted = (script) => ({
  usage() {},
  async ask({ system, context, prompt, schema }) {
    const content = [context, prompt].map((text) => ({ type: 'text', text }));
    const output_config = { format: { schema: schema.toJSONSchema() } };
    const request = { system: [{ type: 'text', text: system }], messages: [{ role: 'user', content }], output_config };
    return schema.parse((await script(request)).answer);
  },
});

/** The audit of files in memory. `changed` holds what its repairs write, by place. */
export async function planned(files, { thresholds, script, home, ...request } = {}) {
  const audit = await runAudit({
    ...{ at: '2026-01-04T08:30:00Z', elsewhere: [], records: [], past: [], rejected: [], config: DEFAULT_CONFIG },
    places: Object.entries({ project: files, ...(home && { home }) }).map(([name, held]) => ({
      name,
      snapshot: snapshotOf(held),
      history: NO_HISTORY,
    })),
    thresholds: { ...DEFAULT_CONFIG.audit.thresholds, ...thresholds },
    model: script ? scripted(script) : { unavailable: 'there is none' },
    ...request,
  });
  const changed = (place) => Object.fromEntries(patchFor(place, audit.repairs));
  return { ...audit, changed: changed('project'), changedAtHome: changed('home') };
}
