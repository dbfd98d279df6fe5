import type { Document } from '../../instructions/document.ts';
import type { Load } from '../../instructions/loading.ts';
import type { Block, Markdown, Section } from '../../instructions/markdown.ts';
import type { Setup } from '../../instructions/setup.ts';
import { importsAny, lineageOf, passageOf, sectionsAbove, titleOf } from './passages.ts';

const UNIVERSAL =
  /\b(?:every|each|any|all) (?:single )?(?:session|task|conversation|response|reply|commit|change|pull request|PR)s?\b|\bat all times\b|\bunder (?:no|any) circumstances?\b|\b(?:no|without) exceptions?\b|常に|毎回/i;
const EMPHATIC =
  /\b(?:ALWAYS|NEVER|CRITICAL|IMPORTANT)\b|(?:^|[.:!] )[-*+>\d.)\s_]{0,12}(?:Always|Never)\b|必ず|絶対|禁止/m;
const STANDING_TITLE =
  /\b(?:(?:critical|golden|core|general|global|hard|ground|absolute|important|mandatory) (?:rules?|principles?|instructions?|constraints?)|non-?negotiables?|guardrails?)\b|^\W{0,8}(?:always|never)\b|最重要|絶対/i;

const ORDER: Load['when'][] = ['demand', 'globs', 'always'];

/**
 * How surely an agent must meet a passage, by its own wording. A rule for matching files loads without fail, so it can
 * hold a "never". A skill or a link is the agent's choice, and cannot.
 */
export function reachOf(passage: string): Load['when'] {
  if (UNIVERSAL.test(passage)) return 'always';
  return EMPHATIC.test(passage) ? 'globs' : 'demand';
}

function reachUnder(markdown: Markdown, sections: readonly Section[]): Load['when'][] {
  const documentTitle = titleOf(markdown);
  return sections
    .filter((section) => section !== documentTitle)
    .map(({ title }) => (STANDING_TITLE.test(title) ? 'always' : reachOf(title)));
}

/** Under a heading such as "Critical rules" or "Before every commit", everything stays loaded. */
export const isStanding = (markdown: Markdown, section: Section): boolean =>
  reachUnder(markdown, lineageOf(section)).includes('always');

/** How surely an agent must meet a block, by its wording and that of its headings. */
export function reachNeeded(document: Document, block: Block): Load['when'] {
  if (importsAny(document, block.line, block.endLine)) return 'always';
  const passage = passageOf(document, block);
  if (block.kind === 'heading' || (block.kind === 'html' && passage.trimStart().startsWith('<!--'))) return 'demand';
  const needs = reachUnder(document.markdown, sectionsAbove(document.markdown, block.line));
  if (block.kind !== 'code') needs.push(reachOf(block.kind === 'row' ? passage.replaceAll('|', '\n') : passage));
  return ORDER.findLast((reach) => needs.includes(reach)) ?? 'demand';
}

/** How surely the readers of a document meet a rule with globs. Those of `AGENTS.md` have only the link to it. */
export const reachOfRules = ({ loads }: Setup, path: string): Load['when'] =>
  loads.some(({ agent, document }) => document.path === path && agent === 'codex') ? 'demand' : 'globs';

export const suffices = (given: Load['when'], needed: Load['when']): boolean =>
  ORDER.indexOf(given) >= ORDER.indexOf(needed);
