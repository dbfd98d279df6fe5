import { UserError } from '../errors.ts';
import type { Io } from '../io.ts';
import { type Backend, guarded } from './backend.ts';
import { type Budget, createBudget } from './budget.ts';
import type { Connection } from './client.ts';
import { type CredentialSources, credentialIn } from './credential.ts';
import type { AnswerStore, Model } from './model.ts';

export interface ModelOptions extends CredentialSources {
  /** A model id, `off` or `claude-cli`. */
  id: string;
  /** Whether the person chose it, on their own machine. Nobody else may choose `claude-cli`. */
  isPersonal?: boolean;
  maxCostUsd: number;
  answers?: AnswerStore;
  /** For a host that knows a proxy. */
  fetch?: typeof fetch;
  timeout?: Io['timeout'];
}

const DEFAULT_DEADLINE_SECONDS = 300;
/** The SDK's own limit for one request. Past it the SDK would repeat a call that is still being billed. */
const MAX_DEADLINE_SECONDS = 600;

function deadlineIn(env: NodeJS.ProcessEnv): number {
  const seconds = Number(env.DRIFTMEND_MODEL_TIMEOUT || DEFAULT_DEADLINE_SECONDS);
  if (seconds > 0 && seconds <= MAX_DEADLINE_SECONDS) return seconds;
  throw new UserError(
    `DRIFTMEND_MODEL_TIMEOUT must be a number of seconds, above 0 and up to ${MAX_DEADLINE_SECONDS}.`,
  );
}

function baseUrlIn(env: NodeJS.ProcessEnv): string {
  const url = env.ANTHROPIC_BASE_URL?.trim() || 'https://api.anthropic.com';
  if (/^https?:/i.test(url) && URL.canParse(url)) return url.replace(/\/$/, '');
  // Not quoted, since it may hold a password.
  throw new UserError('ANTHROPIC_BASE_URL must be a URL, such as https://gateway.example/anthropic.');
}

function connectionIn(options: Omit<ModelOptions, 'maxCostUsd'>): Connection | { unavailable: string } {
  const credential = credentialIn(options);
  if ('unavailable' in credential) return credential;
  const { env } = options;
  return {
    credential,
    baseURL: baseUrlIn(env),
    fetch: options.fetch ?? fetch,
    deadlineSeconds: deadlineIn(env),
    timeout: options.timeout,
  };
}

/** A model whose back end is loaded for the first question that has no stored answer. */
function modelThrough({ id, maxCostUsd, answers }: ModelOptions, load: (budget: Budget) => Promise<Backend>): Model {
  const budget = createBudget(id, maxCostUsd);
  let loaded: Promise<Backend> | undefined;
  const backend: Backend = async (question) => {
    loaded ??= load(budget);
    return (await loaded)(question);
  };
  return { ask: guarded(id, backend, answers), usage: budget.usage };
}

/**
 * The model that the options name, or why there is none. Loads no SDK until a question is asked.
 * Connect once for each run: the spending cap, and an outage, last as long as the model does.
 */
export function connectModel(options: ModelOptions): Model | { unavailable: string } {
  const { id, env } = options;
  if (id === 'off') return { unavailable: 'the model is switched off' };
  if (id === 'claude-cli') {
    if (!options.isPersonal) {
      throw new UserError(
        'A repository or a workflow cannot choose `claude-cli`. Set its `model` to a model id or `off`. On your own machine, pass `--model claude-cli`, or put `model: claude-cli` in ~/.config/driftmend/config.yml.',
      );
    }
    const deadlineSeconds = deadlineIn(env);
    return modelThrough(options, async (budget) =>
      (await import('./claude-cli.ts')).claudeBackend({ env, deadlineSeconds, budget }),
    );
  }
  const connection = connectionIn(options);
  if ('unavailable' in connection) return connection;
  return modelThrough(options, async (budget) =>
    (await import('./anthropic.ts')).anthropicBackend(connection, id, budget),
  );
}

/** Why the API would not serve the model that `id` names, if it would not. Costs nothing. */
export async function signInFault(options: Omit<ModelOptions, 'maxCostUsd'>): Promise<string | undefined> {
  const connection = connectionIn(options);
  if ('unavailable' in connection) return connection.unavailable;
  return (await import('./client.ts')).lookUpFault(connection, options.id);
}
