// Claude Code's transcript format is internal, so every field is treated as optional and of unknown type.

type Fields = Record<string, unknown>;

export const fieldsOf = (value: unknown): Fields =>
  typeof value === 'object' && value !== null ? (value as Fields) : {};

export const stringOf = (value: unknown): string => (typeof value === 'string' ? value : '');

/** What one entry adds to the counts. */
export interface Reading {
  /** A prompt that a person typed. */
  prompt?: string;
  /** It was given to `claude -p`, where a typed prompt cannot be told from a piped file. */
  mayBePiped?: boolean;
  /** What a person typed when rejecting a tool call. */
  objections: string[];
  /** The ids of the tool calls that failed. */
  failedCalls: string[];
  /** The hook that gave Stop feedback; `''` if the entry does not name it. */
  stopHook?: string;
  /** That feedback, whole. */
  feedback?: string;
  /** The command of the Stop hook that blocked with JSON, which the entry after its feedback gives. */
  blockedBy?: string;
}

const STOP_FEEDBACK = 'Stop hook feedback:';
const NOT_TYPED = /^(?:<(?:command-|local-command-|bash-|task-notification|teammate-message)|\[Request interrupted)/;
const WRAPPERS = ['system-reminder', 'ide_opened_file', 'ide_selection'];
/** The closing tag repeats the opening one, id and all, so that the pasted text cannot end it. */
const PASTE = /<(pasted_content(?: [^<>\n]{1,200})?)>/g;
const REJECTION = /^The user doesn't want to [^\n]{0,400}?(?:the user said|reason for the rejection):/;

const blocksOf = (content: unknown): Fields[] =>
  Array.isArray(content) ? content.map(fieldsOf) : [{ type: 'text', text: content }];

const textOf = (content: unknown): string =>
  blocksOf(content)
    .flatMap(({ type, text }) => (type === 'text' && typeof text === 'string' ? [text] : []))
    .join('\n');

function withoutElement(text: string, name: string): string {
  const [open, end] = [`<${name}>`, `</${name}>`];
  // From the first opening tag, since a reminder may quote that tag.
  return text
    .split(end)
    .map((part, index, { length }) => {
      if (index === length - 1) return part;
      return part.includes(open) ? part.slice(0, part.indexOf(open)) : part + end;
    })
    .join('');
}

function withoutPastes(text: string): string {
  let own = '';
  let position = 0;
  for (const { 1: tag, index } of text.matchAll(PASTE)) {
    if (index < position) continue;
    own += text.slice(position, index);
    const close = `</${tag}>`;
    const end = text.indexOf(close, index);
    // A paste that is not closed so runs to the last plain closing tag, or else to the end.
    if (end < 0) return own + (text.slice(index).split('</pasted_content>').slice(1).at(-1) ?? '');
    position = end + close.length;
  }
  return own + text.slice(position);
}

/** The client marks the prompt of `claude -p` as the SDK's, though a person gives it at a shell. */
const isFromShell = ({ entrypoint }: Fields): boolean => entrypoint === 'sdk-cli';

function isByPerson(entry: Fields): boolean {
  const { isMeta, isSidechain, isCompactSummary, planContent, origin, promptSource } = entry;
  const isInjected = isMeta || isSidechain || isCompactSummary || planContent || promptSource === 'system';
  // A program may pass on what a person typed, and then says so in `origin`.
  const author = fieldsOf(origin).kind ?? (promptSource === 'sdk' && !isFromShell(entry) ? 'program' : 'human');
  return !isInjected && author === 'human';
}

function typed(text: string): string | undefined {
  const own = WRAPPERS.reduce(withoutElement, withoutPastes(text)).trim();
  return own === '' || NOT_TYPED.test(own) || own.startsWith(STOP_FEEDBACK) ? undefined : own;
}

function readUser(entry: Fields): Reading {
  const { content } = fieldsOf(entry.message);
  const results = blocksOf(content).filter(({ type }) => type === 'tool_result');
  if (results.length > 0) {
    const failed = results.filter((result) => result.is_error === true);
    const texts = entry.isSidechain ? [] : failed.map((result) => textOf(result.content));
    const objections = texts
      .filter((text) => REJECTION.test(text))
      .map((text) => withoutPastes(text.replace(REJECTION, '')));
    return { objections, failedCalls: failed.map((result) => stringOf(result.tool_use_id)) };
  }
  const text = textOf(content).trimStart();
  // A person who pastes the feedback is marked as having typed it.
  const isPasted = fieldsOf(entry.origin).kind === 'human' || entry.promptSource === 'typed';
  const isFeedback = text.startsWith(STOP_FEEDBACK) && !isPasted;
  const stopHook = isFeedback
    ? (/^\s{0,4}\[([^\n]{1,300}?)\]:/.exec(text.slice(STOP_FEEDBACK.length))?.[1] ?? '')
    : undefined;
  const prompt = isByPerson(entry) ? typed(text) : undefined;
  const feedback = isFeedback ? text : undefined;
  return { prompt, mayBePiped: isFromShell(entry), objections: [], failedCalls: [], stopHook, feedback };
}

/** Undefined for an entry that neither a person nor the harness addressed to the model. */
export function readEntry(entry: Fields): Reading | undefined {
  if (entry.type === 'user') return fieldsOf(entry.message).content === undefined ? undefined : readUser(entry);
  const attachment = fieldsOf(entry.attachment);
  if (entry.type !== 'attachment') return undefined;
  if (attachment.type === 'hook_blocking_error' && attachment.hookEvent === 'Stop')
    return { objections: [], failedCalls: [], blockedBy: stringOf(fieldsOf(attachment.blockingError).command) };
  if (attachment.type !== 'queued_command' || attachment.commandMode !== 'prompt') return undefined;
  const prompt = isByPerson(entry) && isByPerson(attachment) ? typed(textOf(attachment.prompt)) : undefined;
  return { prompt, objections: [], failedCalls: [] };
}

/** The name of the tool that an assistant's entry calls under `id`. */
export function toolCalled(entry: Fields, id: string): string | undefined {
  const call = blocksOf(fieldsOf(entry.message).content).find((block) => block.type === 'tool_use' && block.id === id);
  return stringOf(call?.name) || undefined;
}
