import type { Document } from '../../instructions/document.ts';
import { anyOf, DENIAL, type Mention, mentionsOf, SUPPOSITION } from './mentions.ts';

/** A document's word on which version of a tool the project needs. */
export interface VersionClaim {
  mention: Mention;
  /** A key of VERSION_FILES. */
  tool: string;
  /** As precise as it was written: `20`, `3.12`. The lowest, where several are listed. */
  version: string;
  /** `minimum` also stands for a list or a span, of which only the lowest version is checked. */
  kind: 'exact' | 'minimum';
  listed: boolean;
}

const NAME = /(?<![\w./@-])(?<name>node(?:\.?js)?|nvm (?:use|install)|python|go(?:lang)?|rust|msrv|ruby|pnpm|yarn)/;
const GLUE = /(?:[ *`:：|(（@=≥>^~-]|version|versión|版本|バージョン|\bis\b){1,12}v?/;
const NUMBER = /(?<version>\d{1,2}(?:\.\d{1,3}){0,2})(?:\.x)?(?![\w%]|\.\d)\+?/;
const STATED = new RegExp(NAME.source + GLUE.source + NUMBER.source, 'gi');
const TOOLS: Record<string, string> = { 'node.js': 'node', nodejs: 'node', nvm: 'node', golang: 'go', msrv: 'rust' };
/** Keeps out `node 3` in a graph, `go 2 levels up` and `Python 3`. */
const PLAUSIBLE: Record<string, RegExp> = {
  node: /^[1-4]\d\b/,
  python: /^[23]\./,
  go: /^1\./,
  rust: /^1\./,
  ruby: /^[2-4]\./,
};

const LIST = /^(?:(?:[ ,/–~*`-]|\b(?:and|or|to|through)\b){1,8}v?\d{1,2}(?:\.\d{1,3}){0,2}(?:\.x)?\+?(?!\w))+/;
const MINIMUM = anyOf(
  'at least|min|minimum|msrv|later|newer|higher|above|greater|up|mindestens|ab|neuer|höher|superior|posterior|mínimo|supérieur\\w?|plus|moins|выше|новее',
  '[+≥>]|以上|以降|至少|最低|更高|이상',
);
const MAXIMUM = anyOf('earlier|older|lower|below|at most|up to|max|maximum', '以下|以前|이하');
const REQUIREMENT = anyOf(
  'requires?|required|requirements?|prerequisites?|needs?|minimum|targets?|(?:runs?|built|written|based) (?:on|with|in)|(?:we|project|repo|repository) uses?|benötigt|erfordert|requiere|requer|nécessite|требуется',
  '需要|要求|必要|필요',
);
/** Ahead of a version, these tell when a feature came or where something else runs. */
const ASIDE =
  /(?:\b(?:in|on|since|from|before|after|until|for|by|than|like|to|under|seit|depuis|desde) |[(（])[*`]{0,3}$/i;
/** Any other word behind a version makes it an adjective, as in `Python 3.10+ syntax`. */
const SEQUEL = anyOf(
  'and|or|with|is|required|minimum|only|via|for|to|as|lts|installed|runtime|toolchain|und|oder|mit|ist|wird|verwenden|erforderlich|y|o|e|ou|et|con|com|avec',
);
const FEATURE = anyOf(
  'syntax|features?|introduced|added|available|built-?in|native(?:ly)?|polyfills?|semantics|lambda|images?',
  '语法|特性|構文',
);
const TERSE_WORDS = 8;

/** Whether the sentence is about the version that the project needs, rather than one that it merely names. */
function statesRequirement({ block, before, introduction, match }: Mention, after: string): boolean {
  const sentence = `${before} ${after}`;
  if ([DENIAL, SUPPOSITION].some((words) => words.test(`${introduction}\n${sentence}`))) return false;
  if (MAXIMUM.test(sentence) || FEATURE.test(sentence)) return false;
  if (/^nvm/.test(match[0])) return true;
  if (block.kind === 'code') return before.includes('#') && REQUIREMENT.test(sentence);
  const next = /^[*`]{0,3}(?: ([a-z]+)|(:))/.exec(block.kind === 'heading' ? after.toLowerCase() : after);
  if (next && !SEQUEL.test(next[1] ?? '')) return false;
  if (ASIDE.test(before)) return /\b(?:runs?|built|written|based) (?:on|in) [*`]{0,3}$/i.test(before);
  return REQUIREMENT.test(sentence) || (sentence.match(/\p{L}+/gu) ?? []).length <= TERSE_WORDS;
}

export function versionClaims(document: Document): VersionClaim[] {
  return mentionsOf(document, STATED).flatMap((mention) => {
    const { name = '', version = '' } = mention.match.groups ?? {};
    const word = name.toLowerCase().split(' ')[0] ?? '';
    const tool = TOOLS[word] ?? word;
    const list = LIST.exec(mention.after)?.[0] ?? '';
    const after = mention.after.slice(list.length);
    const isPlausible = (one: string): boolean => PLAUSIBLE[tool]?.test(one) ?? true;
    if (!isPlausible(version) || !statesRequirement(mention, after)) return [];
    const others = (list.match(/\d[\d.]*\d|\d/g) ?? []).filter(isPlausible);
    const [lowest = version] = [version, ...others].sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
    const open = MINIMUM.test(
      `${mention.before.slice(-30).replace(/^[\s>+]+/, '')} ${mention.match[0]} ${after.split(/[,|]|\s\+/)[0]?.slice(0, 25)}`,
    );
    const listed = list !== '';
    return [{ mention, tool, version: lowest, kind: open || listed ? 'minimum' : 'exact', listed }];
  });
}
