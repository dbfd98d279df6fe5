import type { Document } from '../../instructions/document.ts';
import type { Finding } from '../../proposals/finding.ts';
import type { Change } from '../../repo/change.ts';
import type { Coverage } from '../diagnosis.ts';
import type { ContradictionRequest } from '../diagnostician/request.ts';

export interface ClaimsRequest
  extends Pick<
    ContradictionRequest,
    'setup' | 'before' | 'config' | 'model' | 'known' | 'rejected' | 'silenced' | 'verify'
  > {
  change?: Change;
  /** All that are to be checked, edited or not. */
  documents: Document[];
  /** What the rules have found. A model is not paid to say it again. */
  faults: readonly Finding[];
}

export interface FalseClaims {
  findings: Finding[];
  coverage: Coverage;
}
