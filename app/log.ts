import { destination, type Logger, type LoggerOptions, pino } from 'pino';
import { statusOf } from '../src/github/api.ts';

const SECRET_VARIABLES = ['WEBHOOK_SECRET', 'PRIVATE_KEY', 'DATABASE_URL', 'ANTHROPIC_API_KEY', 'ANTHROPIC_AUTH_TOKEN'];
/** Masking anything shorter would garble ordinary words. */
const MIN_SECRET_LENGTH = 8;

/** Octokit's and the database's errors carry whole requests and rows, so only these fields are logged. */
const describeError = (error: Error): object => ({
  message: error.message,
  status: statusOf(error),
  stack: error.stack,
});

/** JSON lines on standard output. */
export function createLog(env: NodeJS.ProcessEnv): Logger {
  const secrets = SECRET_VARIABLES.map((name) => JSON.stringify(env[name] ?? '').slice(1, -1)).filter(
    (secret) => secret.length >= MIN_SECRET_LENGTH,
  );
  const options: LoggerOptions = {
    serializers: { err: describeError },
    hooks: { streamWrite: (line) => secrets.reduce((text, secret) => text.replaceAll(secret, '[secret]'), line) },
  };
  // Written at once, so that the last lines before a kill are not lost.
  return pino(options, destination({ sync: true }));
}
