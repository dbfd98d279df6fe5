import type { Agent, DocumentKind } from '../../instructions/document.ts';

/** What one agent does with one file. */
export interface Reading {
  agent: Agent;
  /** The path under which the agent looks for it. */
  path: string;
  /**
   * `always`: at every start. `folder`: when it works in `scope`. `globs`: when it works on a matching file.
   * `demand`: when it is invoked or chosen. `never`: not at all.
   */
  when: 'always' | 'folder' | 'globs' | 'demand' | 'never';
  /** What reaches the agent, which may be less than the file has. */
  bytes: number;
  /** Why it is read, or why not. */
  why: string;
  kind: DocumentKind;
  /** The folder that it gives instructions for, `''` for the root. */
  scope: string;
  /** Relative to `scope`. */
  globs?: string[];
  /** The real file, where `path` leads through a symlink. */
  target?: string;
  /** The document whose import brings it. */
  importedBy?: string;
  /** What is cut off, misread or not known. */
  note?: string;
}

export const never = (
  agent: Agent,
  { name, kind, scope }: Pick<Reading, 'kind' | 'scope'> & { name: string },
  why: string,
): Reading => ({ agent, path: name, when: 'never', bytes: 0, why, kind, scope });
