import { unescape as percentDecoded } from 'node:querystring';
import type { Document } from '../../instructions/document.ts';
import type { Section } from '../../instructions/markdown.ts';
import type { Setup } from '../../instructions/setup.ts';
import { nameOf } from '../../repo/tree.ts';

/** Through the API, each hundred costs a request. */
const MAX_PAGES = 1000;
const FRAGMENT = /#([\p{L}\p{N}\p{M}%_-]+)/gu;
const LINK_START = /(?:\]\(<?|\]: ?|=["'])$/;

/** Renderers differ in what they make of a heading's punctuation, so only its letters and digits count. */
const folded = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

const depthOf = (path: string): number => path.split('/').length;

/** Tells whether a link in the tree leads to a heading of `document`. A namesake's links count too: that only keeps a heading. */
export async function linkedHeadings(
  { snapshot, documents }: Setup,
  document: Document,
): Promise<(section: Section) => boolean> {
  const pages = [...snapshot.entries.keys()]
    .filter((path) => /\.mdx?$/i.test(path))
    .sort((a, b) => depthOf(a) - depthOf(b))
    .slice(0, MAX_PAGES);
  const name = nameOf(document.path);
  const wanted = new Set<string>();
  for (const [path, { text = '' }] of await snapshot.read([...documents.keys(), ...pages])) {
    for (const { index, 1: fragment = '' } of text.matchAll(FRAGMENT)) {
      const isOwn = path === document.path && LINK_START.test(text.slice(Math.max(0, index - 3), index));
      if (!isOwn && !text.endsWith(name, index)) continue;
      // `#tests-1` is the second "Tests" only while the first stands.
      for (const form of [fragment, fragment.replace(/-\d{1,3}$/, '')]) wanted.add(folded(percentDecoded(form)));
    }
  }
  return ({ title }) => wanted.has(folded(title.replace(/\]\([^()]*\)/g, '')));
}
