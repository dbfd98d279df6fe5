import type { Config, SectionPolicy } from '../../config/config.ts';
import type { Document } from '../../instructions/document.ts';
import { globMatcher } from '../../repo/glob.ts';

/** A title as a reader takes it: without letter case, emphasis or a closing colon. */
export const plainTitle = (title: string): string =>
  title
    .normalize('NFC')
    .toLowerCase()
    .replace(/[*`]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[:：]$/, '');

/** Each document with the configured policies that cover it under any of its names. */
export function underPolicy(documents: readonly Document[], config: Config): [Document, SectionPolicy[]][] {
  const policies = config.sections.map((policy) => ({ policy, covers: globMatcher([policy.path]) }));
  return documents.flatMap((document) => {
    const covering = policies.filter(({ covers }) => [document.path, ...document.names].some(covers));
    return covering.length > 0 ? [[document, covering.map(({ policy }) => policy)]] : [];
  });
}
