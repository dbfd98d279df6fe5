import type { Finding } from '../../proposals/finding.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { withEndings } from '../names/broken.ts';
import { removedEarlier } from '../names/earlier.ts';
import type { Mention } from '../names/mentions.ts';
import { removedByChange, type StaleName } from '../names/stale.ts';
import { loadIgnored } from '../references/ignored.ts';
import { describesRepository, replaceSpan } from '../references/reference.ts';
import { hedgeOf } from '../references/wording.ts';
import type { Rule } from '../rule.ts';

/** An example serves its purpose without the name. A procedure may mean another program's, or have removed it itself. */
const mayOutlive = (mention: Mention): boolean =>
  !describesRepository(mention.document) || hedgeOf(mention.document, mention) === 'example';

function report({ mention, definition, successor, movedTo, brokenBy }: StaleName, isDoubtful: boolean): Finding {
  const { document, line, text } = mention;
  const { kind, name, path } = definition;
  const [old, now] = [name, successor].map((word) => (kind === 'flag' ? word?.replaceAll('_', '-') : word));
  const renamed = old && now && text.endsWith(old) ? text.slice(0, -old.length) + now : undefined;
  return {
    rule: 'stale-name',
    severity: isDoubtful ? 'info' : 'hard',
    path: document.path,
    line,
    text,
    message: renamed
      ? `\`${text}\` has been renamed to \`${renamed}\` in \`${movedTo ?? path}\`.`
      : `\`${text}\` no longer exists. It was in \`${path}\`.`,
    related: [{ path, line: definition.line, gone: true }],
    fix: renamed && !isDoubtful ? replaceSpan(document, mention, renamed) : undefined,
    brokenBy,
  };
}

/** A file that git now ignores was taken out of the repository, and may live on with all its names. */
async function withoutUntracked(stale: StaleName[], snapshot: Snapshot): Promise<StaleName[]> {
  const gone = stale.map(({ definition }) => definition.path).filter((path) => !snapshot.entries.has(path));
  if (gone.length === 0) return stale;
  const untracked = new Set(gone.filter(await loadIgnored(snapshot, gone)));
  return stale.filter(({ definition }) => !untracked.has(definition.path));
}

export const staleName: Rule = {
  id: 'stale-name',
  description: 'A document names a function, setting, flag or the like that was removed or renamed.',
  readsChange: true,
  async check(context) {
    const { change, setup } = context;
    const removed = await (change ? removedByChange(context, change) : removedEarlier(context));
    const stale = await withoutUntracked(removed, setup.snapshot);
    if (change) return stale.map((one) => report(one, false));
    return (await withEndings(context, stale)).map((one) => report(one, mayOutlive(one.mention)));
  },
};
