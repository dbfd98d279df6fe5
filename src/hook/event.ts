/** A JSON object from Claude Code. Fields are checked by hand: a validator takes longer to load than a hook may run. */
export type Fields = Record<string, unknown>;

export const fieldsOf = (value: unknown): Fields => (typeof value === 'object' && value ? (value as Fields) : {});

export const textOf = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);

/** Where Claude Code was started. The event's `cwd` follows the agent's every `cd`. */
export const sessionFolder = (event: Fields): string =>
  process.env.CLAUDE_PROJECT_DIR || textOf(event.cwd) || process.cwd();

/** The session's id, fit to be a file's name. */
export const sessionOf = (event: Fields): string | undefined =>
  textOf(event.session_id)
    ?.replace(/[^\w-]/g, '_')
    .slice(0, 100) || undefined;

/** What the hook prints. `systemMessage` reaches the person, and the rest the agent. */
export interface Answer {
  hookSpecificOutput?: { hookEventName: unknown; additionalContext: string };
  decision?: 'block';
  reason?: string;
  systemMessage?: string;
}
