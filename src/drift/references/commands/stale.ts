import type { Document } from '../../../instructions/document.ts';
import { sectionAt } from '../../../instructions/markdown.ts';
import { memoized } from '../../../memoized.ts';
import type { Finding, Severity } from '../../../proposals/finding.ts';
import type { Change } from '../../../repo/change.ts';
import type { History } from '../../../repo/history.ts';
import { ancestry, joinPath, type Tree } from '../../../repo/tree.ts';
import { type Unchecked, uncheckedFindings } from '../../manifest-text.ts';
import type { RuleContext } from '../../rule.ts';
import { type Bases, basesOf } from '../bases.ts';
import { loadCarried } from '../carried.ts';
import { type Excuse, passOver } from '../excuses.ts';
import { describesRepository, replaceSpan } from '../reference.ts';
import { hedgeOf, isInChangelog, isNearDenial, isPlaceholder } from '../wording.ts';
import { loadWriters, type Standing, standingOf } from '../written.ts';
import { type Call, callsOf, TOOL } from './calls.ts';
import { type Catalogue, declarer, isOpen, manifestFor, manifestsFor, readCatalogue, unreadFor } from './catalogue.ts';
import { type Manifest, parseManifest, runnerOf } from './manifests.ts';
import { isTaskRunner } from './tasks.ts';

