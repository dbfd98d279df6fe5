import type { Finding, Severity } from '../../proposals/finding.ts';
import { overlap, type Span, surroundingsOf, textOf } from './source.ts';

/** Two passages that are known to stand where they are said to. The finding is placed on the first. */
export interface Conflict {
  severity: Severity;
  sides: readonly [Span, Span];
  rationale: string;
}

export const samePassages = ({ sides: [a, b] }: Conflict, { sides: [c, d] }: Conflict): boolean =>
  (overlap(a, c) && overlap(b, d)) || (overlap(a, d) && overlap(b, c));

export function findingOf({ severity, sides, rationale }: Conflict): Finding {
  const [passage, other] = sides;
  return {
    rule: 'contradiction',
    severity,
    path: passage.source.path,
    line: passage.line,
    text: textOf(passage),
    message: rationale,
    related: [{ path: other.source.path, line: other.line, text: textOf(other) }],
    surroundings: surroundingsOf(sides),
  };
}
