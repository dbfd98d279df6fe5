// Old names survive in comments, changelogs, migrations, translations and generated files. What is left is the live code.
import { documentAt, type Setup } from '../../instructions/setup.ts';
import { isSecretFile } from '../../model/material.ts';
import { splitLines } from '../../repo/edit.ts';

const NOT_LIVE = [
  /\.(?:mdx?|mdc|markdown|rst|adoc|txt|svg|snap|csv|tsv|pot?|jsonl|ipynb|log|patch|diff|map|sum|lockb?|bak|orig)$/i,
  /\.(?:png|jpe?g|gif|webp|ico|pdf|zip|gz|jar|woff2?|ttf|otf|wasm|mp[34]|wav|dll|so|exe|bin)$/i,
  /(?:^|\/)(?:dist|vendor|node_modules|third[_-]party|migrations?|locales|\.changeset|_*snapshots_*|_*fixtures_*|testdata)\//i,
  /(?:^|\/)(?:CHANGELOG|LICEN[CS]E)(?:\.json)?$|-lock\.\w+$|\.min\.\w+$/,
  /\.(?:cursor|windsurf|cline)rules$/,
  // Our own records and settings quote the names that were reported.
  /^\.claude\/drift\/|^\.github\/driftmend[.-]/,
];
const TEXT_THAT_RUNS = /(?:^|\/)(?:CMakeLists|requirements[\w-]*)\.txt$/;
const TEST =
  /(?:^|\/)(?:_*tests?_*|\w+Tests?|specs?|e2e)\/|[._-](?:test|spec|stories)\.\w+$|Tests?\.\w+$|(?:^|\/)test_[^/]+$/;

export const isTest = (path: string): boolean => TEST.test(path);

export const isCode = (setup: Setup, path: string): boolean =>
  (TEXT_THAT_RUNS.test(path) || !NOT_LIVE.some((kind) => kind.test(path))) &&
  !isSecretFile(path) &&
  !documentAt(setup, path);

/** Each pattern also matches strings, so that what looks like a comment inside one is kept. */
const COMMENTS: [files: RegExp, syntax: RegExp][] = [
  [/\.pyi?$/, /(^[ \t]*r?"""[\s\S]*?"""|#.*)|"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/gm],
  [
    /\.(?:sh|bash|zsh|rb|ya?ml|toml|cmake|tf|exs?|pl|r|ps1|nix)$|(?:^|\/)(?:Makefile|Dockerfile|CMakeLists\.txt)$/i,
    /((?<!\S)#.*)|"[^"\n]*"/g,
  ],
  [/\.(?:sql|lua|hs|elm)$/, /((?<!\S)--.*)|"[^"\n]*"|'[^'\n]*'/g],
  [
    /\.(?:[cm]?[jt]sx?|go|rs|java|kts?|scala|swift|cs|[ch](?:pp|xx)?|cc|mm?|php|dart|zig|proto|gradle|vue|svelte|astro|s?css|jsonc|pkl)$/,
    /((?<![^\s;,{(])\/\/.*|(?<![^\s{(])\/\*[\s\S]*?(?:\*\/|$))|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g,
  ],
];
/** Longer lines are data or minified. */
export const MAX_LINE_CHARS = 400;

/** The lines of a file with its comments taken out. Each keeps its number. */
export function liveLines(path: string, text = ''): string[] {
  if (text.includes('\0')) return [];
  const syntax = COMMENTS.find(([files]) => files.test(path))?.[1];
  const uncommented = (match: string, comment?: string): string => (comment ? comment.replace(/.+/g, '') : match);
  return splitLines(syntax ? text.replace(syntax, uncommented) : text);
}

export const escaped = (text: string): string => text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');

/** Finds any of the words where it stands whole. Of two that start alike, the longer is tried first. */
export const anyWord = (words: Iterable<string>, flags = ''): RegExp =>
  new RegExp(`\\b(?:${[...words].sort().reverse().map(escaped).join('|')})\\b`, flags);
