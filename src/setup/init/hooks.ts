import { STOP_HOOK_SECONDS } from '../../heal/stop/limits.ts';
import { appendItem, type JsonPath, nodeAt, removeAt, replaceAt } from '../../text/json.ts';
import type { Piece } from './piece.ts';
import { clearList, fillList } from './settings.ts';

/** The hook ignores this argument. It tells our entries from others, wherever the installation was. */
const MARK = '--driftmend';

/** Where our hooks are in one event's groups, the last first, so that removing one moves no other. */
const ourHooks = (text: string, event: string): JsonPath[] =>
  (nodeAt(text, ['hooks', event])?.children ?? [])
    .flatMap((_, group) => {
      const path = ['hooks', event, group, 'hooks'];
      return (nodeAt(text, path)?.children ?? []).map((_, index) => [...path, index]);
    })
    .filter((path) => nodeAt(text, [...path, 'args', 1])?.value === MARK)
    .reverse();

export interface HookCommand {
  program: string;
  script: string;
}

/** What our hooks on one event run, by the text of a settings file. */
export const hookCommands = (text: string, event: string): HookCommand[] =>
  ourHooks(text, event).map((path) => ({
    program: String(nodeAt(text, [...path, 'command'])?.value),
    script: String(nodeAt(text, [...path, 'args', 0])?.value),
  }));

function removeHook(text: string, path: JsonPath): string {
  const isAlone = nodeAt(text, path.slice(0, -1))?.children?.length === 1;
  return removeAt(text, isAlone ? path.slice(0, -2) : path);
}

/** Runs `hook.js` on one of Claude Code's events, for at most `timeout` seconds. */
const hookOn = (event: string, timeout: number, matcher?: string): Piece => ({
  install(setup) {
    const { hook, choices } = setup;
    if (!choices.hooks) return;
    fillList(setup, ['hooks', event], `${event} hook`, (text) => {
      const ours = ourHooks(text, event);
      // Only the path is mended: the person may have tuned the rest.
      if (ours.length > 0) return ours.reduce((mended, path) => replaceAt(mended, [...path, 'args', 0], hook), text);
      const entry = { type: 'command', command: 'node', args: [hook, MARK], timeout };
      return appendItem(text, ['hooks', event], { matcher, hooks: [entry] });
    });
  },
  remove(setup) {
    if (setup.choices.hooks)
      clearList(setup, ['hooks', event], `${event} hook`, (text) => ourHooks(text, event).reduce(removeHook, text));
  },
});

const EDITS = 'Edit|Write|MultiEdit';

/** `hooks/hooks.json` has the same entries for the plugin. */
export const hooks: Piece[] = [
  hookOn('PreToolUse', 10, EDITS),
  hookOn('PostToolUse', 30, EDITS),
  hookOn('SessionStart', 10),
  hookOn('UserPromptSubmit', 10),
  hookOn('Stop', STOP_HOOK_SECONDS),
];
