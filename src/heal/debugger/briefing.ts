import { loadSetup } from '../../instructions/setup.ts';
import { listing } from '../../model/lookups.ts';
import { bounded, isSecretFile, openSource, showAround } from '../../model/material.ts';
import { tagged } from '../../model/tagged.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { isWithin, nameOf } from '../../repo/tree.ts';
import { paragraphs } from '../../text/markdown.ts';
import type { Attempt, HealState } from '../state.ts';
import type { Workspace } from '../workspace.ts';
import { type Scene, showChange } from './lookups.ts';

const INSTRUCTION_CHARS = 10_000;
const MAX_DOCUMENTS = 5;
const MAX_NAMED_FILES = 5;
const NAMED_FILE_CHARS = 4000;
const MESSAGE_CHARS = 600;
const LISTING_CHARS = 4000;
const ATTEMPT_PART_CHARS = 5000;

/** A word with a dot, and the line after it: `a.js:3`, `a.cs(3,1)`, `a.py", line 3`, `A.java:[3,1]`. */
const MENTION = /([\p{L}\p{N}_./\\@+-]+)(?:(?::\[?|\(|:line |", line )(\d{1,7}))?/gu;
const INSTALLED = /(?:^|\/)(?:node_modules|site-packages|\.cargo|pkg\/mod|gems)\//;

/** The files that a log names, each with the lines that it names. A log gives them from any folder, or by name alone. */
function namedIn(text: string, { entries }: Snapshot): Map<string, number[]> {
  const byName = new Map<string, string[]>();
  for (const path of entries.keys()) {
    const name = nameOf(path);
    if (!byName.get(name)?.push(path)) byName.set(name, [path]);
  }
  const named = new Map<string, number[]>();
  for (const [, written = '', line] of text.matchAll(MENTION)) {
    const word = written.replaceAll('\\', '/').replace(/^(?:\.\.?\/)+|\.$/g, '');
    if (!/[./]/.test(word) || INSTALLED.test(word)) continue;
    const candidates = byName.get(nameOf(word)) ?? [];
    const [longest] = candidates.filter((path) => `/${word}`.endsWith(`/${path}`)).sort((a, b) => b.length - a.length);
    const deeper = candidates.filter((path) => path.endsWith(`/${word}`));
    const path = longest ?? (deeper.length === 1 ? deeper[0] : undefined);
    if (path !== undefined) named.set(path, [...(named.get(path) ?? []), ...(line ? [Number(line)] : [])]);
  }
  return new Map([...named].sort(([, a], [, b]) => Number(a.length === 0) - Number(b.length === 0)));
}

async function showAttempt({ hypothesis, fix, setback }: Attempt, index: number): Promise<string> {
  const { path, line, cause, remedy } = hypothesis ?? {};
  const story = paragraphs(
    hypothesis && `Diagnosis: ${path}:${line}: ${cause}\nRemedy: ${remedy}`,
    fix && `Patch:\n${await bounded(fix.diff, ATTEMPT_PART_CHARS)}`,
    `Why it failed: ${setback?.why}`,
    setback?.output && `The verifier's output:\n${await bounded(setback.output, 8000)}`,
  );
  return `## Attempt ${index + 1} failed, and was undone\n\n${tagged('attempt', story)}`;
}

async function showAuthorsChange(scene: Scene): Promise<string | undefined> {
  const change = await scene.authorsChange();
  if (!change) return undefined;
  const commits = change.commits.map(async ({ sha, message, paths = [] }) =>
    JSON.stringify({
      commit: sha.slice(0, 12),
      message: await bounded(message.trim(), MESSAGE_CHARS),
      files: paths.filter((path) => scene.leads.includes(path) || paths.length <= MAX_NAMED_FILES),
    }),
  );
  return paragraphs(
    "# The author's change",
    tagged('commits', (await Promise.all(commits)).join('\n')),
    await showChange(scene, change),
  );
}

/** What is known before any look-up. */
export interface Briefing {
  scene: Scene;
  /** The failure, the project's instructions and files, and the author's change: the same in every attempt. */
  overview: string;
  /** The places that the log names. */
  places: string;
  /** The files that the log names, each with the lines that it names. */
  named: Map<string, number[]>;
  earlierAttempts: string;
}

export async function brief({ failure, attempts, knownFlake }: HealState, workspace: Workspace): Promise<Briefing> {
  const { snapshot, config, check } = workspace;
  const { tree, loads, documents } = await loadSetup(snapshot, config);
  const named = namedIn(failure.excerpt, snapshot);
  const scene = { ...workspace, tree, leads: [...named.keys()] };

  const applying = loads
    .filter(({ when, document: { path } }) => when === 'always' && documents.has(path) && !isSecretFile(path))
    .filter(({ scope }) => scope === '' || scene.leads.some((path) => isWithin(path, scope)));
  const shown = [...new Set(applying.map(({ document }) => document))].slice(0, MAX_DOCUMENTS);
  const instructions = shown.map(async ({ path, text }) =>
    tagged('instructions', await bounded(text, Math.floor(INSTRUCTION_CHARS / shown.length)), path),
  );

  const mentions = [...named].slice(0, MAX_NAMED_FILES);
  await snapshot.read(mentions.map(([path]) => path).filter((path) => !isSecretFile(path)));
  const places = mentions.map(async ([path, lines]) => {
    const source = await openSource(scene, path);
    return !('fault' in source) && showAround(source, lines, NAMED_FILE_CHARS);
  });

  return {
    scene,
    named,
    overview: paragraphs(
      '# The failure',
      tagged('check', await bounded(check, 1000)),
      knownFlake &&
        'This failure has passed on a re-run before, so only a new test that fails every time can prove a fix.',
      tagged('excerpt', failure.excerpt),
      '# The project',
      ...(await Promise.all(instructions)),
      tagged('listing', listing(snapshot.entries.keys(), '', LISTING_CHARS)),
      await showAuthorsChange(scene),
    ),
    places: paragraphs(...(await Promise.all(places))),
    earlierAttempts: paragraphs(...(await Promise.all(attempts.filter(({ setback }) => setback).map(showAttempt)))),
  };
}
