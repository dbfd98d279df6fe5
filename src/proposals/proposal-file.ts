import { type Document, parseDocument, stringify } from 'yaml';
import * as z from 'zod';
import { RULE_IDS } from '../config/rule-ids.ts';
import { parseYaml } from '../config/yaml.ts';
import { UserError } from '../errors.ts';
import { parseMarkdown } from '../instructions/markdown.ts';
import { applyEdit } from '../repo/edit.ts';
import { fenced, prose } from '../text/markdown.ts';
import { formatFix, parseFix } from './fix-diff.ts';
import { type Proposal, STATUSES } from './proposal.ts';
import { textHash } from './site.ts';
import { formatVersion, versioned } from './version.ts';

const line = z.int().nonnegative();
const time = z.iso.datetime({ offset: true });

const frontmatter = z.object({
  version: formatVersion,
  status: z.string().trim().toLowerCase().pipe(z.enum(STATUSES)),
  id: z.string().regex(/^[\w-]+$/),
  verdict: z.enum(['hard', 'soft']),
  rule: z.enum(RULE_IDS),
  path: z.string(),
  line,
  proposedAt: time,
  decidedAt: time.optional(),
  decidedBy: z.string().optional(),
  reason: z.string().optional(),
  origin: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('pull'), pull: z.int() }),
    z.object({ kind: z.literal('hook'), path: z.string(), before: z.string(), after: z.string().optional() }),
    z.object({
      kind: z.literal('check'),
      base: z
        .string()
        .regex(/^[\da-f]+$/)
        .optional(),
    }),
  ]),
  seenOn: z.string().optional(),
  rationale: z.string(),
  text: z.string(),
  related: z.array(z.object({ path: z.string(), line, text: z.string().optional(), gone: z.boolean().optional() })),
  surroundings: z.string().optional(),
  fixes: z.string().optional(),
  section: z.string().optional(),
});

// A quoted passage stays on one line, where none of its own can pass for the closing `---`.
export const YAML_STYLE = { lineWidth: 0, blockQuote: false, singleQuote: false, doubleQuotedAsJSON: true };

/** A proposal as Markdown that a person may edit: its status, and its diff. */
export function formatProposal({ id, status, finding, site, ...decision }: Proposal): string {
  const { rule, severity: verdict, path, line, text, message: rationale, related, surroundings, fix } = finding;
  const { proposedAt, decidedAt, decidedBy, reason, origin, seenOn } = decision;
  const head = { version: 1, status, id, verdict, rule, path, line, proposedAt, decidedAt, decidedBy, reason, origin };
  const evidence = { seenOn, rationale, text, related, surroundings, fixes: fix?.path, section: site?.section };
  const proposed = fix ? fenced('diff', formatFix(fix, site).split('\n').slice(0, -1)) : 'There is no fix to apply.';
  const body = `${prose(rationale)}\n\n${proposed}`;
  return `---\n${stringify({ ...head, ...evidence, body: textHash(body.trim()) }, YAML_STYLE)}---\n\n${body}\n`;
}

/** What changes after a proposal is made. A key that is present and undefined is removed. */
export type Revision = Partial<Pick<Proposal, 'status' | 'decidedAt' | 'decidedBy' | 'reason' | 'seenOn'>> & {
  section?: string;
};

/** As `parseYaml` reads it, for which a stray CR ends a line. */
const documentOf = (yaml: string): Document => parseDocument(yaml.replace(/\r\n?/g, '\n'));

/** A proposal's file with these fields changed, and everything else as a person left it. */
export function reviseProposal(text: string, revision: Revision): string {
  const { frontmatter: head } = parseMarkdown(text);
  if (!head) return text;
  const document = documentOf(head.text);
  for (const [key, value] of Object.entries(revision)) {
    if (value === undefined) document.delete(key);
    else document.set(key, value);
  }
  const after = document.toString(YAML_STYLE).trimEnd().split('\n');
  return applyEdit(text, { path: '', line: 2, before: head.text.split('\n'), after }) ?? text;
}

/** The rationale and diff of a proposal's file, if a person has changed or added to them. */
export function editedBody(text: string): string | undefined {
  const { frontmatter: head, lines } = parseMarkdown(text);
  const body = lines.slice(head?.endLine).join('\n').trim();
  return documentOf(head?.text ?? '').get('body') === textHash(body) ? undefined : body;
}

/** Throws a UserError that names `file` and what is wrong with it. */
export function parseProposal(text: string, file: string): Proposal {
  const markdown = parseMarkdown(text);
  if (!markdown.frontmatter)
    throw new UserError(`${file}: it has no frontmatter between two lines of ---, starting on line 1.`);
  const fields = parseYaml(`\n${markdown.frontmatter.text}`, versioned(frontmatter), file);
  const { id, status, origin, proposedAt, decidedAt, decidedBy, reason, seenOn, fixes, section } = fields;
  const { rule, verdict: severity, path, line, rationale: message, related, surroundings } = fields;
  const finding = { rule, severity, path, line, text: fields.text, message, related, surroundings };
  const proposal = { id, status, finding, origin, proposedAt, decidedAt, decidedBy, reason, seenOn };
  if (fixes === undefined) return proposal;
  try {
    const block = markdown.blocks.find(({ language }) => language === 'diff');
    // A file that was cut short could still hold a diff, though not the one proposed.
    if (!block || markdown.lines[block.endLine] === undefined) throw new UserError('its diff is missing or cut short');
    const { fix, above, below } = parseFix(fixes, markdown.lines.slice(block.line - 1, block.endLine));
    return {
      ...proposal,
      finding: { ...finding, fix },
      site: section === undefined ? undefined : { section, above, below },
    };
  } catch (error) {
    throw error instanceof UserError ? new UserError(`${file}: ${error.message}.`) : error;
  }
}
