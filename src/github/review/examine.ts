import type { Config } from '../../config/config.ts';
import { diagnose } from '../../drift/diagnose.ts';
import type { DiagnosisRequest, Rejection } from '../../drift/diagnosis.ts';
import { type ShownDiagnosis, showDiagnosis } from '../../drift/review/shown.ts';
import { fingerprint } from '../../proposals/finding.ts';
import { isOpen } from '../../proposals/proposal.ts';
import { rejectionsIn } from '../../proposals/rejections.ts';
import { NO_HISTORY } from '../../repo/history.ts';
import type { Pull } from '../pull.ts';
import type { Posted } from './posted.ts';
import { trackedIn, withPostedIds } from './tracked.ts';

export interface Subject {
  pull: Pull;
  config: Config;
  posted: Posted;
}

export interface Examination {
  pull: Pull;
  config: Config;
  diagnosis: ShownDiagnosis;
  /** There was wording for a model to check, and none did. A change to code alone has none. */
  unchecked: boolean;
  /** What people rejected on this pull request or, if there is a ledger, on any other. */
  rejected: readonly Rejection[];
}

/** Diagnoses a pull request's head, with what our comments on it remember. Writes nothing. */
export async function examinePull(
  { pull, config, posted }: Subject,
  model: DiagnosisRequest['model'],
  rejectedElsewhere: readonly Rejection[] = [],
): Promise<Examination> {
  const tracked = trackedIn(posted);
  // The ledger holds this pull request's rejections too.
  const nameOf = ({ finding }: Rejection): string => fingerprint(finding) + finding.message;
  const rejected = [
    ...new Map([...rejectionsIn(tracked), ...rejectedElsewhere].map((one) => [nameOf(one), one])).values(),
  ];
  const found = await diagnose({
    snapshot: pull.snapshot,
    change: pull.change,
    history: NO_HISTORY,
    config,
    model,
    known: [...new Map(tracked.filter(isOpen).map((one) => [one.id, one.finding])).values()],
    rejected,
  });
  const { status, reason } = found.semantic;
  const unchecked = status === 'failed' || ('unavailable' in model && reason === model.unavailable);
  const shown = await showDiagnosis(found);
  const diagnosis = { ...shown, findings: withPostedIds(shown.findings, posted) };
  return { pull, config, unchecked, rejected, diagnosis };
}
