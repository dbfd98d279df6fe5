/** Measured in a tree, so a repair's effect can be measured at once. */
export const TREE_METRICS = ['injectBytes', 'agentsLoaded'] as const;
/** Counted in transcripts, so a repair's effect shows only next week. */
export const TRANSCRIPT_METRICS = ['stopSpam', 'frustration', 'toolErrors'] as const;
export const METRICS = [...TREE_METRICS, ...TRANSCRIPT_METRICS] as const;
