// Without a model, the same request has the same diagnosis. A repeated one loads no rule and parses no document.

import type { Project } from '../../local/project.ts';
import { cached } from '../../repo/cache.ts';
import type { Diagnosis, DiagnosisRequest } from '../diagnosis.ts';
import { treeDigest } from '../tree-digest.ts';

/** Diagnoses, unless an earlier run has answered this very request. */
export async function diagnoseOnce(request: DiagnosisRequest & Project): Promise<Diagnosis> {
  const { root, within, snapshot, change, history, config, model, outside, rejected, ...others } = request;
  async function diagnose(): Promise<Diagnosis> {
    // A full check nearly always asks for history. Git reads it while the rules load.
    if (!change) void history.removedFiles();
    return (await import('../diagnose.ts')).diagnose(request);
  }
  const isAllInKey = Object.values(others).every((value) => value === undefined) && (!change || change.base);
  if (!history.cache || !('unavailable' in model) || !isAllInKey) return diagnose();
  const tree = await treeDigest(snapshot);
  if (!tree) return diagnose();
  const key = [
    'diagnosis',
    root,
    history.head,
    within,
    tree,
    change?.base,
    change?.files,
    config,
    model,
    outside,
    rejected,
  ];
  return cached(history.cache, key, diagnose);
}
