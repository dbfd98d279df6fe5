// A `claude` that takes only an isolated `-p` call, and leaves the reply to the test that started it.
import fs from 'node:fs';
import { text } from 'node:stream/consumers';
import { parseArgs } from 'node:util';

const SWITCHES = ['print', 'safe-mode', 'strict-mcp-config', 'no-session-persistence'];
const VALUES = ['tools', 'output-format', 'json-schema', 'system-prompt', 'model', 'max-budget-usd'];

const [url, ...args] = process.argv.slice(2);
const { values } = parseArgs({
  args,
  options: {
    ...Object.fromEntries(SWITCHES.map((name) => [name, { type: 'boolean' }])),
    ...Object.fromEntries(VALUES.map((name) => [name, { type: 'string' }])),
    print: { type: 'boolean', short: 'p' },
  },
});
const prompt = await text(process.stdin);

const missing = [...SWITCHES, ...VALUES].find((name) => values[name] === undefined);
if (missing) throw new Error(`--${missing} is missing`);
if (values.tools !== '') throw new Error('tools are on');
if (values['output-format'] !== 'json') throw new Error('the output is not JSON');
if (!(Number(values['max-budget-usd']) > 0)) throw new Error('--max-budget-usd must be above 0');
if (prompt.trim() === '') throw new Error('there is no prompt on standard input');
if (prompt.includes('@')) throw new Error('the prompt could attach a file');
if (process.env.CLAUDE_CODE_DISABLE_ATTACHMENTS !== '1') throw new Error('attachments are on');
if (fs.readdirSync('.').length > 0) throw new Error('the working folder is not empty');
if (process.env.CLAUDECODE) throw new Error('started inside another session');

const call = { values, prompt, cwd: process.cwd() };
const reply = await (await fetch(url, { method: 'POST', body: JSON.stringify(call) })).json();
process.stdout.write(reply.stdout ?? '');
process.stderr.write(reply.stderr ?? '');
process.exitCode = reply.code ?? 0;
