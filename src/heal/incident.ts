import { type Incident, incidentFile, withFlake } from '../proposals/incident.ts';
import type { Patch } from '../repo/patch.ts';
import type { Snapshot } from '../repo/snapshot.ts';
import { clip, inlineCode, paragraphs } from '../text/markdown.ts';
import { redact } from '../text/redact.ts';
import { renderDiagnosis, renderEscalation } from './report.ts';
import type { HealState } from './state.ts';

/** The record of an outcome, with paths from `home`. `at` is an ISO time. Abandoned work leaves none. */
export async function incidentFiles(
  home: Snapshot,
  state: HealState,
  { check: unmasked, commit, at }: Pick<Incident, 'check' | 'commit' | 'at'>,
): Promise<Patch> {
  const { outcome, failure, attempts } = state;
  if (!outcome || outcome.kind === 'abandoned') return new Map();
  const check = await redact(unmasked);
  const incident = { outcome: outcome.kind, fingerprint: failure.fingerprint, check, commit, at };
  const headline = inlineCode(clip(await redact(failure.headline), 300));
  const summary = `${inlineCode(clip(check, 200))} failed at ${inlineCode(commit.slice(0, 12))}: ${headline}`;
  if (outcome.kind === 'flaky') return withFlake(home, incident, summary);

  const { hypothesis, fixer } = attempts.at(-1) ?? {};
  const body =
    outcome.kind === 'escalated'
      ? await renderEscalation(state, { check })
      : paragraphs(
          `# Healed at attempt ${attempts.length}, with ${outcome.confidence} confidence`,
          summary,
          fixer && `**Fixer:** ${inlineCode(clip(fixer, 300))}`,
          hypothesis && (await renderDiagnosis(hypothesis)),
        );
  return incidentFile(incident, body);
}
