import { sweepsFrom } from '../src/heal/ci/sweep.ts';
import type { Sql } from './schema.ts';

/** A repository that the App is installed on, as GitHub last described it. */
export interface Installed {
  id: string;
  installationId: string;
  owner: string;
  name: string;
  defaultBranch: string;
  webUrl: string;
}

interface Described {
  id: number | bigint;
  name: string;
  owner: { login: string };
  default_branch: string;
  html_url: string;
}

export const installedOf = (installationId: number, repository: Described): Installed => ({
  id: String(repository.id),
  installationId: String(installationId),
  owner: repository.owner.login,
  name: repository.name,
  defaultBranch: repository.default_branch,
  webUrl: repository.html_url,
});

export async function saveRepository(sql: Sql, repository: Installed): Promise<void> {
  const { id, installationId, owner, name, defaultBranch, webUrl } = repository;
  const { kind, key, value } = sweepsFrom(Date.now());
  // Installation ids only grow, so a late event cannot hand the repository back to a removed installation.
  await sql(
    `WITH saved AS (
       INSERT INTO driftmend.repositories AS old VALUES ($1, $2, $3, $4, $5, $6)
       ON CONFLICT (id) DO UPDATE SET (installation_id, owner, name, default_branch, web_url) = ($2, $3, $4, $5, $6)
       WHERE old.installation_id::bigint <= $2::text::bigint
         AND (old.installation_id, old.owner, old.name, old.default_branch, old.web_url) <> ($2, $3, $4, $5, $6)
       RETURNING id)
     INSERT INTO driftmend.documents (repository_id, kind, key, value) SELECT id, $7, $8, $9 FROM saved
     ON CONFLICT DO NOTHING`,
    [id, installationId, owner, name, defaultBranch, webUrl, kind, key, JSON.stringify(value)],
  );
}

const SELECT = `SELECT id, installation_id AS "installationId", owner, name, default_branch AS "defaultBranch",
  web_url AS "webUrl" FROM driftmend.repositories`;

export const allRepositories = (sql: Sql): Promise<Installed[]> => sql(SELECT);

export const findRepository = async (sql: Sql, id: string): Promise<Installed | undefined> =>
  (await sql<Installed>(`${SELECT} WHERE id = $1`, [id]))[0];

/** A rate limit is shared by all of an installation's repositories. */
export async function pauseInstallation(sql: Sql, installationId: string, seconds: number): Promise<void> {
  await sql(
    'UPDATE driftmend.repositories SET paused_until = now() + make_interval(secs => $2) WHERE installation_id = $1',
    [installationId, seconds],
  );
}

/** Deletes repositories with their documents, tasks and leases. */
export async function forget(sql: Sql, by: 'id' | 'installation_id', id: string): Promise<void> {
  await sql(`DELETE FROM driftmend.repositories WHERE ${by} = $1`, [id]);
}
