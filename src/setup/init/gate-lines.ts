// The two lines in which a workflow with a gate differs from the example.
import type { Choices } from './piece.ts';

const GATE = /^ +fail-on: (never|hard|soft) # set by driftmend init\r?\n/m;
const RERUN = /^( +)(?:# )?(actions: write # only with `fail-on`)/m;

/** The gate that `init` wrote. */
export const gateIn = (text: string): Choices['failOn'] => GATE.exec(text)?.[1] as Choices['failOn'];

/** Switches the example's permission to run the check again, if the workflow still has that line. */
export const withRerun = (text: string, isOn: boolean): string => text.replace(RERUN, isOn ? '$1$2' : '$1# $2');

export const withoutGate = (text: string): string => (gateIn(text) ? withRerun(text.replace(GATE, ''), false) : text);
