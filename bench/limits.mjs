// Runs the CLI on input past each limit and on the worst input within them, under a cap on CPU time and memory.
// Usage: node bench/limits.mjs [PART-OF-A-NAME]. DIST names another bundle. Needs a POSIX shell.
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

const CAP = { seconds: 30, megabytes: 1024 };
/** For a tree that reaches the limits on all documents together. */
const FULL_TREE_CAP = { seconds: 240, megabytes: 4096 };
const MIB = 1024 * 1024;
const MAX_MENTIONS = 40_000;

const cli = path.resolve(process.env.DIST ?? 'dist', 'cli.js');
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'driftmend-limits-'));
const env = { PATH: process.env.PATH, HOME: scratch };

/** Just under the limit on one file. */
const full = (part, lead = '') => lead + part.repeat((MIB - 100 - lead.length) / Buffer.byteLength(part));
/** Just under the limit on mentions, of which `part` has `count`. */
const dense = (part, count, lead = '') => lead + part.repeat((MAX_MENTIONS - 100) / count);
const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));
const many = (count, make) => Object.fromEntries(times(count, make));
const CONFIG = '.github/driftmend.yml';
const PROJECT = {
  'src/a.ts': 'a\n',
  'package.json': '{"engines":{"node":"22"}}',
  'pnpm-lock.yaml': '',
  Makefile: 'a:\n',
};
const BOMB = `a0: &a0 [x, x]\n${times(30, (n) => `a${n + 1}: &a${n + 1} [${`*a${n}, `.repeat(9)}*a${n}]\n`).join('')}`;

const check = (expected, ...states) => ({ args: ['check', '--model', 'off'], expected, states });
const CHECKED = /(?:drift in|Checked) [\d,]+ instruction documents?(?!.*could not be checked)/s;
const document = (text) => check(CHECKED, () => ({ ...PROJECT, 'CLAUDE.md': text() }));
const fullTree = (count, text) => ({
  ...check(CHECKED, () => ({ ...PROJECT, ...many(count, (n) => [`p${n}/CLAUDE.md`, text()]) })),
  cap: FULL_TREE_CAP,
});
const rule = (front) => check(/drift/, () => ({ ...PROJECT, '.claude/rules/a.md': `---\n${front()}\n---\n` }));
const beside = (name, text, says) => check(/drift/, () => ({ ...PROJECT, 'CLAUDE.md': says, [name]: text() }));
const change = (expected, ...states) => ({ args: ['check', '--model', 'off', '--base', 'HEAD~1'], expected, states });
const guard = (...states) => ({ args: ['guard', '--base', 'HEAD~1'], expected: /Allowed|Refused/, states });
const rewritten = (name, part) =>
  guard(
    () => ({ [name]: full(part) }),
    () => ({ [name]: full(part.replace('1', '2'), 'x\n') }),
  );
const triage = (text) => ({ args: ['triage', 'log'], expected: /Fingerprint/, loose: () => ({ log: text() }) });

