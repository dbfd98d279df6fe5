import type { RuleId } from '../config/rule-ids.ts';
import type { Edit } from '../repo/edit.ts';
import { digest } from '../text/digest.ts';

/** `hard`: contradictory or plainly false. `soft`: tone or wording. `info`: doubtful or advice; never moves the verdict. */
export type Severity = 'hard' | 'soft' | 'info';

export type Verdict = 'none' | 'soft' | 'hard';

/** The other side of a contradiction, or the cause of a finding. */
export interface Related {
  path: string;
  line: number;
  /** The passage as written, starting on `line`. */
  text?: string;
  /** The file or the passage is gone: it is there only before the change, or in history. */
  gone?: boolean;
}

export interface Finding {
  rule: RuleId;
  severity: Severity;
  path: string;
  line: number;
  /** The offending text as written, starting on `line`. Several lines are joined with `\n`. */
  text: string;
  /** Plain sentences, with names in backticks. It quotes documents and models, so it is escaped wherever it is shown. */
  message: string;
  related: Related[];
  /** May lie in another document than the finding. */
  fix?: Edit;
  /** The commit that removed what the text names. */
  brokenBy?: string;
  /** Of a model's finding: a hash of the sections around both passages, as they were when the sceptic upheld it. */
  surroundings?: string;
}

/** A finding as a diagnosis gives it, and as it is shown and proposed. */
export interface DiagnosedFinding extends Finding {
  /** The fingerprint, with a counter where one document has the same fault several times. */
  id: string;
  /** `fix` as a diff that `git apply` takes. */
  diff?: string;
  /** Why it lost its fix when it was made fit to post. */
  withheld?: 'secret' | 'too-long';
}

/** A finding that a person called a false alarm. */
export interface Rejection {
  finding: Finding;
  reason: string;
}

/**
 * Whether a model made the finding. No rule can find it again, so it stays open until a passage changes,
 * and finding it again costs a model call. It can be silenced or rejected at any of its passages.
 */
export const isByModel = ({ rule }: Pick<Finding, 'rule'>): boolean =>
  rule === 'contradiction' || rule === 'false-claim';

/** The passages that a finding consists of. What a rule relates to its finding is only evidence, which may change. */
export const passagesOf = (finding: Finding): Related[] => [finding, ...(isByModel(finding) ? finding.related : [])];

const squeeze = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** What makes a finding the same one after lines have moved: its rule and its passages. */
export function fingerprint(finding: Finding): string {
  const passages = passagesOf(finding).flatMap(({ path, text = '' }) => [path, squeeze(text)]);
  return digest(JSON.stringify([finding.rule, ...passages]), 8);
}

/** An id without its counter: the fingerprint. */
export const faultOf = ({ id }: { id: string }): string => id.replace(/-\d+$/, '');

export function verdictOf(findings: readonly Finding[]): Verdict {
  if (findings.some((finding) => finding.severity === 'hard')) return 'hard';
  return findings.some((finding) => finding.severity === 'soft') ? 'soft' : 'none';
}
