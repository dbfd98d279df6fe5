/** A way in which a patch hides a symptom, or touches what a fix may not. */
export interface Violation {
  rule: string;
  path: string;
  line: number;
  message: string;
}
