import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import { jsonIn } from '../../proposals/json-record.ts';

const hookSchema = z.looseObject({ command: z.string().optional(), args: z.array(z.string()).optional() });
const settingsSchema = z.looseObject({
  hooks: z.looseObject({ Stop: z.array(z.looseObject({ hooks: z.array(hookSchema) })) }),
});

type Settings = z.infer<typeof settingsSchema>;

export interface StopHook {
  hook: z.infer<typeof hookSchema>;
  /** Its keys and indexes in the settings. */
  at: (string | number)[];
}

const parse = (text: string): Settings | undefined => settingsSchema.safeParse(jsonIn(text)).data;

/** The Stop hooks in the text of a settings file. */
export const stopHooksIn = (text: string): StopHook[] =>
  parse(text)?.hooks.Stop.flatMap(({ hooks }, group) =>
    hooks.map((hook, index) => ({ hook, at: ['hooks', 'Stop', group, 'hooks', index] })),
  ) ?? [];

/** Settings hold commands and permissions, so a repair may only remove a Stop hook or stop it from blocking. */
export function onlyQuietsStopHooks(before: string, after: string): boolean {
  const [old, now] = [before, after].map(parse);
  if (!old || !now) return false;
  const rest = (settings: Settings): object => ({ ...settings, hooks: { ...settings.hooks, Stop: [] } });
  const allowed = stopHooksIn(before).flatMap(({ hook }) => [hook, { ...hook, async: true }]);
  return (
    isDeepStrictEqual(rest(old), rest(now)) &&
    stopHooksIn(after).every(({ hook }) => allowed.some((one) => isDeepStrictEqual(one, hook)))
  );
}
