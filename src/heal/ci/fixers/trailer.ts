import type { WorkflowRun } from '../forge.ts';

/** Marks the commit of a fixers' patch. */
export const TRAILER = 'Driftmend-Fixers';

export const isFixersCommit = ({ commit }: WorkflowRun): boolean => commit.message.includes(`\n${TRAILER}: `);
