// What the Action asks of GitHub and of a model in a repository of 10,000 files. Exits with 1 past a limit.
// Both are the tests' stand-ins: the model finds nothing, and its tokens are estimated from bytes.
import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { memoryProbe, within, workbench } from './timing.mjs';

const FILES = 10_000;
const CHANGED = 3000;
const CAP_USD = 1;

const { folder } = workbench();
process.env.DRIFTMEND_TEST_ROOT = folder;
const memory = memoryProbe(folder);

/** The stand-ins are TypeScript, which not every supported Node runs. */
async function standIns() {
  const runner = new URL('../test/github/runner.ts', import.meta.url);
  const modules = [
    'github/stand-in',
    'github/runner',
    'anthropic/stand-in',
    'anthropic/claims',
    'anthropic/diagnostician',
    'support/repo',
    'support/process',
  ];
  const outfile = path.join(folder, 'stand-ins.mjs');
  await build({
    stdin: {
      contents: modules.map((name) => `export * from '../${name}.ts';`).join('\n'),
      resolveDir: path.dirname(fileURLToPath(runner)),
    },
    banner: { js: `const require = (await import('node:module')).createRequire('${runner}');` },
    define: { 'import.meta.url': JSON.stringify(runner.href) },
    ...{ bundle: true, platform: 'node', format: 'esm', outfile },
  });
  return import(pathToFileURL(outfile));
}

const tools = await standIns();
const { commit, git, repoWith } = tools;

const each = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const wordOf = (index) => [...String(index).padStart(4, '0')].map((digit) => 'bcdfghklmn'[digit]).join('');
const pathOf = (index) => `src/part${index % 100}/${wordOf(index)}.ts`;
const source = (index, { name = `${wordOf(index)}Limit`, limit = 30 } = {}) =>
  `export const ${name} = ${limit};\n\n${each(40, (line) => `export const step${line}Of${index} = (value) => value + ${line};\n`).join('')}`;
const GUIDE = `# Limits\n\n${each(1500, (index) => `- \`${wordOf(index * 2)}Limit\` is 30.\n`).join('')}`;

const dir = repoWith({
  ...Object.fromEntries(each(FILES - 2, (index) => [pathOf(index), source(index)])),
  'CLAUDE.md': GUIDE,
  '.github/driftmend.yml': `maxCostUsd: ${CAP_USD}\n`,
});

const CASES = [
  { name: 'a name is removed, no model', change: { [pathOf(10)]: source(10, { name: 'ceiling' }) }, model: 'off' },
  { name: 'a default changes', change: { [pathOf(10)]: source(10, { limit: 45 }) } },
  { name: 'a statement is added', change: { 'CLAUDE.md': `${GUIDE}- \`${wordOf(9001)}Limit\` is 30.\n` } },
  {
    name: `${CHANGED} files change`,
    change: Object.fromEntries(each(CHANGED, (index) => [pathOf(index), source(index, { limit: 45 })])),
    // Listing them takes 30.
    maxRequests: 70,
  },
];

for (const [index, { name, change, model = '', maxRequests = 40 }] of CASES.entries()) {
  git(dir, 'switch', '--quiet', '--create', `case-${index}`, 'main');
  commit(dir, change);
  const github = await tools.startGitHub(dir);
  const anthropic = await tools.startAnthropic(tools.scriptedChecker([], tools.scriptedDiagnostician([])));
  const { code, stdout, outputs, summary } = await tools.runAction(github, {
    event: github.openPull({ head: `case-${index}` }).event(),
    inputs: { 'read-code': String(model !== 'off'), model },
    env: { ...anthropic.env, NODE_OPTIONS: memory.args.join(' ') },
    start: tools.runCold,
  });
  await anthropic.close();
  await github.close();
  if (code !== 0) throw new Error(`The Action exited with ${code}: ${stdout}`);
  const coverage = summary.match(/^(?:Checked|The semantic check) .*/gm)?.join(' ') ?? '';
  console.log(
    `\n${name}: ${outputs.findings} findings, ${anthropic.requests.length} model calls, ${memory.peakMb().toFixed(0)} MB. ${coverage}`,
  );
  within('GitHub requests', github.requests.length, maxRequests);
  within('US dollars', Number(outputs.cost), CAP_USD);
  if (Object.keys(change).length === CHANGED && !coverage.includes('left out'))
    throw new Error('Nothing was said to be left out.');
}
