import { statusOf } from '../../github/api.ts';
import { APP_VERBS, type Command, parseCommands } from '../../github/commands/parse.ts';
import { allowModel } from '../../github/fork-review.ts';
import { editedOnlyBy, mayWrite } from '../../github/people.ts';
import { NO_RETRY } from '../../github/write.ts';
import { paragraphs } from '../../text/markdown.ts';
import { plural } from '../../text/plural.ts';
import { advance } from '../machine.ts';
import { approve } from './commands-verify.ts';
import type { HealContext } from './context.ts';
import { findIncident, openIncidents, saveIncident } from './incident.ts';
import { healOnRequest } from './intake/open.ts';
import { refusalIn } from './permissions.ts';
import { DAY_MS } from './time.ts';

const KIND = 'command';
const KEEP_DAYS = 90;
const MAX_COMMANDS = 10;

/** The comment that holds a command. */
export interface Order {
  number: number;
  onPull: boolean;
  login: string;
  createdAt: string;
}

/** Stored once the commands are carried out. */
interface Obeyed {
  answer: string;
  isAnswered: boolean;
}

async function heal(context: HealContext, { number, login }: Order): Promise<string> {
  const incidents = await healOnRequest(context, number, login);
  await allowModel(context, number);
  return incidents.length > 0
    ? `Working on ${plural(incidents.length, 'failure')}.`
    : "There is no failed run to work on at this pull request's head.";
}

async function stop(context: HealContext, { number, login }: Order, id: string): Promise<string> {
  const reason = `${login} said \`/driftmend stop\``;
  const stoppable = (await openIncidents(context)).filter(
    (one) => (id ? one.id === id : one.pull?.number === number) && !one.heal.outcome,
  );
  for (const incident of stoppable) {
    await saveIncident(context, { ...incident, heal: advance(incident.heal, { kind: 'abandoned', reason }) });
  }
  return stoppable.length > 0 ? `Stopped work on ${plural(stoppable.length, 'failure')}.` : 'There is nothing to stop.';
}

async function carryOut(context: HealContext, order: Order, { verb, id, rest }: Command): Promise<string> {
  const argument = [id, rest].filter(Boolean).join(' ').replaceAll('`', '');
  if (verb === 'verify') return approve(context, order, argument.toLowerCase());
  if (verb === 'stop') {
    // Words after the verb are a failure's id, or else a remark.
    const isNamed = argument !== '' && (await findIncident(context, argument)) !== undefined;
    return stop(context, order, isNamed ? argument : '');
  }
  if (!order.onPull) return `Say \`/driftmend ${verb}\` on a pull request.`;
  if (verb === 'heal') return heal(context, order);
  return (await allowModel(context, order.number))
    ? 'A model may now review this pull request, and its later pushes. Any findings follow here.'
    : 'The App reviews pull requests from forks and Dependabot. The Driftmend Action reviews this one.';
}

async function answerTo(context: HealContext, order: Order, nodeId: string, commands: Command[]): Promise<string> {
  const { repository } = context;
  if (!(await mayWrite(repository, order.login))) return 'Only people with write access can do that. Ask one of them.';
  if (!(await editedOnlyBy(repository, [nodeId], [order.login]))) {
    return 'Someone else edited this comment, so nothing was done. Send the command again in a new one.';
  }
  if (commands.length > MAX_COMMANDS) return `Nothing was done. Send at most ${MAX_COMMANDS} commands in one comment.`;
  const answers: string[] = [];
  for (const command of commands) answers.push(await carryOut(context, order, command));
  return paragraphs(...answers);
}

/** Carries out and answers the App's commands in a comment on an issue or a pull request, once. */
export async function obeyComment(context: HealContext, number: number, commentId: number): Promise<void> {
  const { repository, store, login } = context;
  const { api, name } = repository;
  const key = String(commentId);
  const obeyed = await store.get<Obeyed>(KIND, key);
  if (obeyed?.isAnswered) return;
  const found = await api.rest.issues.getComment({ ...name, comment_id: commentId }).catch((error: unknown) => {
    if (statusOf(error) !== 404) throw error;
  });
  if (!found?.data.user || found.data.user.type === 'Bot') return;
  const { body = '', user, node_id, html_url, created_at } = found.data;
  // Whether it was obeyed is no longer known.
  if (Date.parse(created_at) < Date.now() - KEEP_DAYS * DAY_MS) return;
  const commands = parseCommands(body).filter(({ verb }) => APP_VERBS.includes(verb));
  const order = { number, onPull: /\/pull\/\d+#/.test(html_url), login: user.login, createdAt: created_at };

  async function send(answer: string): Promise<void> {
    const marker = `<!-- driftmend:reply ${commentId} -->`;
    const page = { ...name, issue_number: number };
    const earlier = obeyed ? await api.paginate(api.rest.issues.listComments, { ...page, per_page: 100 }) : [];
    if (earlier.some((one) => one.user?.login === login && one.body?.startsWith(marker))) return;
    const reply = paragraphs(marker, answer, `<sub>In answer to [this](${html_url}).</sub>`);
    await api.rest.issues.createComment({ ...page, ...NO_RETRY, body: reply });
  }

  const answer = obeyed?.answer ?? (commands.length > 0 && (await answerTo(context, order, node_id, commands)));
  if (!answer) return;
  await store.put(KIND, key, { answer, isAnswered: false }, KEEP_DAYS);
  await send(answer).catch((error: unknown) => context.log('GitHub refused an answer', { refusal: refusalIn(error) }));
  await store.put(KIND, key, { answer, isAnswered: true }, KEEP_DAYS);
}
