import { join } from 'node:path';
import { UserError } from '../../errors.ts';
import { withoutBom } from '../../repo/edit.ts';
import { assertJson, type JsonPath, lineAt, nodeAt, removeAt } from '../../text/json.ts';
import { isLink } from './draft.ts';
import type { Setup } from './piece.ts';

/** The person's own settings for this project. The shared ones could name no path that holds on every machine. */
export const SETTINGS_PATH = '.claude/settings.local.json';

/** Lists what stood empty in the settings before `init` filled it, so that `--remove` leaves it standing. */
const FOUND_EMPTY_PATH = '.claude/drift/found-empty';

/** A list in the settings, such as `['permissions', 'ask']`. */
type ListPath = [section: string, list: string];

const containersOf = ([section, list]: ListPath): JsonPath[] => [[section, list], [section], []];

const nameOf = (path: JsonPath): string => `/${path.join('/')}`;

const isEmpty = (text: string, path: JsonPath): boolean => nodeAt(text, path)?.children?.length === 0;

function readSettings({ root, draft }: Setup, list: ListPath): string | undefined {
  const text = draft.read(join(root, SETTINGS_PATH));
  if (text === undefined || withoutBom(text).trim() === '') return undefined;
  assertJson(text, SETTINGS_PATH);
  for (const path of containersOf(list)) {
    const node = nodeAt(text, path);
    if (!node) continue;
    const at = `${SETTINGS_PATH}:${lineAt(text, node.offset)}`;
    const type = path.length === list.length ? 'array' : 'object';
    if (node.type !== type) throw new UserError(`${at}: ${path.join('.') || 'the top level'} must be an ${type}.`);
    // Claude Code would read the second, and we would edit the first.
    if (
      node.parent?.parent?.children?.some(
        (other) => other !== node.parent && other.children?.[0]?.value === path.at(-1),
      )
    )
      throw new UserError(`${at}: ${path.join('.')} is given twice. Merge the two.`);
  }
  return text;
}

function foundEmpty({ root, draft }: Setup): string[] {
  const file = join(root, FOUND_EMPTY_PATH);
  if (isLink(file)) throw new UserError(`${file} is a symlink. Remove it.`);
  return draft.read(file)?.split('\n').filter(Boolean) ?? [];
}

function recordFoundEmpty({ root, draft }: Setup, names: readonly string[]): void {
  const file = join(root, FOUND_EMPTY_PATH);
  const text = [...new Set(names)].map((name) => `${name}\n`).join('');
  draft.write(file, text || undefined, 'for --remove');
}

/** Changes one list in the settings. */
export function fillList(setup: Setup, list: ListPath, purpose: string, edit: (text: string) => string): void {
  const text = readSettings(setup, list);
  const empty = text === undefined ? [] : containersOf(list).filter((path) => isEmpty(text, path));
  if (empty.length > 0) recordFoundEmpty(setup, [...foundEmpty(setup), ...empty.map(nameOf)]);
  setup.draft.write(join(setup.root, SETTINGS_PATH), edit(text ?? '{}\n'), purpose);
}

/** Takes items out of one list, and then whatever was there only to hold them. */
export function clearList(setup: Setup, list: ListPath, purpose: string, edit: (text: string) => string): void {
  const before = readSettings(setup, list);
  if (before === undefined) return;
  let text = edit(before);
  if (text === before) return;
  const file = join(setup.root, SETTINGS_PATH);
  const found = foundEmpty(setup);
  for (const path of containersOf(list))
    if (isEmpty(text, path) && !found.includes(nameOf(path))) text = removeAt(text, path);
  const isSpent = isEmpty(text, []) && !found.includes(nameOf([])) && !isLink(file);
  setup.draft.write(file, isSpent ? undefined : text, purpose);
  const restored = containersOf(list).filter((path) => isEmpty(text, path));
  recordFoundEmpty(
    setup,
    found.filter((name) => !restored.map(nameOf).includes(name)),
  );
}
