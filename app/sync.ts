import { isDeepStrictEqual } from 'node:util';
import Bottleneck from 'bottleneck';
import type { Services } from './context.ts';
import type { Installation } from './github.ts';
import { allRepositories, forget, type Installed, installedOf, saveRepository } from './repositories.ts';
import { clearExpired } from './store.ts';
import { lineUpSweeps } from './tasks.ts';

/** One by one, thousands of installations would take longer than a turn may. */
const INSTALLATIONS_AT_ONCE = 4;

interface Listing {
  repositories: Installed[];
  /** Installations that exist and were not read: suspended, not allowed, or failing. Their data is kept. */
  unread: Set<string>;
  failure?: unknown;
}

async function list({ github, settings }: Services, signal: AbortSignal): Promise<Listing> {
  const listing: Listing = { repositories: [], unread: new Set() };
  async function read({ id, account, suspended }: Installation): Promise<void> {
    listing.unread.add(String(id));
    if (suspended || !settings.allows(account)) return;
    try {
      const { api } = await github.connect(String(id), signal);
      const repositories = await api.paginate(api.rest.apps.listReposAccessibleToInstallation, { per_page: 100 });
      listing.repositories.push(...repositories.map((repository) => installedOf(id, repository)));
      listing.unread.delete(String(id));
    } catch (error) {
      listing.failure = error;
    }
  }
  const limiter = new Bottleneck({ maxConcurrent: INSTALLATIONS_AT_ONCE });
  await Promise.all((await github.installations()).map((installation) => limiter.schedule(read, installation)));
  return listing;
}

function missingFrom({ repositories, unread }: Listing, known: Installed[]): Installed[] {
  const listed = new Set(repositories.map(({ id }) => id));
  return known.filter(({ id, installationId }) => !listed.has(id) && !unread.has(installationId));
}

/** Brings the stored repositories in line with GitHub's. New ones are swept, and with `sweep` all of them. */
export async function syncRepositories(services: Services, sweep: boolean, signal: AbortSignal): Promise<void> {
  const { sql, log } = services;
  // First, since the database must not grow for as long as GitHub cannot be read.
  if (sweep) await clearExpired(sql).then(services.tidy);
  const known = await allRepositories(sql);
  const stored = new Map(known.map((repository) => [repository.id, repository]));
  const listing = await list(services, signal);
  for (const repository of listing.repositories) {
    if (!isDeepStrictEqual({ ...stored.get(repository.id) }, repository)) await saveRepository(sql, repository);
  }
  await lineUpSweeps(
    sql,
    listing.repositories.map(({ id }) => id).filter((id) => sweep || !stored.has(id)),
  );
  const missing = missingFrom(listing, known);
  // Pages shift while they are read, so one listing alone deletes nothing.
  for (const { id, owner, name } of missing.length > 0 ? missingFrom(await list(services, signal), missing) : []) {
    await forget(sql, 'id', id);
    log.info({ repository: `${owner}/${name}` }, 'Deleted the data of a removed repository');
  }
  if (listing.failure) log.warn({ err: listing.failure }, 'An installation could not be read until the next sweep');
}