const CASES = {
  'a document of 200 MB': check(/the limit is/, () => ({ 'CLAUDE.md': 'a\n'.repeat(100 * MIB) })),
  '100,000 documents': {
    ...check(/more than 10,000/),
    loose: () => many(100_000, (n) => [`.claude/commands/${n % 100}/${n}.md`, 'Go.\n']),
  },
  '100 full documents': check(/bytes of instruction/, () =>
    many(100, (n) => [`p${n}/CLAUDE.md`, full('Keep each change small, and say why it is needed\n')]),
  ),
  'a full document of paths': check(/more than 40,000 paths/, () => ({ 'CLAUDE.md': full('`a/b` ') })),
  '50 documents of paths': check(/more than 750,000 paths/, () =>
    many(50, (n) => [`p${n}/CLAUDE.md`, dense('`a/b` ', 1)]),
  ),
  '50 documents of short lines': check(/lines of instruction/, () =>
    many(50, (n) => [`p${n}/CLAUDE.md`, full('- a\n')]),
  ),
  'a full tree of commands': fullTree(18, () => dense('`npm ci` `make b` Node 20.\n\n', 3)),
  'a full tree of short lines': fullTree(9, () => full('- a\n', 'a/b.md\n\n')),
  '9,000 documents': check(/drift/, () => ({
    ...PROJECT,
    ...many(2250, (n) => [`p${n}/AGENTS.md`, `Use Node 20 and \`npm ci\` in \`src/b${n}.ts\`.\n`]),
    ...many(2250, (n) => [`p${n}/CLAUDE.md`, 'Run `make b`.\n']),
    ...many(2250, (n) => [`.claude/skills/s${n}/SKILL.md`, '---\nname: a\ndescription: b\n---\n']),
    ...many(2250, (n) => [`.claude/rules/r${n}.md`, `---\npaths: p${n}/**\n---\n`]),
  })),
  'a chain of 5,000 imports': check(/imports deep/, () => ({
    'CLAUDE.md': '@0.md\n',
    ...many(5000, (n) => [`${n}.md`, `@${n + 1}.md\n`]),
  })),
  'a ring of 5,000 imports': check(/drift/, () => ({
    'CLAUDE.md': times(5000, (n) => `@${n}.md\n`).join(''),
    ...many(5000, (n) => [`${n}.md`, `@${(n + 1) % 5000}.md\n`]),
  })),
  'symlink loops': check(/drift/, () => ({
    'CLAUDE.md': '`0/x.md` @1/y.md\n',
    ...many(2000, (n) => [`${n}`, { link: `${(n + 1) % 2000}/${n}` }]),
    '.claude/rules': { link: '..' },
  })),
  'links to a folder of documents': check(/links to folders/, () => ({
    ...many(2000, (n) => [`rules/${n}/CLAUDE.md`, 'Go.\n']),
    ...many(2000, (n) => [`${n}`, { link: 'rules' }]),
  })),
  'a line of paths': document(() => dense('`src/b.ts` ', 1)),
  'a line of links': document(() => dense('[a](b.md) ', 1)),
  'a line of imports': document(() => dense('@b.md ', 1)),
  'a line of commands': document(() => dense('`npm ci` `make b` Node 20. ', 3)),
  'a line of brackets': document(() => dense('](a(`[<!-(`[<!-(`[<!-', 1)),
  'a line of backticks': document(() => dense('`a.b ``c ```d ````e ', 1)),
  'lines of commands': document(() => dense('cd src && npm ci && make b # Node 20\n', 3, '```sh\n')),
  'nested shell': document(() => full(`make ${'$('.repeat(990)}\n`, '```sh\n')),
  'nested quotes and lists': document(() => full('> - ')),
  'a deep drawing': document(() => `\`\`\`\n${times(1400, (n) => `${' '.repeat(n)}src/\n`).join('')}`),
  headings: document(() => dense('# a\nNode 20\n', 2)),
  'ignore comments': document(() => full('<!-- driftmend-ignore -->\n\n[a](b.md)\n\n')),
  'a table': document(() => dense('|`src/b.ts`|`npm ci`|\n', 2, '|a|b|\n|-|-|\n')),
  'a table of empty cells': document(() =>
    full(`${'|'.repeat(1001)}\n`, `a/b.md\n\n${'|a'.repeat(1000)}\n${'|-'.repeat(1000)}\n`),
  ),
  'a list of short items': document(() => full('- a\n', 'a/b.md\n\n')),
  'fixes on every line': change(
    CHECKED,
    () => ({ ...PROJECT, 'CLAUDE.md': dense('- `src/a.ts`\n', 1) }),
    () => ({ 'src/a.ts': null, 'src/b.ts': 'a\n' }),
  ),
  'a faulty document, edited': change(
    CHECKED,
    () => ({ ...PROJECT, 'CLAUDE.md': dense('- [a](b.md)\n', 1) }),
    () => ({ 'CLAUDE.md': dense('* [a](b.md)\n', 1) }),
  ),
  '40,000 files changed': change(
    /drift/,
    () => ({ 'CLAUDE.md': '`old/1.ts`\n', ...many(20_000, (n) => [`old/${n}.ts`, `a${n}\n`.repeat(9)]) }),
    () => ({ old: null, ...many(20_000, (n) => [`new/x${n}.ts`, `b${n}\n`.repeat(9)]) }),
  ),
  'an alias bomb in frontmatter': rule(() => `${BOMB}paths: *a30`),
  'a cycle in frontmatter': rule(() => 'paths: &a [*a]'),
  'nested frontmatter': rule(() => `paths: ${'['.repeat(31_000)}`),
  'many globs': rule(() => `paths:\n${times(1200, (n) => `- "{a,b}{c,d}/**/*${n}*"`).join('\n')}`),
  'a backtracking glob': check(/drift/, () => ({
    [CONFIG]: 'documents:\n  exclude: ["**/*a*a*a*a*a*a*a*b"]\n',
    '.gitattributes': '*a*a*a*a*a*a*a*b linguist-generated\n',
    '.gitignore': `${'**/a/'.repeat(9)}b\n`,
    [`${'a'.repeat(200)}/CLAUDE.md`]: `[a](${'a/'.repeat(150)}c.md)\n`,
  })),
  'a Makefile that doubles': beside(
    'Makefile',
    () => full(`A += ${'$(A)'.repeat(50)}\n$(A):\n`, 'A = a b\n'),
    '`make c`',
  ),
  'a Makefile of includes': beside('Makefile', () => full('include *.mk\n'), '`make c`\n'.repeat(200)),
  'a long version range': beside('.nvmrc', () => full('1.2\n'), 'Requires Node 20.\n'.repeat(200)),
  'a configuration of 2 MB': check(/more than 131,072/, () => ({ [CONFIG]: '# a\n'.repeat(MIB / 2) })),
  'an alias bomb in the configuration': check(/aliases repeat/, () => ({ [CONFIG]: BOMB })),
  'a configuration of aliases': check(/aliases repeat/, () => ({ [CONFIG]: `a: [&a b${', *a'.repeat(30_000)}]` })),
  'a nested configuration': check(/driftmend\.yml/, () => ({ [CONFIG]: '['.repeat(130_000) })),
  'a configuration of keys': check(/unknown key/, () => ({ [CONFIG]: times(13_000, (n) => `k${n}: 1\n`).join('') })),
  'a log of 100 MB of errors': triage(() =>
    times(1_900_000, (n) => `src/a${n}.ts(3,1): error TS2304: Cannot find name x.\n`).join(''),
  ),
  'a log of 100 MB of failed tests': triage(() =>
    times(2_000_000, (n) => `FAILED tests/a.py::test_${n} - assert 1 == 2 in it\n`).join(''),
  ),
  'a log of 600 MB': { ...triage(() => Buffer.alloc(600 * MIB, 'a')), expected: /was not judged/ },
  'a log of one 100 MB line': triage(() => 'error '.repeat(17 * MIB)),
  'a log of long test names': triage(() => times(20_000, (n) => `--- FAIL: T${n}${'a:/'.repeat(600)}\n`).join('')),
  'a patch of assertions': rewritten('a.test.js', "it('a', () => expect(f(1)).toBe(1));\n"),
  'a patch of one line': rewritten('a.js', 'if (a == 1) return [1]; try { b(); } catch {} '),
  'a patch of open brackets': rewritten('a.test.js', 'expect(1, it.each(['),
  'a patch of settings': rewritten('tsconfig.json', '{"rules": {"a": 1, '),
  'a patch of commands': rewritten('a.sh', 'jest --skip 1 || true\n'),
  'a patch to a file of 600 MB': guard(
    () => ({ 'a.js': Buffer.alloc(600 * MIB, 'a') }),
    () => ({ 'a.js': 'a\n' }),
  ),
  'a patch of 200 full files': guard(
    () => PROJECT,
    () => many(200, (n) => [`${n}.js`, full('a();\n')]),
  ),
};

