/** A way in which a patch hides a symptom, or touches what a fix may not. */
export interface Violation {
  rule: string;
  path: string;
  line: number;
  message: string;
  /** Set on a `weakened-test` whose assertion gave way to another that can fail, in a test that asserts no less often. */
  replaced?: boolean;
}

/** A test still asks something, but not what it asked. That is right where a deliberate change has outdated it. */
export const changesExpectation = ({ rule, replaced }: Violation): boolean =>
  rule === 'bent-expectation' || rule === 'changed-setup' || replaced === true;
