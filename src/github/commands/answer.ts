import { paragraphs } from '../../text/markdown.ts';
import type { Repository } from '../api.ts';
import { conversationBoard, threadBoard } from '../boards.ts';
import { editedOnlyBy, mayWrite } from '../people.ts';
import { postOnce } from '../post-once.ts';
import type { Conversation, Remark } from '../review/posted.ts';
import { APP_VERBS, type Command, isBareApply, parseCommands } from './parse.ts';

const MAX_COMMANDS = 30;

/** Carries out one command, and gives its answer. It must be safe to repeat, since a run may stop before it answers. */
type Verb = (command: Command, remark: Remark) => Promise<string>;

/** What a loop does for each of its verbs. */
export interface VerbTable {
  verbs: Readonly<Record<string, Verb>>;
  /** The answer to a verb that no loop has. Only one loop gives it. */
  unknown?: string;
}

/** The commands in a comment that are this loop's to answer. A bot gives none. */
export function commandsFor({ verbs, unknown }: VerbTable, { user, body, thread, followsStatus }: Remark): Command[] {
  if (user.type === 'Bot') return [];
  // Outside a thread it names no finding. Both loops tell from the conversation alone whose it is, so only one answers.
  const isForPatch = (command: Command): boolean => isBareApply(command) && !thread && followsStatus === true;
  return parseCommands(body)
    .map((command) => (isForPatch(command) ? { ...command, verb: 'apply-patch' } : command))
    .filter(({ verb }) => Object.hasOwn(verbs, verb) || (unknown && !APP_VERBS.includes(verb)));
}

/** Carries out a comment's commands if its author may give them. Gives the answer, or nothing if it has no command. */
export async function carryOut(repository: Repository, table: VerbTable, remark: Remark): Promise<string | undefined> {
  const { login } = remark.user;
  const commands = commandsFor(table, remark);
  if (commands.length === 0) return undefined;
  if (!(await mayWrite(repository, login))) return 'Only people with write access can do that. Ask one of them.';
  if (!(await editedOnlyBy(repository, [remark.nodeId], [login]))) {
    return 'Someone else edited this comment, so nothing was done. Send the command again in a new one.';
  }
  if (commands.length > MAX_COMMANDS) return `Nothing was done. Send at most ${MAX_COMMANDS} commands in one comment.`;
  const verbs = new Map(Object.entries(table.verbs));
  const answers: (string | undefined)[] = [];
  for (const command of commands) answers.push((await verbs.get(command.verb)?.(command, remark)) ?? table.unknown);
  return paragraphs(...answers);
}

/** Posts the one answer to a comment: in its thread if it has one, or else with a link to it. */
export async function sendAnswer(
  { repository, number, authors }: Conversation,
  { thread, url }: Remark,
  { marker, text, mayExist }: { marker: string; text?: string; mayExist?: boolean },
): Promise<void> {
  const board = thread ? threadBoard(repository, number, thread) : conversationBoard(repository, number);
  const body = paragraphs(marker, text, !thread && `<sub>In answer to [this](${url}).</sub>`);
  await postOnce(board, { marker, authors, body, mayExist });
}
