import type { Finding } from '../../proposals/finding.ts';
import { withEndings } from '../names/broken.ts';
import { removedEarlier } from '../names/earlier.ts';
import { removedByChange, type StaleName } from '../names/stale.ts';
import { replaceSpan } from '../references/reference.ts';
import type { Rule } from '../rule.ts';

function report({ mention, definition, successor, movedTo, brokenBy }: StaleName): Finding {
  const { document, line, text } = mention;
  const { kind, name, path } = definition;
  const [old, now] = [name, successor].map((word) => (kind === 'flag' ? word?.replaceAll('_', '-') : word));
  const renamed = old && now && text.endsWith(old) ? text.slice(0, -old.length) + now : undefined;
  return {
    rule: 'stale-name',
    severity: 'hard',
    path: document.path,
    line,
    text,
    message: renamed
      ? `\`${text}\` has been renamed to \`${renamed}\` in \`${movedTo ?? path}\`.`
      : `\`${text}\` no longer exists. It was in \`${path}\`.`,
    related: [{ path, line: definition.line, gone: true }],
    fix: renamed ? replaceSpan(document, mention, renamed) : undefined,
    brokenBy,
  };
}

export const staleName: Rule = {
  id: 'stale-name',
  description: 'A document names a function, setting, flag or the like that was removed or renamed.',
  readsChange: true,
  async check(context) {
    const { change } = context;
    if (change) return (await removedByChange(context, change)).map(report);
    return (await withEndings(context, await removedEarlier(context))).map(report);
  },
};
