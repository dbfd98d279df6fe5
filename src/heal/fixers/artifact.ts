// How the fixers' patch gets from the job that failed to whatever heals on GitHub.

/** The one file in the artifact. */
export const PATCH_FILE = 'driftmend.patch';

/** A workflow knows its job's id as `job.check_run_id`. Each matrix leg and each re-run has its own. */
export const artifactName = (jobId: number | string): string => `driftmend-fix-${jobId}`;
