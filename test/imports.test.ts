import fs from 'node:fs';
import path from 'node:path';
import { parseSync } from '@swc/core';

/** As in docs/architecture.md: a part imports only from the rows below its own. */
const LAYERS = [
  ['app', 'action', 'cli', 'hook'],
  ['setup', 'report'],
  ['github'],
  ['heal', 'audit'],
  ['drift'],
  ['proposals'],
  ['local'],
  ['instructions', 'model'],
  ['config'],
  ['text'],
  ['repo'],
  ['shared'],
];

/** The loops stand side by side. Only the audit calls another, for its diagnosis. */
const STRANGERS = { heal: ['drift'] };

/** The only parts that may know each platform. */
const PLATFORMS = [
  [/^@?octokit/, ['github', 'app']],
  [/^@actions\//, ['action']],
  [/^(@?probot|pg$|@electric-sql)/, ['app']],
  [/^@anthropic-ai\//, ['model']],
];

const rowOf = (part) => LAYERS.findIndex((row) => row.includes(part));

/** Undefined for what is not code, such as the workflow that `init` copies. */
function partOf(file) {
  const [top, folder, rest] = file.split('/');
  if (top === 'app') return top;
  if (top === 'src') return rest ? folder : 'shared';
}

/** Every module that a file names: for values, for types, or to load later. */
function specifiers(source) {
  const found = [];
  JSON.stringify(parseSync(source, { syntax: 'typescript' }), (_, node) => {
    if (node?.source?.type === 'StringLiteral') found.push(node.source.value);
    if (node?.callee?.type === 'Import') found.push(node.arguments[0].expression.value);
    if (node?.type === 'TsImportType') found.push(node.argument.value);
    return node;
  });
  return found;
}

function faultsIn(file, source) {
  const part = partOf(file);
  if (rowOf(part) < 0) return [`${file} is in no layer`];
  const isAllowed = (name) => {
    if (!name.startsWith('.'))
      return PLATFORMS.every(([pattern, parts]) => !pattern.test(name) || parts.includes(part));
    const target = partOf(path.posix.join(path.posix.dirname(file), name));
    if (STRANGERS[part]?.includes(target)) return false;
    return target === undefined || target === part || rowOf(target) > rowOf(part);
  };
  return specifiers(source).flatMap((name) => (isAllowed(name) ? [] : [`${file} imports ${name}`]));
}

const sources = new Map(
  ['src', 'app']
    .flatMap((top) => fs.readdirSync(top, { recursive: true }).map((name) => `${top}/${name}`))
    .filter((file) => file.endsWith('.ts'))
    .map((file) => [file, fs.readFileSync(file, 'utf8')]),
);

/** Each circle as the files on it, for every import that leads back to a file on the way there. */
function circlesIn(files) {
  const circles = [];
  const done = new Set();
  function visit(file, way) {
    if (way.includes(file)) circles.push([...way.slice(way.indexOf(file)), file].join(' → '));
    if (done.has(file) || !files.has(file)) return;
    done.add(file);
    for (const name of specifiers(files.get(file))) visit(path.posix.join(file, '..', name), [...way, file]);
  }
  for (const file of files.keys()) visit(file, []);
  return circles;
}

test('imports point one way, and no loop knows a platform', () => {
  expect(new Set([...sources.keys()].map(partOf))).toEqual(new Set(LAYERS.flat()));
  expect([...sources].flatMap(([file, source]) => faultsIn(file, source))).toEqual([]);
});

test('no import leads in a circle, not even for a type', () => {
  const round = new Map([
    ['src/a.ts', "import type { B } from './b.ts';"],
    ['src/b.ts', "export const a = () => import('./a.ts');"],
  ]);
  expect(circlesIn(round)).toEqual(['src/a.ts → src/b.ts → src/a.ts']);
  expect(circlesIn(sources)).toEqual([]);
});

test('an import against the direction is seen in each of its forms', () => {
  const source = `
    import type { A } from '../github/api.ts';
    export * from '../cli/main.ts';
    const later = () => import('octokit');
    type B = import('@actions/core').B;
    import { fine } from '../repo/snapshot.ts';`;
  expect(faultsIn('src/drift/x.ts', source)).toEqual(
    ['../github/api.ts', '../cli/main.ts', 'octokit', '@actions/core'].map((name) => `src/drift/x.ts imports ${name}`),
  );
});
