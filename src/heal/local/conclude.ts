import { sep } from 'node:path';
import { GitError, gitBytes, gitOrUndefined } from '../../repo/git.ts';
import { inlineCode, paragraphs, prose } from '../../text/markdown.ts';
import { redact } from '../../text/redact.ts';
import { quoted } from '../../text/shell.ts';
import { commitMessage } from '../message.ts';
import type { Confidence, HealState } from '../state.ts';
import { commitAsPerson, setRef } from './commits.ts';
import type { Verifier } from './verifier.ts';

const SANDBOXED =
  '- The attempts ran in a sandbox, with no network and no files outside the project. If the check needs either, pass `--no-sandbox`.';

export interface Landed {
  branch: string;
  commit: string;
}

/** Puts the very tree that passed on a new branch, as one commit on `parent`. */
export async function land(
  root: string,
  parent: string,
  id: string,
  state: HealState,
  fixer?: string,
  confidence?: Confidence,
): Promise<Landed> {
  const attempt = state.attempts.at(-1);
  const verified = attempt?.runs.targeted?.commit;
  if (!attempt || !verified) throw new Error('A healed failure has no verified commit.');
  const commit = await commitAsPerson(
    root,
    `${verified}^{tree}`,
    parent,
    commitMessage({ ...attempt, fixer }, confidence),
  );
  return { branch: await newBranch(root, id, commit), commit };
}

async function newBranch(root: string, id: string, commit: string): Promise<string> {
  const create = (branch: string): Promise<string> => setRef(root, `refs/heads/${branch}`, commit).then(() => branch);
  try {
    return await create(`driftmend/heal/${id}`);
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    // git allows no branch below another, such as one named `driftmend`.
    return create(`driftmend-heal-${id}`);
  }
}

/** Brings a fix into the working tree, and commits nothing. False if the files have changed so that it does not fit. */
export async function applyFix(root: string, commit: string): Promise<boolean> {
  const input = await gitBytes(root, ['diff-tree', '-p', '--binary', `${commit}~1`, commit]);
  return (await gitOrUndefined(root, ['apply', '--whitespace=nowarn'], { input })) !== undefined;
}

/** The command that brings the fix into the working tree, from any folder of it. */
export function takeCommand(root: string, branch: string, onUncommitted: boolean): string {
  if (!onUncommitted) return `git cherry-pick ${branch}`;
  // git will not cherry-pick onto a file that has uncommitted changes, and these two pass over what is above their folder.
  const git = `git -C ${quoted(root.replaceAll(sep, '/'))}`;
  return `${git} diff-tree -p ${branch}~1 ${branch} | ${git} apply`;
}

/** What only a local report has to say. */
export async function appendixOf({ refs, usedSandbox }: Verifier, notes: Set<string>): Promise<string | undefined> {
  const lines = [
    ...(usedSandbox() ? [SANDBOXED] : []),
    ...[...refs].map(([ref, commit]) => `- ${inlineCode(commit.slice(0, 12))} is kept as ${inlineCode(ref)}.`),
    ...(await Promise.all([...notes].map(async (note) => `- ${prose(await redact(note))}`))),
  ];
  return lines.length > 0 ? paragraphs('## On this machine', lines.join('\n')) : undefined;
}
