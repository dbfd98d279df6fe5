import * as z from 'zod';
import { UserError } from '../../errors.ts';
import type { HostLimits } from './context.ts';

export const seconds = z.coerce.number().positive().max(86_400);

/** The environment variables that set a host's limits. */
export const limitVariables = z.object({
  DRIFTMEND_ATTEMPTS_PER_DAY: z.coerce.number().int().min(0).default(20),
  DRIFTMEND_USD_PER_DAY: z.coerce.number().min(0).default(10),
  DRIFTMEND_POLL_SECONDS: seconds.default(60),
  DRIFTMEND_START_SECONDS: seconds.default(600),
  DRIFTMEND_FINISH_SECONDS: seconds.default(7200),
});

export const limitsOf = (variables: z.infer<typeof limitVariables>): HostLimits => ({
  attemptsPerDay: variables.DRIFTMEND_ATTEMPTS_PER_DAY,
  usdPerDay: variables.DRIFTMEND_USD_PER_DAY,
  pollSeconds: variables.DRIFTMEND_POLL_SECONDS,
  startSeconds: variables.DRIFTMEND_START_SECONDS,
  finishSeconds: variables.DRIFTMEND_FINISH_SECONDS,
});

/** An empty variable counts as unset, since that is how a repository's unset variable reaches a workflow. */
export function readVariables<Values>(schema: z.ZodType<Values>, env: NodeJS.ProcessEnv, ...remedy: string[]): Values {
  const parsed = schema.safeParse(Object.fromEntries(Object.entries(env).filter(([, value]) => value?.trim())));
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.map(({ path, message }) => `${path.join('.')}: ${message}.`);
  throw new UserError([...faults, ...remedy].join(' '));
}
