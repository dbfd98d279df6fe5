// How much input Driftmend takes. docs/limits.md says what happens past each.

const MIB = 1024 * 1024;

/** Larger files are measured but not read. */
export const MAX_FILE_BYTES = MIB;

/** Instruction documents in one tree, examples included. */
export const MAX_DOCUMENTS = 10_000;

/** Of paths, links, imports, headings and tools in one document. */
export const MAX_MENTIONS = 40_000;

export const MAX_ALL_DOCUMENTS = { bytes: 64 * MIB, lines: 2_500_000, mentions: 750_000 };

/** Text files that links to folders show a second time. */
export const MAX_LINKED_FILES = 100_000;

/** How far imports are followed to find documents. Agents stop after four or five. */
export const MAX_IMPORT_DEPTH = 20;

/** Proving a fix and writing its diff each take a pass over its document, so a larger one gets fewer. */
export const MAX_FIXES_TIMES_BYTES = 8 * MIB;

/** Of a change that removes and adds more files than this, git follows only those that keep their name or text. */
export const MAX_RENAME_CANDIDATES = 3000;

/** With more uncommitted files, the hook does not note where an agent's turn began. */
export const MAX_UNCOMMITTED_FILES = 5000;

/** What the guard reads of one patch, counting both versions of each file. */
export const MAX_PATCH_BYTES = 8 * MIB;
/** The patch of `mode: fix`, zipped or not, and the files that it changes. */
export const MAX_ARTIFACT_BYTES = MIB;
export const MAX_ARTIFACT_FILES = 300;

export const MAX_LOG_BYTES = 512 * MIB;

export const MAX_CONFIG_BYTES = MIB / 8;

/** GitHub's API gives no larger file as text. */
export const MAX_WORKFLOW_BYTES = MIB;

/** The fields of a longer frontmatter are not read. */
export const MAX_FRONTMATTER_CHARS = 32_000;

export const MAX_YAML_DEPTH = 100;

export const MAX_GLOB_LENGTH = 1000;
