import { UserError } from '../../../errors.ts';
import { git, gitOrUndefined } from '../../../repo/git.ts';

const TIMEOUT_MS = 10_000;

export interface Remote {
  name: string;
  /** Where a push goes. It may hold a token, so it is never shown. */
  url: string;
}

export type Visibility = 'public' | 'private' | 'unknown';

/** The remote that holds the ledger: `origin`, or the only one. */
export async function ledgerRemote(root: string): Promise<Remote> {
  const names = ((await gitOrUndefined(root, ['remote'])) ?? '').split('\n').filter(Boolean);
  const name = names.length === 1 ? names[0] : names.find((one) => one === 'origin');
  if (!name) throw new UserError('The ledger is a branch of the remote `origin`. Add it with `git remote add`.');
  return { name, url: (await git(root, ['remote', 'get-url', '--push', '--', name])).trimEnd() };
}

/** Where a stranger would clone it from. */
function webAddress(url: string): string | undefined {
  const written = url.replace(/^(?:[^@/]+@)?([^:/]{2,}):(?!\/\/)\/?/, 'ssh://$1/');
  if (!URL.canParse(written)) return undefined;
  const { protocol, origin, hostname, pathname } = new URL(written);
  const path = pathname.replace(/\/$/, '');
  if (protocol === 'http:' || protocol === 'https:') return origin + path;
  return hostname ? `https://${hostname}${path}` : undefined;
}

/** Asks the host for the repository with no credentials, in git's own protocol, which every host answers alike. */
export async function visibilityOf({ url }: Remote): Promise<Visibility> {
  const address = webAddress(url);
  if (!address) return 'unknown';
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const { ok, status, headers, body } = await fetch(`${address}/info/refs?service=git-upload-pack`, { signal });
    await body?.cancel();
    if (ok && headers.get('content-type')?.startsWith('application/x-git')) return 'public';
    return status === 401 ? 'private' : 'unknown';
  } catch {
    return 'unknown';
  }
}
