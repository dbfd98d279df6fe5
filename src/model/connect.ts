import { UserError } from '../errors.ts';
import { type Backend, guarded } from './backend.ts';
import { type Budget, createBudget } from './budget.ts';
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

/** A model whose back end is loaded for the first question that has no stored answer. */
function modelThrough(
  { id, env, maxCostUsd, answers }: ModelOptions,
  load: (limits: { deadlineSeconds: number; budget: Budget }) => Promise<Backend>,
): Model {
  const limits = { deadlineSeconds: deadlineIn(env), budget: createBudget(id, maxCostUsd) };
  let loaded: Promise<Backend> | undefined;
  const backend: Backend = async (question) => {
    loaded ??= load(limits);
    return (await loaded)(question);
  };
  return { ask: guarded(id, backend, answers), usage: limits.budget.usage };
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
    return modelThrough(options, async (limits) => (await import('./claude-cli.ts')).claudeBackend({ env, ...limits }));
  }
  const credential = credentialIn(options);
  if ('unavailable' in credential) return credential;

  const route = { baseURL: baseUrlIn(env), fetch: options.fetch ?? fetch };
  return modelThrough(options, async (limits) =>
    (await import('./anthropic.ts')).anthropicBackend({ model: id, credential, ...route, ...limits }),
  );
}
