// The audit of 1 GB of transcripts beside a bare read-line-and-parse loop: time and peak memory. Exits 1 over a limit.
import fs from 'node:fs';
import path from 'node:path';
import { hardware, interleaved, timeNode, workbench } from './timing.mjs';

const LIMIT_MB = 200;
const FILES = 64;
const FILE_BYTES = 2 ** 30 / FILES;

const { folder, dist, env } = workbench();
const [project, sessions] = [path.join(folder, 'project'), path.join(env.HOME, '.claude/projects/-project')];
for (const made of [project, sessions]) fs.mkdirSync(made, { recursive: true });

const source = (lines) => 'const total = items.reduce((sum, item) => sum + item["price"], 0); // 合計\n'.repeat(lines);
const line = (type, uuid, content, more) =>
  `${JSON.stringify({ parentUuid: uuid, isSidechain: false, cwd: '/project', type, message: { role: type, content }, uuid, timestamp: new Date().toISOString(), ...more })}\n`;

/** One tool call and its result. One in ten follows a prompt, and one in twenty fails. */
const turn = (n) =>
  (n % 10 ? '' : line('user', `p${n}`, 'Make the basket total include the delivery charge.')) +
  line('assistant', `a${n}`, [
    { type: 'text', text: source(4) },
    { type: 'tool_use', id: `call${n}`, name: 'Read', input: { file_path: 'cart.ts' } },
  ]) +
  line(
    'user',
    `r${n}`,
    [{ tool_use_id: `call${n}`, type: 'tool_result', content: source(n % 60), is_error: n % 20 === 0 }],
    { toolUseResult: source(n % 60) },
  );

let turns = 0;
for (let file = 0; file < FILES; file++) {
  const texts = [];
  for (let size = 0; size < FILE_BYTES; size += Buffer.byteLength(texts.at(-1))) texts.push(turn(turns++));
  fs.writeFileSync(path.join(sessions, `${file}.jsonl`), texts.join(''));
}

const [peakFile, probe, result] = ['peak', 'probe.cjs', 'result.json'].map((name) => path.join(folder, name));
fs.writeFileSync(
  probe,
  `process.on('exit', () => require('fs').writeFileSync(${JSON.stringify(peakFile)}, /VmHWM:\\s+(\\d+)/.exec(require('fs').readFileSync('/proc/self/status', 'utf8'))[1]));`,
);
const BARE = `(async () => { for (const name of fs.readdirSync('.'))
  for await (const line of readline.createInterface({ input: fs.createReadStream(name) })) JSON.parse(line); })()`;

let peak = 0;
function audit() {
  const args = ['-r', probe, path.join(dist, 'cli.js'), 'audit', '--collect-only', '--format', 'json'];
  const stdio = ['ignore', fs.openSync(result, 'w'), 'pipe'];
  const ms = timeNode(args, { cwd: project, env: { ...env, DRIFTMEND_TOOL_ERRORS: String(turns) }, stdio });
  const { humanMessages, toolErrors } = JSON.parse(fs.readFileSync(result)).metrics;
  if (humanMessages !== Math.ceil(turns / 10) || toolErrors !== Math.ceil(turns / 20))
    throw new Error('The counts are wrong');
  peak = Math.max(peak, Number(fs.readFileSync(peakFile)) / 1024);
  return ms;
}

const times = await interleaved({ audit, bare: () => timeNode(['-e', BARE], { cwd: sessions, env }) }, 3);
console.log(hardware());
console.log(
  `audit: median ${times.audit.median.toFixed(0)} ms, ${peak.toFixed(0)} MB; bare loop: median ${times.bare.median.toFixed(0)} ms`,
);
if (times.audit.median > times.bare.median || peak > LIMIT_MB) process.exitCode = 1;
