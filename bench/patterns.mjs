// Runs every regular expression of the source on texts that are built from it to make it backtrack, and fails if one
// is slow on the longest text that can reach it. Usage: node bench/patterns.mjs [FOLDER]
import vm from 'node:vm';
import { analyse } from 'scslre';
import { allPatterns } from '../scripts/patterns.mjs';

const TRIAL = 4000;
const SIZE = 64_000;
const MAX_MS = 200;
/** Where texts are known to be short. */
const SHORT = [
  [/instructions\/(?:kinds|copies)|heal\/local\/copy/, 4096], // a path
  [/names\/definitions/, 400], // a line of code
  [/guard\/(?:settings|text)/, 601], // a setting's keys and value; text.ts joins the patterns of settings.ts
  [/triage\/runners/, 2001], // a line of a log
  [/references\/wording/, 400], // a reference, or the words around it
];
/** Never run as it stands: the pattern that it is part of starts only where a word does. */
const FRAGMENT = /^eyJ/;
const CHARACTERS = [...'a1 /.-_A\n"`(\\<[:=*#@é中\t'];

/** A short text that a node matches; `turn` picks among alternatives and characters. */
function sample(node, flags, turn) {
  const of = (child) => sample(child, flags, turn);
  if (node.type === 'Character') return String.fromCodePoint(node.value);
  if (node.type === 'Alternative') return node.elements.map(of).join('');
  if (node.type === 'Quantifier') return of(node.element).repeat(Math.min(node.min, 50));
  if (node.type === 'Assertion' || node.type === 'Backreference') return '';
  if (node.alternatives) return of(node.alternatives[turn % node.alternatives.length]);
  const set = new RegExp(node.raw, flags.replace(/[^ius]/g, ''));
  const members = CHARACTERS.filter((character) => set.test(character));
  return members[turn % members.length] ?? (node.elements?.[0] ? of(node.elements[0].min ?? node.elements[0]) : '');
}

/** For each repetition: the text that leads to it, and parts to repeat there. */
function* attacks(node, flags, turn, lead = '') {
  if (node.type === 'Quantifier') {
    const part = sample(node.element, flags, turn);
    const next = node.parent.elements?.[node.parent.elements.indexOf(node) + 1];
    const follow = next ? sample(next, flags, turn) : '';
    if (node.max > 3)
      for (const pump of [part, lead, lead + part, part + follow, lead + part + follow]) yield [lead, pump];
    yield* attacks(node.element, flags, turn, lead);
  } else if (node.type === 'Alternative') {
    let before = lead;
    for (const element of node.elements) {
      yield* attacks(element, flags, turn, before);
      before += sample(element, flags, turn);
    }
  } else for (const alternative of node.alternatives ?? []) yield* attacks(alternative, flags, turn, lead);
}

const script = new vm.Script('work()');
const context = vm.createContext();

/** CPU milliseconds. */
function timed(pattern, [lead, pump], size) {
  const text = `${lead}${pump.repeat(size / pump.length)}\0!\n!`;
  const run = () => (pattern.global ? text.match(pattern) : pattern.exec(text));
  const start = process.cpuUsage();
  context.work = run;
  try {
    script.runInContext(context, { timeout: 2000 });
  } catch {
    return Number.POSITIVE_INFINITY;
  }
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

const patterns = (await allPatterns()).filter(({ file }) => file.startsWith(process.argv[2] ?? ''));
let slowest = 0;
for (const { file, source, flags } of patterns.filter(({ source }) => !FRAGMENT.test(source))) {
  const pattern = new RegExp(source, flags);
  const tree = analyse(pattern, { maxReports: 0 }).parsed.pattern;
  const tries = [0, 1, 2].flatMap((turn) => [...attacks(tree, flags, turn)]).filter(([, pump]) => pump !== '');
  const distinct = [...new Map(tries.map((attack) => [attack.join('\0'), attack])).values()];
  const size = SHORT.find(([files]) => files.test(file))?.[1] ?? SIZE;
  const trials = distinct.map((attack) => ({ attack, ms: timed(pattern, attack, Math.min(size, TRIAL)) }));
  for (const { attack } of trials.sort((a, b) => b.ms - a.ms).slice(0, 3)) {
    const ms = timed(pattern, attack, size);
    slowest = Math.max(slowest, ms);
    if (ms > MAX_MS) console.log(`${ms.toFixed(0)} ms  ${file}  /${source.slice(0, 90)}/  ${JSON.stringify(attack)}`);
  }
}
console.log(`${patterns.length} patterns; the slowest took ${slowest.toFixed(0)} ms of CPU time.`);
process.exitCode = slowest > MAX_MS ? 1 : 0;
