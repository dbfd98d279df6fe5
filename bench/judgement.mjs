// Scores a model's judgement of contradictions on labelled edits. It calls the API that the environment names.
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import * as z from 'zod';
import { workbench } from './timing.mjs';

/** A quote may start a little above the labelled line, or the label above the quote. */
const NEAR_LINES = 3;
const AUTHOR = ['-c', 'user.name=bench', '-c', 'user.email=bench@example.invalid'];

const filesSchema = z.record(
  z.string().refine((name) => !path.isAbsolute(name) && !/(?:^|[\\/])\.(?:\.|git)(?:[\\/]|$)/i.test(name)),
  z.string().nullable(),
);
const placeSchema = z.object({ path: z.string(), line: z.number().nullable() }).nullish();
const caseSchema = z.object({
  before: filesSchema,
  after: filesSchema,
  verdict: z.enum(['none', 'soft', 'hard']),
  origin: z.string().default('any'),
  edit: placeSchema,
  conflictsWith: placeSchema,
});

function fail(message) {
  console.error(message);
  process.exit(2);
}

function readCase(file) {
  try {
    return { id: path.basename(file, '.json'), ...caseSchema.parse(JSON.parse(fs.readFileSync(file, 'utf8'))) };
  } catch (error) {
    return fail(`${file} is not a case; docs/measurements.md gives the format.\n${error.message}`);
  }
}

const { values, positionals } = parseArgs({ options: { model: { type: 'string' } }, allowPositionals: true });
const [source] = positionals;
if (!source || !fs.existsSync(source) || !(process.env.ANTHROPIC_API_KEY || process.env.ANTHROPIC_AUTH_TOKEN))
  fail('Usage: ANTHROPIC_API_KEY=... npm run bench:judgement -- FOLDER [--model ID]');
const cases = fs
  .readdirSync(source)
  .flatMap((name) => (name.endsWith('.json') ? readCase(path.join(source, name)) : []));
if (cases.length === 0) fail(`${source} holds no .json case.`);

const { folder, dist, env } = workbench();
const access = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => /^(?:ANTHROPIC|DRIFTMEND)_/.test(name)),
);

function diagnose({ id, before, after }) {
  const cwd = fs.mkdtempSync(path.join(folder, 'case-'));
  const git = (...args) => execFileSync('git', [...AUTHOR, ...args], { cwd, env, stdio: 'pipe' });
  git('init');
  for (const files of [before, after]) {
    for (const [name, text] of Object.entries(files)) {
      const file = path.join(cwd, name);
      fs.mkdirSync(path.dirname(file), { recursive: true });
      if (text === null) fs.rmSync(file, { force: true });
      else fs.writeFileSync(file, text);
    }
    git('add', '--all', '--force');
    git('commit', '--allow-empty', '--message', 'state');
  }
  const model = values.model ? ['--model', values.model] : [];
  const args = [path.join(dist, 'cli.js'), 'check', '--base', 'HEAD~1', '--format', 'json', ...model];
  const { stdout, stderr } = spawnSync(process.execPath, args, { cwd, env: { ...env, ...access }, encoding: 'utf8' });
  return stdout ? JSON.parse(stdout) : fail(`${id}: ${stderr}`);
}

const groups = new Map();
let costUsd = 0;
for (const one of cases) {
  const { findings, semantic, usage } = diagnose(one);
  const claims = findings.filter(({ rule }) => rule === 'contradiction');
  const cites = (claim, side) =>
    [claim, ...claim.related].some(({ path, line }) => path === side?.path && Math.abs(line - side.line) <= NEAR_LINES);
  const hits = claims.filter(
    (claim) => one.verdict === 'none' || cites(claim, one.edit) || cites(claim, one.conflictsWith),
  );
  const exact = hits.filter((claim) => cites(claim, one.edit) && cites(claim, one.conflictsWith));
  const key = `${one.verdict} | ${one.origin}`;
  const marks = [
    true,
    hits.length > 0,
    exact.length > 0,
    hits.some(({ severity }) => severity === one.verdict),
    hits.some(({ fix }) => fix),
    semantic.status === 'failed',
  ];
  groups.set(
    key,
    marks.map((mark, column) => (groups.get(key)?.[column] ?? 0) + Number(mark)),
  );
  costUsd += usage?.costUsd ?? 0;
  if (semantic.status === 'failed') console.log(`${one.id}: not judged in full: ${semantic.reason}`);
  else if (one.verdict !== 'none' && hits.length === 0) console.log(`${one.id}: missed (${key})`);
  for (const claim of one.verdict === 'none' ? claims : claims.filter((claim) => !hits.includes(claim)))
    console.log(`${one.id}: not labelled: ${claim.path}:${claim.line} ${claim.message}`);
}

console.log(
  '\n| Label | Origin | Cases | Flagged | Both sides as labelled | Severity as labelled | With a fix | Failed |',
);
console.log(`|${'---|'.repeat(8)}`);
for (const [key, counts] of [...groups].sort()) console.log(`| ${key} | ${counts.join(' | ')} |`);
console.log(`\nCost: $${costUsd.toFixed(2)}`);
process.exitCode = [...groups.values()].some((counts) => counts.at(-1) > 0) ? 2 : 0;
