import type { Load } from '../../instructions/loading.ts';

const UNIVERSAL =
  /\b(?:every|each|any|all) (?:single )?(?:session|task|conversation|response|reply|commit|change|pull request|PR)s?\b|\bat all times\b|\bunder (?:no|any) circumstances?\b|\b(?:no|without) exceptions?\b|常に|毎回/i;
const EMPHATIC =
  /\b(?:ALWAYS|NEVER|CRITICAL|IMPORTANT)\b|(?:^|[.:!] )[-*+>\d.)\s_]{0,12}(?:Always|Never)\b|必ず|絶対|禁止/m;
const STANDING_TITLE =
  /\b(?:(?:critical|golden|core|general|global|hard|ground|absolute|important|mandatory) (?:rules?|principles?|instructions?|constraints?)|non-?negotiables?|guardrails?)\b|^\W{0,8}(?:always|never)\b|最重要|絶対/i;

/**
 * How surely an agent must meet a passage, by its own wording. A rule for matching files loads without fail, so it can
 * hold a "never". A skill or a link is the agent's choice, and cannot.
 */
export function reachOf(passage: string): Load['when'] {
  if (UNIVERSAL.test(passage)) return 'always';
  return EMPHATIC.test(passage) ? 'globs' : 'demand';
}

/** Such as "Critical rules": everything under it stays loaded. */
export const isStandingTitle = (title: string): boolean => STANDING_TITLE.test(title);

const ORDER: Load['when'][] = ['demand', 'globs', 'always'];

export const suffices = (given: Load['when'], needed: Load['when']): boolean =>
  ORDER.indexOf(given) >= ORDER.indexOf(needed);
