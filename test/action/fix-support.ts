import { zipSync } from 'fflate';
import { statuses } from '../app/story.ts';
import { addArtifact } from '../github/routes/artifacts.ts';
import { scratch } from '../support/process.ts';
import { git, writeFiles } from '../support/repo.ts';

export const UGLY = 'export const a   =   1;\n';
export const NEAT = 'export const a = 1;\n';
const LINT = `if grep -l '   =' *.js; then echo "[warn] Code style issues found. Run Prettier with --write to fix."; exit 1; fi\n`;
/** The stand-in's CI only has to be red or green, so it is spared Prettier's start. */
export const FILES = { 'check.sh': LINT, 'a.js': 'export {};\n' };

export function checkOut(dir, sha) {
  const workspace = scratch();
  git(workspace, 'clone', '--quiet', '--no-checkout', dir, '.');
  git(workspace, 'checkout', '--quiet', sha);
  return workspace;
}

/** The patch that makes `files` of the commit. */
export function patchOf(dir, sha, files) {
  const workspace = checkOut(dir, sha);
  writeFiles(workspace, files);
  git(workspace, 'add', '--all');
  return `${git(workspace, 'diff', '--cached', '--full-index').trimEnd()}\n`;
}

/** Does the upload step for the branch's last run. */
export async function upload({ github, ending }, branch, patch) {
  const run = (await ending(branch)).workflow_run;
  const job = github.site.jobs.findLast(({ run_id }) => run_id === run.id);
  addArtifact(github.site, run, `driftmend-fix-${job.id}`, zipSync({ 'driftmend.patch': Buffer.from(patch) }));
}

/** Opens a pull request whose CI fails and leaves a patch. */
export async function failing(world, branch, files, details, change = { 'a.js': UGLY }) {
  const pull = world.propose(branch, change, details);
  await upload(world, branch, typeof files === 'function' ? files(pull) : patchOf(world.dir, pull.headSha, files));
  return pull;
}

export const commandIn = (pull) => /^\/driftmend apply .*/m.exec(statuses(pull)[0])?.[0];
export const textAt = (dir, branch, name) => `${git(dir, 'show', `${branch}:${name}`).trimEnd()}\n`;

/** Pushes to main, whose CI fails and leaves a patch. */
export async function failingMain(world, files, change = { 'a.js': UGLY }) {
  await upload(world, 'main', patchOf(world.dir, world.push('main', change), files));
}
