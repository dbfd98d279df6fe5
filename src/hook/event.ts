/** A JSON object from Claude Code. Fields are checked by hand: a validator takes longer to load than a hook may run. */
export type Fields = Record<string, unknown>;

export const fieldsOf = (value: unknown): Fields => (typeof value === 'object' && value ? (value as Fields) : {});

export const textOf = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);

/** Where Claude Code was started. The event's `cwd` follows the agent's every `cd`. */
export const sessionFolder = (event: Fields): string =>
  process.env.CLAUDE_PROJECT_DIR || textOf(event.cwd) || process.cwd();
