// Without a model, the same request has the same diagnosis. A repeated one loads no rule and parses no document.

import type { Project } from '../../local/project.ts';
import { cached } from '../../repo/cache.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { digest } from '../../text/digest.ts';
import type { Diagnosis, DiagnosisRequest } from '../diagnosis.ts';

/** Reading more files than this, only to tell whether they have changed, can cost more than the diagnosis. */
const MAX_UNSTAGED = 500;

/** Stands for every file of a tree: by git's id, or else by its content. */
async function digestOf(snapshot: Snapshot): Promise<string | undefined> {
  const unstaged: string[] = [];
  let listing = '';
  for (const [path, kind] of snapshot.entries) {
    const id = snapshot.idOf?.(path);
    if (id === undefined) unstaged.push(path);
    listing += `${path}\0${kind}${id}\0`;
  }
  if (unstaged.length > MAX_UNSTAGED) return undefined;
  // A file that may not be read is a fault only if a rule needs it.
  const contents = await Promise.all(unstaged.map((path) => snapshot.read([path]))).catch(() => undefined);
  return contents && digest(listing + JSON.stringify(contents.map((file) => [...file])), 64);
}

/** Diagnoses, unless an earlier run has answered this very request. */
export async function diagnoseOnce(request: DiagnosisRequest & Project): Promise<Diagnosis> {
  const { root, head, within, snapshot, change, history, config, model, outside, rejected, ...others } = request;
  const diagnose = async (): Promise<Diagnosis> => (await import('../diagnose.ts')).diagnose(request);
  const isAllInKey = Object.values(others).every((value) => value === undefined) && (!change || change.base);
  if (!history.cache || !('unavailable' in model) || !isAllInKey) return diagnose();
  const tree = await digestOf(snapshot);
  if (!tree) return diagnose();
  const key = ['diagnosis', root, head, within, tree, change?.base, change?.files, config, model, outside, rejected];
  return cached(history.cache, key, diagnose);
}
