import { basename, dirname } from 'node:path/posix';
import type { Triage } from './triage/result.ts';
import type { Workspace } from './workspace.ts';

/** What any test may depend on: manifests, lock files and settings. */
const REACHES_ALL =
  /^(?:package(?:-lock)?\.json|go\.(?:mod|sum)|pom\.xml|Gemfile|conftest\.py|requirements.*\.txt)$|\.(?:lock|toml|gradle|kts|csproj)$|-lock\.yaml$|config\./;
/** Names that say less of a file than its folder does. */
const GENERIC = /^(?:index|main|mod|lib|__init__)$/;

/** Letters and digits alone, so that `cart_total.py` is found in `CartTotalTest`. */
const squeezed = (text: string): string => text.toLowerCase().replace(/[^\p{L}\d]/gu, '');

function subjectOf(path: string): string {
  const stem = basename(path).split('.').find(Boolean) ?? '';
  return squeezed(GENERIC.test(stem) ? basename(dirname(path)) : stem);
}

/**
 * Whether tests failed, and nothing that they printed names a changed file or a file beside one. Imports are not
 * followed: a wrong guess costs one re-run.
 */
export async function isFarFromChange(failure: Triage, authorsChange: Workspace['authorsChange']): Promise<boolean> {
  if (failure.class !== 'test' || failure.failedTests.length === 0) return false;
  const change = await authorsChange();
  if (!change) return false;
  // The excerpt also lists what passed, which says nothing of the failure.
  const report = failure.excerpt.split('\n').filter((line) => !/^\s*(?:[✓✔√]|ok\b|PASS\b)/.test(line));
  const text = [...failure.failedTests, ...report].join('\n').replaceAll('\\', '/');
  const words = squeezed(text);
  const isNear = (path: string): boolean =>
    REACHES_ALL.test(basename(path)) ||
    words.includes(subjectOf(path)) ||
    (dirname(path).includes('/') && text.includes(`${dirname(path)}/`));
  return !change.files.some(({ path, from }) => isNear(path) || (from !== undefined && isNear(from)));
}