function write(dir, files) {
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(dir, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    if (content === null) fs.rmSync(file, { recursive: true });
    else if (typeof content.link === 'string') fs.symlinkSync(content.link, file);
    else fs.writeFileSync(file, content);
  }
}

function prepare({ states = [], loose }) {
  const cwd = fs.mkdtempSync(path.join(scratch, 'case-'));
  const settings = ['user.name=bench', 'user.email=bench@example.invalid', 'gc.auto=0', 'core.compression=1'];
  const git = (...args) => execFileSync('git', [...settings.flatMap((one) => ['-c', one]), ...args], { cwd, env });
  git('init', '--quiet', '--initial-branch=main');
  for (const state of states) {
    write(cwd, state());
    git('add', '--all', '--force');
    git('commit', '--quiet', '--message=state');
  }
  write(cwd, loose?.() ?? {});
  return cwd;
}

/** The CPU time counts git's too; the memory is Node's. */
function measure(cwd, args, cap) {
  const probe = path.join(scratch, 'probe.cjs');
  fs.writeFileSync(
    probe,
    "process.on('exit', () => require('fs').writeSync(3, process.resourceUsage().maxRSS + '\\n'));",
  );
  const script = `ulimit -t ${cap.seconds}; "$@" 2>&1; times >&3`;
  const node = [process.execPath, `--max-old-space-size=${cap.megabytes}`, '--require', probe, cli, ...args];
  const options = { cwd, env, encoding: 'utf8', maxBuffer: 512 * MIB, stdio: ['ignore', 'pipe', 'ignore', 'pipe'] };
  const [, output, , usage] = spawnSync('sh', ['-c', script, 'sh', ...node], options).output;
  const seconds = [...usage.matchAll(/(\d+)m([\d.]+)s/g)].reduce((sum, [, m, s]) => sum + 60 * m + Number(s), 0);
  return { output, seconds, megabytes: Number(/^\d+$/m.exec(usage)?.[0]) / 1024 };
}

for (const [name, input] of Object.entries(CASES).filter(([name]) => new RegExp(process.argv[2] ?? '').test(name))) {
  const cwd = prepare(input);
  const { cap = CAP } = input;
  const { output, seconds, megabytes } = measure(cwd, input.args, cap);
  const isAnswered = input.expected.test(output) && !/^\s+at .*:\d+:\d+\)?$/m.test(output.slice(-2000));
  const passed = isAnswered && seconds <= cap.seconds && megabytes <= cap.megabytes;
  const figures = `${seconds.toFixed(1).padStart(5)} s ${megabytes.toFixed(0).padStart(5)} MB`;
  console.log(
    `${passed ? 'ok  ' : 'FAIL'} ${figures}  ${name}${isAnswered ? '' : `: ${JSON.stringify(output.slice(0, 200))}`}`,
  );
  if (!passed) process.exitCode = 1;
  if (!process.env.KEEP) fs.rmSync(cwd, { recursive: true });
}
if (!process.env.KEEP) fs.rmSync(scratch, { recursive: true });
