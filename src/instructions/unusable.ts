import { nameOf } from '../repo/tree.ts';
import type { Document } from './document.ts';
import { type Entry, entriesOf, globsOf } from './frontmatter.ts';
import type { Load } from './loading.ts';

/** Why an agent cannot use a document's frontmatter. */
export interface FrontmatterFault {
  line: number;
  text: string;
  reason: string;
  /** The document has no frontmatter of its kind at all, so it may be a note that was never meant to load. */
  absent?: boolean;
  /** The agent passes the document over, and does not merely misread it. */
  fatal: boolean;
}

type Flaw = Pick<FrontmatterFault, 'line' | 'text' | 'reason'>;

const KEY = /^(?:name|description|tools|allowed-tools|model|paths|globs|alwaysApply|applyTo|trigger):/;
const GLOB_KEYS = ['paths', 'globs', 'applyTo'];
const CLOSERS: Record<string, string> = { '"': '"', "'": "'", '[': ']' };

/** Frontmatter that is there for a reader, but not for a parser. */
function misplaced({ markdown: { lines, frontmatter } }: Document): Flaw | undefined {
  const start = lines.findIndex((line) => !/^(?:<!--.*-->)?$/.test(line.trim()));
  if (frontmatter || lines[start]?.trimEnd() !== '---' || !KEY.test(lines[start + 1] ?? '')) return undefined;
  const problem = start === 0 ? 'has no closing `---`' : 'does not start on the first line';
  return { line: start + 1, text: '---', reason: `The frontmatter ${problem}, so its fields are read as plain text.` };
}

function unclosed({ key, line, lines }: Entry): Flaw | undefined {
  const value = lines.join('\n').trim();
  const closer = CLOSERS[value.charAt(0)];
  if (closer === undefined || value.includes(closer, 1)) return undefined;
  return {
    line,
    text: `${key}:`,
    reason: `The value of \`${key}\` has no closing \`${closer}\`, so it cannot be read.`,
  };
}

const isBlank = (value: unknown): boolean =>
  [value]
    .flat()
    .every((item) => item === undefined || item === null || (typeof item === 'string' && item.trim() === ''));

function requiredFields(document: Document, loads: readonly Load[]): { reader: string; keys: string[] } | undefined {
  // In a plugin, an agent's name and description have defaults.
  if (document.kind === 'agent' && loads.some(({ name }) => name.includes('.claude/agents/')))
    return { reader: 'Claude Code does not load an agent', keys: ['name', 'description'] };
  if (document.kind === 'skill' && loads.every(({ agent }) => agent === 'codex'))
    return { reader: 'Codex does not load a skill', keys: ['description'] };
  return undefined;
}

/** The first thing that keeps a rule, agent, command or skill from working for the agents in `loads`, its own. */
export async function frontmatterFault(
  document: Document,
  loads: readonly Load[],
): Promise<FrontmatterFault | undefined> {
  if (loads.length === 0 || !['rule', 'agent', 'command', 'skill'].includes(document.kind)) return undefined;
  if (document.text.trim() === '' || /^readme\b/i.test(nameOf(document.path))) return undefined;
  const entries = entriesOf(document.markdown);
  // Rules are chosen by their globs, and the rest by name and description.
  const vital = document.kind === 'rule' ? GLOB_KEYS : ['name', 'description'];
  const broken =
    misplaced(document) ??
    entries
      .filter(({ key }) => vital.includes(key))
      .map(unclosed)
      .find(Boolean);
  const required = requiredFields(document, loads);
  if (broken) return { ...broken, fatal: required !== undefined && !document.markdown.frontmatter };

  const trigger = loads.some(({ agent }) => agent === 'windsurf') && entries.find(({ key }) => key === 'trigger');
  if (!trigger && !required) return undefined;
  const isPlainlySet = (wanted: string): boolean =>
    entries.some(
      ({ key, lines }) => key === wanted && /^ +[a-z]{2}/i.test(lines[0] ?? '') && !/^ +null\b/i.test(lines[0] ?? ''),
    );
  if (!trigger && required?.keys.every(isPlainlySet)) return undefined;
  const fields = (await import('./fields.ts')).fieldsOf(document.markdown);
  if (trigger && fields.trigger === 'glob' && globsOf(fields.globs).length === 0)
    return {
      line: trigger.line,
      text: 'trigger:',
      reason: 'The trigger is `glob` but there are no `globs`, so the rule never applies.',
      fatal: true,
    };
  const missing = required?.keys.filter((key) => isBlank(fields[key])) ?? [];
  if (!required || missing.length === 0) return undefined;
  return {
    line: 1,
    text: document.markdown.frontmatter ? '---' : '',
    reason: `${required.reader} without ${missing.map((key) => `\`${key}\``).join(' and ')} in its frontmatter.`,
    fatal: true,
    absent: document.kind === 'agent' && !entries.some(({ key }) => KEY.test(`${key}:`)),
  };
}
