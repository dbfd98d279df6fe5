import { MAX_ARTIFACT_BYTES } from '../../../limits.ts';
import type { ChangedFile } from '../../../repo/change.ts';
import { overlay } from '../../../repo/patch.ts';
import type { Snapshot } from '../../../repo/snapshot.ts';
import { artifactName } from '../../fixers/artifact.ts';
import { guard } from '../../guard/guard.ts';
import { isReformatted } from '../../guard/layout.ts';
import { isLockFile } from '../../guard/paths.ts';
import type { Files } from '../../state.ts';
import type { HealContext } from '../context.ts';
import type { Artifact } from '../forge.ts';
import { BRANCH_PREFIX, type Incident } from '../incident.ts';
import { showsWhole } from '../shows-whole.ts';
import { patchDigest } from '../verify/consent.ts';
import { editsOf } from './edits.ts';
import type { FixersPatch, Offer } from './patch.ts';
import { type PatchedFile, readPatch, TOO_LARGE, Unusable } from './read.ts';
import { FIXERS_BRANCH, isFixersCommit } from './trailer.ts';

/** Any other run that is listed under the default branch may have checked out a stranger's code. */
const OWN_CODE_EVENTS = ['push', 'schedule'];

/** The patch that waits for a person. */
export const waitingOffer = ({ fixers, skipsFixers, heal }: Incident): Offer | undefined =>
  !skipsFixers && !heal.outcome ? fixers?.offer : undefined;

const isOfDefault = ({ defaultBranch }: HealContext, { branch, pull }: Incident): boolean =>
  branch === defaultBranch && !pull?.fork;

const changeOf = ({ path, before, after }: PatchedFile): ChangedFile => ({
  path,
  status: before === undefined ? 'added' : after === undefined ? 'deleted' : 'modified',
});

const isFormatting = ({ path, before, after }: PatchedFile): boolean =>
  before !== undefined &&
  after !== undefined &&
  !isLockFile(path) &&
  isReformatted({ before: { path, text: before }, after: { path, text: after } });

const filesOf = (patched: PatchedFile[]): Files => patched.map(({ path, after }) => [path, after ?? null]);

/** A formatter may touch any number of lines, so the size cap is lifted. */
async function judge(context: HealContext, head: Snapshot, patched: PatchedFile[]): Promise<void> {
  const config = await context.config();
  const uncapped = { ...config, heal: { ...config.heal, maxPatchLines: Infinity, maxPatchFiles: Infinity } };
  const change = { before: head, files: patched.map(changeOf) };
  const [violation] = await guard(overlay(head, new Map(filesOf(patched))), change, uncapped);
  if (violation) throw new Unusable(`the guard refused it at ${violation.path}: ${violation.message}`);
}

/** A commit by us would let code from outside run with the repository's secrets. */
async function mayCommit({ forge }: HealContext, { pull, branch }: Incident): Promise<boolean> {
  if (pull?.fork || branch.startsWith('dependabot/')) return false;
  return !pull || (await forge.pulls.get(pull.number)).author !== 'dependabot[bot]';
}

async function offerIn(context: HealContext, incident: Incident, { id, name, bytes }: Artifact): Promise<Offer> {
  const { forge } = context;
  const zip = bytes <= MAX_ARTIFACT_BYTES && (await forge.runs.download(id, MAX_ARTIFACT_BYTES));
  if (!zip) throw new Unusable(TOO_LARGE);
  const { snapshot } = await forge.code.open(incident.sha);
  const patched = await readPatch(zip, snapshot);
  await judge(context, snapshot, patched);

  const files = filesOf(patched);
  const diff = patched.map((file) => file.diff).join('');
  const isShown = await showsWhole({ diff });
  const isOnlyFormatting = patched.every(isFormatting);
  const { autofix, push } = (await context.config()).heal;
  const lockFiles = files.map(([path]) => path).filter(isLockFile);
  const offer = { artifact: name, digest: patchDigest({ files }), diff, lockFiles };
  if (isOfDefault(context, incident)) {
    // CI would run the patch with its secrets. Where we start no CI, GitHub asks a person first.
    const isApproved = isOnlyFormatting || push || !context.startsCi;
    if (!isApproved && !isShown) throw new Unusable('it cannot be shown whole, so it needs `heal.push: true`');
    return { ...offer, files, edits: [], isApproved, branch: `${BRANCH_PREFIX}${incident.id}${FIXERS_BRANCH}` };
  }
  const isCommittable = (isShown || isOnlyFormatting) && (await mayCommit(context, incident));
  const isAutofix = isCommittable && isOnlyFormatting && autofix;
  return {
    ...offer,
    files: isCommittable ? files : undefined,
    edits: isShown ? editsOf(patched) : [],
    // Two formatters that disagree would otherwise commit for ever.
    isApproved: isAutofix && !isFixersCommit(await forge.runs.get(incident.run.id)),
  };
}

/** Looks for the patch that one of the incident's own jobs left. Where it goes is the incident's to say, never the patch's. */
export async function findFixersPatch(context: HealContext, incident: Incident): Promise<FixersPatch> {
  if (isOfDefault(context, incident) && !OWN_CODE_EVENTS.includes(incident.run.event)) return {};
  const artifacts = await context.forge.runs.artifacts(incident.run.id);
  const artifact = artifacts.find(({ name }) => incident.jobs.some(({ id }) => name === artifactName(id)));
  try {
    return artifact ? { offer: await offerIn(context, incident, artifact) } : {};
  } catch (error) {
    if (error instanceof Unusable) return { unusable: error.message };
    if (context.forge.faultOf(error) === 'gone') return { unusable: 'its artifact is gone' };
    throw error;
  }
}
