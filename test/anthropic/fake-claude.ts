import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { json } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { scratch } from '../support/process.ts';

const PROGRAM = fileURLToPath(new URL('fake-claude.mjs', import.meta.url));

/** A folder to use as the whole PATH. It holds node and git, so that no installed `claude` can be found. */
export function barePath() {
  const folder = scratch();
  const git = process.env.PATH.split(path.delimiter)
    .map((entry) => path.join(entry, 'git'))
    .find((file) => fs.existsSync(file));
  fs.symlinkSync(git, path.join(folder, 'git'));
  fs.symlinkSync(process.execPath, path.join(folder, 'node'));
  return folder;
}

/** A call in the shape of a Messages request, so that the scripts for `startAnthropic` can answer it. */
const requestOf = ({ values, prompt, cwd }) => ({
  model: values.model,
  system: values['system-prompt'],
  messages: [{ role: 'user', content: prompt }],
  output_config: { format: { type: 'json_schema', schema: JSON.parse(values['json-schema']) } },
  budgetUsd: Number(values['max-budget-usd']),
  cwd,
});

function outputOf({ answer, subtype = 'success', error, costUsd = 0.01, ...raw }) {
  if (raw.stdout !== undefined || raw.stderr !== undefined) return raw;
  const failed = subtype !== 'success' || error !== undefined;
  const result = {
    type: 'result',
    subtype,
    is_error: failed,
    ...(subtype === 'success' ? { result: error ?? '', structured_output: answer } : { errors: error ? [error] : [] }),
    total_cost_usd: costUsd,
    usage: { input_tokens: 100, output_tokens: 20, cache_read_input_tokens: 3, cache_creation_input_tokens: 4 },
  };
  return { stdout: `${JSON.stringify(result)}\n`, code: failed ? 1 : 0 };
}

/**
 * A `claude` on the PATH in `env`. `script(request, index)` gives, or promises, each reply: `{ answer }`,
 * `{ subtype }` or `{ error }`, with an optional `costUsd`; raw `{ stdout, stderr, code }`; or `{ hang: true }`.
 */
export async function startClaude(script) {
  const requests = [];
  const replyTo = async (call) => {
    const request = requestOf(await json(call));
    return script(request, requests.push(request) - 1);
  };
  const server = http.createServer(async (call, response) => {
    const reply = await replyTo(call).catch((error) => ({ stderr: `script: ${error.stack}`, code: 1 }));
    if (!reply.hang) response.end(JSON.stringify(outputOf(reply)));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const folder = barePath();
  const launcher = `#!/bin/sh\nexec node '${PROGRAM}' http://127.0.0.1:${server.address().port} "$@"\n`;
  fs.writeFileSync(path.join(folder, 'claude'), launcher, { mode: 0o755 });
  return {
    env: { PATH: folder },
    requests,
    close: () => new Promise((resolve) => server.close(resolve).closeAllConnections()),
  };
}
