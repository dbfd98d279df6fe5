/** A way in which a patch hides a symptom, or touches what a fix may not. */
export interface Violation {
  rule: string;
  path: string;
  line: number;
  message: string;
}

/** A test still asks something, but not what it asked. That is right where a deliberate change has outdated it. */
export const changesExpectation = ({ rule }: Violation): boolean => rule === 'bent-expectation';
