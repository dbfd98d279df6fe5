import type { Config } from '../config/config.ts';
import type { RuleId } from '../config/rule-ids.ts';
import type { Document } from '../instructions/document.ts';
import type { Setup } from '../instructions/setup.ts';
import type { Finding } from '../proposals/finding.ts';
import type { Change } from '../repo/change.ts';
import type { History } from '../repo/history.ts';

/** Text that does not resolve and is not reported, with the name of its excuse. */
export interface PassedOver extends Pick<Finding, 'path' | 'line' | 'text'> {
  excuse: string;
  reason: string;
}

export interface RuleContext {
  setup: Setup;
  /** The live documents to report on. The rest of the set-up is there to be consulted. */
  documents: readonly Document[];
  history: History;
  /** The change that led to this tree, when one is being checked. */
  change?: Change;
  config: Config;
  /** Where a rule lists what it leaves alone. */
  passedOver?: PassedOver[];
}

/**
 * A check that needs no model. It looks at one tree: the diagnosis takes away what was there before a change,
 * silences findings, and verifies, merges or withholds fixes.
 */
export interface Rule {
  id: RuleId;
  /** One sentence for the rule reference. */
  description: string;
  /** An edit to one document can change what it finds in another. */
  spansDocuments?: boolean;
  /** It goes only by a document's own text and by who loads it, so no other change gives it a finding. */
  readsDocumentOnly?: boolean;
  /** It reports on files that are no instruction documents. */
  beyondDocuments?: boolean;
  /** With a change, it finds only what that change did, so the tree before need not be checked. */
  readsChange?: boolean;
  check(context: RuleContext): Finding[] | Promise<Finding[]>;
}
