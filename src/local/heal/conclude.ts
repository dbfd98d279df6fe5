import { commitMessage } from '../../heal/message.ts';
import type { Confidence, HealState } from '../../heal/state.ts';
import { inlineCode, paragraphs, prose } from '../../text/markdown.ts';
import { redact } from '../../text/redact.ts';
import { commitTree, setRef } from './commits.ts';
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
  confidence: Confidence,
): Promise<Landed> {
  const attempt = state.attempts.at(-1);
  const verified = attempt?.runs.targeted?.commit;
  if (!attempt || !verified) throw new Error('A healed failure has no verified commit.');
  const commit = await commitTree(root, `${verified}^{tree}`, parent, commitMessage(attempt, confidence));
  const branch = `driftmend/heal/${id}`;
  await setRef(root, `refs/heads/${branch}`, commit);
  return { branch, commit };
}

/** What only a local report has to say. */
export async function appendixOf({ refs, notes, usedSandbox }: Verifier): Promise<string | undefined> {
  const lines = [
    ...((await usedSandbox()) ? [SANDBOXED] : []),
    ...[...refs].map(([ref, commit]) => `- ${inlineCode(commit.slice(0, 12))} is kept as ${inlineCode(ref)}.`),
    ...(await Promise.all([...notes].map(async (note) => `- ${prose(await redact(note))}`))),
  ];
  return lines.length > 0 ? paragraphs('## On this machine', lines.join('\n')) : undefined;
}
