import { createHash, randomUUID } from 'node:crypto';
import { found, page, Refusal, Reply, timestamp, Violation } from '../http.ts';

const ACTIONS = '/repos/{owner}/{repo}/actions';

/** What `actions/upload-artifact` leaves. A name is taken once in a run. */
export function addArtifact(site, run, name, zip) {
  if (site.artifacts.some((other) => other.workflow_run.id === run.id && other.name === name)) {
    throw new Error(`Run ${run.id} already has an artifact ${name}`);
  }
  const id = site.nextId();
  const artifact = {
    id,
    name,
    size_in_bytes: zip.length,
    digest: `sha256:${createHash('sha256').update(zip).digest('hex')}`,
    archive_download_url: `${site.api}/actions/artifacts/${id}/zip`,
    expired: false,
    created_at: timestamp(),
    workflow_run: { id: run.id, head_branch: run.head_branch, head_sha: run.head_sha },
  };
  // Not part of the artifact as the API gives it.
  Object.defineProperty(artifact, 'zip', { value: Buffer.from(zip) });
  site.artifacts.push(artifact);
  return artifact;
}

export const artifactRoutes = {
  [`GET ${ACTIONS}/runs/{run_id}/artifacts`]: {
    needs: 'actions=read',
    handle(request) {
      const { site, params } = request;
      const run = found(site.runs.find(({ id }) => id === params.run_id));
      const all = site.artifacts.filter(({ workflow_run }) => workflow_run.id === run.id);
      return page(request, all, (artifacts) => ({ total_count: all.length, artifacts }));
    },
  },

  [`GET ${ACTIONS}/artifacts/{artifact_id}/{archive_format}`]: {
    needs: 'actions=read',
    handle({ site, params }) {
      if (params.archive_format !== 'zip') throw new Violation(404, 'Not Found: the only format is zip');
      const { expired, zip } = found(site.artifacts.find(({ id }) => id === params.artifact_id));
      if (expired) throw new Refusal(410, 'Artifact has expired');
      const path = `/downloads/${randomUUID()}`;
      site.host.downloads.set(path, { zip, expiresAt: Date.now() + 60_000 });
      return new Reply(302, undefined, { location: site.url + path });
    },
  },
};
