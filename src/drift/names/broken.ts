// Which commit took a name out of the code, and what that commit called it instead.
import { cached, NO_CACHE } from '../../repo/cache.ts';
import { breakingEdit } from '../breaking-edit.ts';
import { type Fate, fatesOf } from '../references/moves.ts';
import type { RuleContext } from '../rule.ts';
import { fileChange, renamedIn } from './changed.ts';
import { liveLines } from './code.ts';
import { type Definition, definedByPath, definitionsIn } from './definitions.ts';
import { namesSuccessor, type StaleName } from './stale.ts';

type Ending = Pick<StaleName, 'brokenBy' | 'successor'>;

const findIn = (path: string, text: string | undefined, { kind, name }: Definition): Definition | undefined =>
  definitionsIn(path, liveLines(path, text), (line) => line.includes(name)).find(
    (one) => one.kind === kind && one.name === name,
  );

async function endingOf({ history, setup }: RuleContext, definition: Definition, fate?: Fate): Promise<Ending> {
  const { kind, name, path } = definition;
  const today = fate ? fate.movedTo : path;
  const nameAt = (file = ''): string | undefined => definedByPath(file).find((one) => one.kind === kind)?.name;
  if (nameAt(path) === name)
    return {
      brokenBy: fate?.steps.findLast((step) => nameAt(step.path) === name)?.commit,
      successor: fate?.doubtful ? undefined : nameAt(fate?.movedTo),
    };

  const paths = [...(fate?.steps.map((step) => step.path) ?? []), ...(today ? [today] : [])];
  const key = ['ending', history.head, paths, kind, name];
  const { brokenBy, successor } = await cached(history.cache ?? NO_CACHE, key, async (): Promise<Ending> => {
    const edit = await breakingEdit(history, paths, name, (file, text) => !!findIn(file, text, definition));
    const old = edit && findIn(edit.path, edit.before, definition);
    if (!edit || !old) return {};
    return { brokenBy: edit.commit, successor: renamedIn([fileChange(edit.path, edit.before, edit.after)], old) };
  });
  if (!successor || !today) return { brokenBy };
  // The new name may be gone too.
  const text = (await setup.snapshot.read([today])).get(today)?.text;
  return findIn(today, text, { ...definition, name: successor }) ? { brokenBy, successor } : { brokenBy };
}

export async function withEndings(context: RuleContext, names: readonly StaleName[]): Promise<StaleName[]> {
  const { history, setup } = context;
  const gone = names.map(({ definition }) => definition.path).filter((path) => !setup.snapshot.entries.has(path));
  const fates = await fatesOf(gone, history, setup);
  const ended: StaleName[] = [];
  // One at a time, since each starts git.
  for (const stale of names) {
    const fate = fates.get(stale.definition.path);
    ended.push({ ...stale, ...(await endingOf(context, stale.definition, fate)), movedTo: fate?.movedTo });
  }
  return ended.filter(({ mention, successor }) => !namesSuccessor(mention, successor));
}
