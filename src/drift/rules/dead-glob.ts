import type { Document } from '../../instructions/document.ts';
import { entriesOf } from '../../instructions/frontmatter.ts';
import { isProse } from '../../instructions/kinds.ts';
import { ownLoads } from '../../instructions/loading.ts';
import { fixedFolder, ruleGlobMatcher } from '../../instructions/rule-globs.ts';
import type { Setup } from '../../instructions/setup.ts';
import type { Finding } from '../../proposals/finding.ts';
import type { ChangedFile } from '../../repo/change.ts';
import { isWithin, joinPath } from '../../repo/tree.ts';
import { loadIgnored } from '../references/ignored.ts';
import type { Rule, RuleContext } from '../rule.ts';

interface Glob {
  text: string;
  /** The folder that it names ahead of any wildcard, from the root; `''` if it names none. */
  folder: string;
  matches: (path: string) => boolean;
  /** The files that it matched until the change moved or deleted them. */
  lost: ChangedFile[];
}

/** The glob with its folder renamed, if every file that it matched moved that way. */
function followed({ text, lost }: Glob, scope: string): string | undefined {
  const folder = fixedFolder(text);
  const [old, base] = [`${joinPath(scope, folder)}/`, scope === '' ? '' : `${scope}/`];
  const successors = new Set(
    lost.map(({ path, from }) => {
      const rest = from?.startsWith(old) ? from.slice(old.length - 1) : undefined;
      return rest && path.endsWith(rest) && path.startsWith(base) ? path.slice(base.length, -rest.length) : undefined;
    }),
  );
  const [successor] = successors;
  // The name comes from the repository: it must not end the glob, widen it or add a line.
  const isPlain = successor && !/[\p{Cc}"',:#*?{}\\]/u.test(successor);
  return folder && isPlain && successors.size === 1 ? text.replace(folder, () => successor) : undefined;
}

function report({ path, markdown }: Document, scope: string, glob: Glob, message: string): Finding {
  const { text, lost } = glob;
  // Whole, so that `src/**` is not found inside `web/src/**`.
  const columnIn = (written: string): number =>
    ` ${written}`.replace(/[:,"'[]/g, ' ').indexOf(` ${text.replace(/[:,"'[]/g, ' ')}`);
  const start = entriesOf(markdown).find(({ key }) => ['paths', 'globs', 'applyTo'].includes(key))?.line ?? 1;
  const offset = markdown.lines
    .slice(start - 1, markdown.frontmatter?.endLine)
    .findIndex((written) => columnIn(written) >= 0);
  const line = start + Math.max(0, offset);
  const written = markdown.lines[line - 1] ?? '';
  const successor = offset < 0 ? undefined : followed(glob, scope);
  const after = written.slice(0, columnIn(written)) + successor + written.slice(columnIn(written) + text.length);
  return {
    rule: 'dead-glob',
    severity: 'hard',
    path,
    line,
    text,
    message,
    related: lost
      .slice(0, 3)
      .map((file) => ({ path: file.path, line: 1, ...(file.status === 'deleted' && { gone: true }) })),
    fix: successor === undefined ? undefined : { path, line, before: [written], after: [after] },
  };
}

/** Whether a glob's first folders lead into a submodule, whose files are not listed. */
function entersSubmodule(text: string, { snapshot }: Setup, scopes: string[]): boolean {
  const folders = text.split('/').slice(0, -1);
  const starts = folders.map((_, last) => ruleGlobMatcher(folders.slice(0, last + 1).join('/'), scopes));
  return [...snapshot.entries].some(([path, kind]) => kind === 'submodule' && starts.some((leads) => leads(path)));
}

async function checkRule(
  { setup, change, history }: RuleContext,
  files: string[],
  document: Document,
): Promise<Finding[]> {
  const loads =
    ownLoads(setup.loads)
      .get(document)
      ?.filter(({ when }) => when === 'globs') ?? [];
  const [first] = loads;
  if (!first) return [];
  const scopes = loads.map(({ scope }) => scope);
  const globs = [...new Set(loads.flatMap((load) => load.globs ?? []))]
    .filter((text) => !text.startsWith('!'))
    .map((text): Glob => {
      const matches = ruleGlobMatcher(text, scopes);
      const lost = change?.files.filter(
        ({ path, status, from }) => (from !== undefined || status === 'deleted') && matches(from ?? path),
      );
      return {
        text,
        matches,
        lost: lost ?? [],
        folder: fixedFolder(text) && (joinPath(first.scope, fixedFolder(text)) ?? ''),
      };
    });
  const dead = globs.filter(
    ({ text, matches, folder }) =>
      !files.some(matches) &&
      !entersSubmodule(text, setup, scopes) &&
      setup.tree.kindOf(folder) !== 'unknown' &&
      setup.tree.real(folder) === folder,
  );

  if (dead.length < globs.length) {
    const escaped = ({ path, status }: ChangedFile): boolean =>
      status === 'renamed' && !globs.some(({ matches }) => matches(path));
    return dead
      .filter(({ lost }) => lost.some(escaped))
      .map((glob) =>
        report(
          document,
          first.scope,
          glob,
          `The files that \`${glob.text}\` matched have moved, and this rule no longer loads for them.`,
        ),
      );
  }
  const emptied = dead.filter(({ lost }) => lost.length > 0);
  if (emptied.length > 0)
    return emptied.map((glob) =>
      report(document, first.scope, glob, `No file matches \`${glob.text}\` any more, so this rule never loads.`),
    );

  const folders = dead.map(({ folder }) => folder).filter(Boolean);
  const isIgnored = await loadIgnored(setup.snapshot, folders);
  if (folders.some(isIgnored)) return [];
  // A rule for a kind of file may be waiting for the first one, and a collection of documents has no code to match.
  const missing = folders.filter((folder) => !setup.tree.folders.has(folder));
  const wasThere = (path: string): boolean => missing.some((folder) => isWithin(path, folder));
  // Where history shows that the folders were never there, the rule is as likely to be early as wrong.
  const isGuessed = async (): Promise<boolean> =>
    missing.length === dead.length && (change !== undefined || !(await history.past?.reachesBack()));
  const misdirected =
    missing.length > 0 &&
    !files.every(isProse) &&
    ((await isGuessed()) || (await history.removedFiles()).some(wasThere));
  const message = `No file matches ${dead.map(({ text }) => `\`${text}\``).join(' or ')}, so this rule never loads.`;
  return dead
    .slice(0, 1)
    .map((glob) => ({ ...report(document, first.scope, glob, message), severity: misdirected ? 'hard' : 'info' }));
}

export const deadGlob: Rule = {
  id: 'dead-glob',
  description: 'The globs that load a rule file match nothing.',
  async check(context) {
    const files = [...context.setup.snapshot.entries.keys()];
    const rules = context.documents.filter(({ kind }) => kind === 'rule');
    return (await Promise.all(rules.map((document) => checkRule(context, files, document)))).flat();
  },
};
