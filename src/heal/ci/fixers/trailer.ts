import type { WorkflowRun } from '../forge.ts';

/** Marks the commit of a fixers' patch. */
export const TRAILER = 'Driftmend-Fixers';

/** Ends the name of the branch that proposes one for the default branch. */
export const FIXERS_BRANCH = '/fixers';

export const isFixersCommit = ({ commit }: WorkflowRun): boolean => commit.message.includes(`\n${TRAILER}: `);