const NOUNS = { package: 'script', make: 'target', just: 'recipe', gradle: 'task', task: 'task', mise: 'task' };
/** Names that are scripts by convention, and no package's program. */
const SCRIPT_NAME = /:|^(?:dev|start|build|test|lint|format|typecheck|type-check|preview|watch|e2e)(?:$|-)/;
/** Whoever runs such a name means a file, and no script was lost. */
const SOURCE_FILE = /\.(?:[cm]?[jt]sx?|sh|py)$/;
/** Variables, exclusions and selectors of dependencies or changes. */
const OPEN_FILTER = /[$!{[^]|\.\.\./;

interface PlacedCall extends Call {
  /** The folders in which it may be meant to run, likeliest first. */
  starts: string[];
}

function place(call: Call, bases: Bases, tree: Tree): PlacedCall {
  const enter = (folders: string[], steps: string[]): string[] =>
    folders
      .map((folder) =>
        steps.reduce<string | undefined>((at, step) => (at === undefined ? at : joinPath(at, step)), folder),
      )
      .flatMap((folder) => (folder !== undefined && tree.kindOf(folder) === 'folder' ? (tree.real(folder) ?? []) : []));
  const { earlier, cd, folders } = call;
  const outer = [...bases.around(call.block), ...bases.home, ...ancestry(call.document.scope)];
  const entered = [...enter(outer, earlier), ...enter(outer, earlier.slice(-1))];
  // After a `cd` to somewhere unknown, the command runs in another project.
  const from = entered.length === 0 ? [] : [...entered, ...outer];
  return { ...call, starts: [...new Set(enter(from, [...cd, ...folders]))] };
}

const declaring = (call: PlacedCall, catalogue: Catalogue): Manifest | undefined =>
  manifestsFor(call, call.starts, catalogue)
    .map((manifest) => declarer(manifest, call.name.text, catalogue))
    .find(Boolean);

const changedManifests = ({ files }: Change): string[] =>
  files.flatMap(({ path, from }) => [path, from ?? []].flat()).filter(runnerOf);

async function catalogueBefore(change: Change, now: Catalogue): Promise<Catalogue> {
  const changed = changedManifests(change);
  const kept = [...now].filter(([path]) => !changed.includes(path));
  return new Map([...kept, ...(await readCatalogue(change.before, changed))]);
}

/** The one new name in the same manifest that runs just what `name` ran. */
function renamedTo(name: string, was: Manifest, now: Manifest | undefined): string | undefined {
  const body = was.tasks.get(name)?.body;
  const heirs = [...(now?.tasks ?? [])].filter(([other, task]) => body && task.body === body && !was.tasks.has(other));
  return heirs.length === 1 ? heirs[0]?.[0] : undefined;
}

function finding(call: Call, severity: Severity, message: string, cause: Finding['related'][number]): Finding {
  const { document, line, text } = call;
  return { rule: 'stale-command', severity, path: document.path, line, text, message, related: [cause] };
}

function removed(call: Call, was: Manifest, catalogue: Catalogue): Finding {
  const name = call.name.text;
  const now = catalogue.get(was.path);
  const heir = renamedTo(name, was, now);
  const what = `The ${name.startsWith(':') ? 'module' : NOUNS[call.runner]} \`${name}\``;
  const message = heir ? `${what} is now \`${heir}\` in \`${was.path}\`.` : `${what} is no longer in \`${was.path}\`.`;
  const cause = now ? { path: now.path, line: now.line } : { path: was.path, line: was.line, gone: true };
  const fix = heir && /^[\p{L}\d_:./-]+$/u.test(heir) ? replaceSpan(call.document, call.name, heir) : undefined;
  return { ...finding(call, 'hard', message, cause), fix };
}

/** The scripts in a document's samples of a package.json, which the reader is to add. */
const scriptsShown = memoized(({ text }: Document): Set<string> => {
  const samples = [...text.matchAll(/"scripts": ?\{([^{}]{0,4000})/g)].map(([, body]) => body).join();
  return new Set([...samples.matchAll(/"([^"\s]+)": ?"/g)].map(([, name = '']) => name));
});

/** Why a call that is not known to have worked is left alone. */
function excuseFor(call: PlacedCall, catalogue: Catalogue): Excuse | undefined {
  const name = call.name.text;
  if (isPlaceholder(name)) return 'placeholder';
  if (hedgeOf(call.document, call) === 'absent') return 'absent';
  if (scriptsShown(call.document).has(name)) return 'expected';
  if (call.mayBeProgram ? !SCRIPT_NAME.test(name) : call.runner === 'make' && /[./]/.test(name)) return 'program';
  return manifestsFor(call, call.starts, catalogue).some((one) => isOpen(one, catalogue)) ? 'open-manifest' : undefined;
}

function undeclared(call: PlacedCall, manifest: Manifest, catalogue: Catalogue): Finding {
  const name = call.name.text;
  const isPinned = call.cd.length + call.folders.length + call.filters.length > 0;
  const elsewhere = [...catalogue.values()].find((one) => runnerOf(one.path) === call.runner && one.tasks.has(name));
  const message = `\`${manifest.path}\` has no ${NOUNS[call.runner]} \`${name}\`.`;
  const isHedged = hedgeOf(call.document, call) === 'example' || isNearDenial(call.document, call);
  const isDoubtful = (elsewhere && !isPinned) || SOURCE_FILE.test(name) || isHedged;
  const hint = elsewhere ? ` There is one in \`${elsewhere.path}\`.` : '';
  return finding(call, isDoubtful ? 'info' : 'hard', message + hint, { path: manifest.path, line: manifest.line });
}

/** Whether a package manager would find a dependency's program under that name. */
const isInstalled = ({ mayBeProgram, name }: Call, catalogue: Catalogue): boolean =>
  mayBeProgram && [...catalogue.values()].some(({ programs }) => programs.includes(name.text));

/** For a call that does not say where it runs: the manifest that had its name, if none has now. */
function soleDeclarer({ runner, name, document }: Call, before: Catalogue, now: Catalogue): Manifest | undefined {
  const having = (catalogue: Catalogue): Manifest | undefined =>
    [...catalogue.values()].find(({ path, tasks }) => runnerOf(path) === runner && tasks.has(name.text));
  return describesRepository(document) && !having(now) ? having(before) : undefined;
}

/** The file that had a Gradle, Task or mise task, if none has it now, even under a namespace. */
function lastDeclarer({ runner, name }: Call, before: Catalogue, now: Catalogue): Manifest | undefined {
  const filesOf = (catalogue: Catalogue): Manifest[] =>
    [...catalogue.values()].filter(({ path }) => runnerOf(path) === runner);
  const local = runner === 'task' ? name.text.slice(name.text.lastIndexOf(':') + 1) : name.text;
  const isKept = filesOf(now).some(({ tasks, unread }) => unread || tasks.has(name.text) || tasks.has(local));
  return isKept ? undefined : filesOf(before).find(({ tasks }) => tasks.has(name.text) || tasks.has(local));
}

/** The manifest that declared each call's name when the document came to have the call. */
async function declaredWhenWritten(
  calls: readonly PlacedCall[],
  catalogue: Catalogue,
  history: History,
): Promise<Map<Call, { was?: Manifest; standing?: Standing }>> {
  if (!history.past || calls.length === 0) return new Map();
  const writersOf = await loadWriters(
    calls.map(({ document }) => document),
    history,
  );
  const dated = calls.map((call) => ({ call, writers: writersOf(call.document, call) }));
  const paths = new Set(calls.flatMap((call) => manifestsFor(call, call.starts, catalogue).map(({ path }) => path)));
  const commits = new Set(paths.size === 0 ? [] : dated.flatMap(({ writers }) => writers.all));
  const then = new Map([...commits].map((commit) => [commit, new Map(catalogue)]));
  for (const version of await history.past.versionsOf([...paths], [...commits])) {
    const manifest = await parseManifest(version.path, version.text).catch((error: unknown) => {
      // A manifest that was malformed then declared nothing.
      if (!(error instanceof SyntaxError)) throw error;
    });
    if (manifest) for (const commit of version.commits) then.get(commit)?.set(version.path, manifest);
  }
  return new Map(
    dated.map(({ call, writers }) => {
      const declarerAt = (commit: string): Manifest | undefined => declaring(call, then.get(commit) ?? catalogue);
      const standing = standingOf(writers, (commit) => declarerAt(commit) !== undefined);
      return [call, { standing, was: writers.all.map(declarerAt).find(Boolean) }];
    }),
  );
}

/** A section that runs a command in some folder does not name the folder each time that it speaks of the command. */
const stepOf = ({ document, line, text }: Call): string =>
  JSON.stringify([document.path, sectionAt(document.markdown, line)?.line, text]);

/** A procedure may be run in another project, or add the script itself. Only a change shows that it means ours. */
const doubted = (finding: Finding): Finding => ({ ...finding, severity: 'info', fix: undefined });

export async function staleCommands(context: RuleContext): Promise<Finding[]> {
  const { setup, documents, change, history } = context;
  const { snapshot, tree } = setup;
  const carried = await loadCarried(documents, change);
  const changed = new Set(change ? changedManifests(change).map(runnerOf) : []);
  const calls: PlacedCall[] = [];
  for (const document of documents) {
    const isNewCall = (text: string, index: number): boolean => TOOL.test(text) && !carried.line(document, index + 1);
    if (changed.size === 0 && (carried.document(document) || !document.markdown.lines.some(isNewCall))) continue;
    const found = (await callsOf(document)).filter(
      ({ runner, filters }) =>
        (changed.has(runner) || !isTaskRunner(runner)) && !filters.some((filter) => OPEN_FILTER.test(filter)),
    );
    if (found.length === 0) continue;
    const bases = basesOf(tree)(document);
    calls.push(...found.map((call) => place(call, bases, tree)));
  }
  const isAffected = (call: Call): boolean => changed.has(call.runner) || !carried.line(call.document, call.line);
  if (!calls.some(isAffected)) return [];

  // Most calls are answered by the nearest manifest. The others are read only for a call that is not.
  const exists = (path: string): boolean => snapshot.entries.has(path);
  const nearest = calls.flatMap(({ runner, starts }) => starts.flatMap((at) => manifestFor(runner, at, exists) ?? []));
  const near = await readCatalogue(snapshot, nearest);
  const runners = new Set(
    calls.filter((call) => isAffected(call) && !declaring(call, near)).map(({ runner }) => runner),
  );
  if (runners.size === 0) return [];
  const isNeeded = (path: string, runner = runnerOf(path)): boolean =>
    runner !== undefined && runners.has(runner) && !ancestry(path).some((at) => at.endsWith('node_modules'));
  const catalogue = await readCatalogue(snapshot, [
    ...nearest,
    ...[...snapshot.entries.keys()].filter((path) => isNeeded(path)),
  ]);
  const before = change && (await catalogueBefore(change, catalogue));

  const working = new Set(calls.filter((call) => declaring(call, catalogue)));
  const workingSteps = new Set([...working].map(stepOf));
  // A skill is about this repository if it runs something here that not every project has.
  const vouchedFor = new Set([...working].filter(({ name }) => /[:-]/.test(name.text)).map(({ document }) => document));
  const unchecked: Unchecked[] = [];
  const failing = calls.filter((call) => !working.has(call) && isAffected(call) && !isInstalled(call, catalogue));
  const earlier = await declaredWhenWritten(failing, catalogue, history);
  const stale = failing.flatMap((call) => {
    if (isInChangelog(call.document, call.line)) {
      passOver(context, call.document, call, 'change-log');
      return [];
    }
    const isCarried = carried.line(call.document, call.line);
    const weighed = (one: Finding): Finding => (change || describesRepository(call.document) ? one : doubted(one));
    const was = !before
      ? earlier.get(call)?.was
      : isTaskRunner(call.runner)
        ? lastDeclarer(call, before, catalogue)
        : (declaring(call, before) ?? soleDeclarer(call, before, catalogue));
    const trusted = describesRepository(call.document) || vouchedFor.has(call.document);
    const manifest = (was && catalogue.get(was.path)?.unread) ?? unreadFor(call, call.starts, catalogue);
    if (manifest) {
      if (was || trusted) unchecked.push({ document: call.document, line: call.line, manifest });
      return [];
    }
    const worked = isCarried || earlier.get(call)?.standing === 'worked';
    if (was && !worked && workingSteps.has(stepOf(call))) {
      passOver(context, call.document, call, 'namesake');
      return [];
    }
    // A name that has left one file may since come from a file that cannot be read.
    const nearest = manifestsFor(call, call.starts, catalogue);
    const mayRemain = !before && nearest.some((one) => isOpen(one, catalogue));
    if (was && !mayRemain && (worked || hedgeOf(call.document, call) !== 'absent'))
      return weighed(removed(call, was, catalogue));
    if (isCarried || isTaskRunner(call.runner)) return [];
    const excuse = trusted ? excuseFor(call, catalogue) : 'any-project';
    if (!excuse && nearest[0]) return weighed(undeclared(call, nearest[0], catalogue));
    passOver(context, call.document, call, excuse ?? 'no-evidence');
    return [];
  });
  return [...stale, ...uncheckedFindings('commands', unchecked)];
}
