// How much input Driftmend takes. docs/limits.md says what happens past each.

const MIB = 1024 * 1024;

/** Larger files are measured but not read. */
export const MAX_FILE_BYTES = MIB;

/** Instruction documents in one tree, examples included. */
export const MAX_DOCUMENTS = 10_000;

export const MAX_ALL_DOCUMENTS_BYTES = 64 * MIB;

/** How far imports are followed to find documents. Agents stop after four or five. */
export const MAX_IMPORT_DEPTH = 20;

export const MAX_CONFIG_BYTES = MIB / 4;

export const MAX_GLOB_LENGTH = 1000;

/** How many globs the braces of one may stand for, the partly expanded ones included. */
export const MAX_GLOB_ALTERNATIVES = 250;
