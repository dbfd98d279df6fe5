import { createRequire } from 'node:module';

const { shiftDate } = createRequire(import.meta.url)('./clock.cjs');

/** How far this test file, with its stand-ins and its Apps, is ahead of the real time. */
export const clock = { offsetMs: 0 };
shiftDate(globalThis, () => clock.offsetMs);
