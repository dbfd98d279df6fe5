// How documents name a dependency, and how that is told from a word that merely looks the same.
import type { Document } from '../../instructions/document.ts';
import { type Mention, mentionsOf } from '../toolchain/mentions.ts';
import type { Dependency } from './manifests.ts';

/** A place where a document may name a dependency. */
export interface Naming {
  mention: Mention;
  /** The name as written. */
  written: string;
  /** The version that follows it, as precise as it was written. */
  version?: string;
}

/** What stands between a name and its version, in `"a": "^1"`, `a@1`, `**A** (v1)` or a table's row. */
const GLUE = /(?:[ *`"':=@^~>(|]|\/(?=v)|version|\bis\b){1,12}v?/;
const VERSION = /(?<![\d.])(?<version>\d+(?:\.\d+)*(?:-[a-z](?:[\w.-]*\w)?)?)(?![\w%]|\.\d)/;

export const lastPart = (name: string): string => name.split(/[/:]/).at(-1) ?? name;

/** The full name, and the ends of it that people write instead. */
export function spellingsOf({ name, ecosystem }: Dependency): string[] {
  const last = lastPart(name);
  if (ecosystem === 'module') return [name, name.split('/').slice(-2).join('/'), last];
  if (ecosystem === 'artifact') return [name, name.includes(':') ? last : (name.split('.').at(-1) ?? name)];
  // `@biomejs/biome` is Biome, but `@sentry/node` is not Node.
  const standsAlone = !name.startsWith('@types/') && (last.includes('-') || name.startsWith(`@${last}`));
  return standsAlone ? [name, last] : [name];
}

/** Makes `react-router` and `React Router` the same. */
export const keyOf = (spelling: string): string => spelling.toLowerCase().replace(/[-_ ]/g, '');

/** Finds the spellings, each with the version behind it. A longer name or a path that holds one does not count. */
export function namingsOf(document: Document, spellings: readonly string[]): Naming[] {
  const squeezed = keyOf(document.text);
  const names = [...new Set(spellings)]
    .filter((spelling) => squeezed.includes(keyOf(spelling)))
    .sort((a, b) => b.length - a.length)
    .map((spelling) => spelling.replaceAll('.', '\\.').replace(/[-_]/g, '[-_ ]'));
  if (names.length === 0) return [];
  const end = `(?:(?:\\.js)?${GLUE.source}${VERSION.source}|(?![\\w-]|\\.\\w))`;
  const pattern = new RegExp(`(?<![\\w./@$-])(?<written>${names.join('|')})${end}`, 'gi');
  return mentionsOf(document, pattern).map((mention) => {
    const { written = '', version } = mention.match.groups ?? {};
    return { mention, written, version };
  });
}

/** No sentence holds such a word by chance. */
export const isDistinctive = (written: string): boolean => /[/:@]/.test(written);

const RUNNER = /\b(?:npx|bunx|uvx|pnpm(?: exec)?|yarn|(?:uv|poetry) run|bundle exec|python3? -m) $/;

export const isRun = ({ mention }: Naming): boolean => RUNNER.test(mention.before);

/** Whether a name that could be an ordinary word is written as a product's: as code, with a capital, or as what is used. */
export function readsAsName({ mention: { block, before, after }, written, version }: Naming): boolean {
  if (block.kind === 'code') return /^[\s$]*$/.test(before) && block.language !== '' && after.startsWith(' ');
  if (before.split('`').length % 2 === 0) return before.endsWith('`') && after.startsWith('`');
  if (after.startsWith('/')) return false;
  const endsPhrase = version !== undefined || !/^[*_]{0,2} (?!(?:for|and|or|to|with|as|is)\b)\p{L}/u.test(after);
  // An abbreviation such as AI has its capitals whatever it means.
  const isAbbreviation = !/\p{Ll}/u.test(written) && !endsPhrase;
  if (isAbbreviation || !/^\p{Lu}\S*(?: \p{Lu}\S*)*$/u.test(written)) {
    return !written.includes(' ') && endsPhrase && /\b(?:uses?|using|via|with|built on) [*_]{0,2}$/i.test(before);
  }
  // A capital says nothing at the start of a sentence or a label, or beside other capitals.
  const isInsideSentence = /(?:^|\s)\p{Ll}+,? [*_]{0,2}$/u.test(before);
  if (isInsideSentence) return !/^ \p{Lu}/u.test(after);
  return (
    endsPhrase && /\p{L}/u.test(before) && !/(?<!\p{L})\p{Ll}*\p{Lu}\p{L}* $/u.test(before.replace(/^\W*Uses? $/, ''))
  );
}
