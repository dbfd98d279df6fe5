import * as core from '@actions/core';
import type { Webhooks } from '../audit/notify.ts';
import { UserError } from '../errors.ts';

/** An App's token lasts an hour, and the next failure waits for this run. */
const MAX_WAIT_MINUTES = 30;

export interface Inputs {
  mode: 'review' | 'audit' | 'heal' | 'fix';
  webhooks: Webhooks;
  token: string;
  apiKey?: string;
  /** Overrides the configuration's model. */
  model?: string;
  /** Overrides the configuration's `readCode`. */
  readCode?: boolean;
  failOn: 'never' | 'hard' | 'soft';
  waitMinutes: number;
}

export const failsOn = ({ failOn }: Inputs, verdict: 'none' | 'soft' | 'hard'): boolean =>
  failOn !== 'never' && (verdict === 'hard' || verdict === failOn);

/** The first choice is the default. */
function choice<const T extends string>(name: string, choices: readonly [T, ...T[]]): T {
  const given = core.getInput(name) || choices[0];
  const chosen = choices.find((value) => value === given.toLowerCase());
  if (chosen) return chosen;
  throw new UserError(`The input \`${name}\` cannot be "${given}". Set it to: ${choices.join(', ')}.`);
}

function waitMinutes(): number {
  const given = core.getInput('wait-minutes') || '5';
  if (Number(given) >= 0 && Number(given) <= MAX_WAIT_MINUTES) return Number(given);
  throw new UserError(`The input \`wait-minutes\` cannot be "${given}". Set it to a number up to ${MAX_WAIT_MINUTES}.`);
}

export function readInputs(): Inputs {
  const webhooks = { discord: core.getInput('discord-webhook'), slack: core.getInput('slack-webhook') };
  // Whoever has such an address can post to the channel.
  for (const address of Object.values(webhooks)) if (address) core.setSecret(address);
  const mode = choice('mode', ['review', 'audit', 'heal', 'fix']);
  const failOn = choice('fail-on', ['never', 'hard', 'soft']);
  const token = core.getInput('github-token');
  if (!token && mode !== 'fix')
    throw new UserError("The input `github-token` is empty. Leave it out to use the workflow's own token.");
  return {
    mode,
    webhooks,
    token,
    apiKey: core.getInput('anthropic-api-key') || undefined,
    model: core.getInput('model') || undefined,
    readCode: core.getInput('read-code') ? choice('read-code', ['true', 'false']) === 'true' : undefined,
    failOn,
    waitMinutes: waitMinutes(),
  };
}
