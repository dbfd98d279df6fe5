import type { Agent, Document } from './document.ts';

/** One way in which an agent comes to read a document. */
export interface Load {
  agent: Agent;
  document: Document;
  /** The path under which the agent finds it. */
  name: string;
  /**
   * `always`: whenever the agent works in `scope`, which for the root is every start.
   * `globs`: when it reads a matching file. `demand`: when it is invoked or chosen by its description.
   */
  when: 'always' | 'globs' | 'demand';
  scope: string;
  /** Relative to `scope`. */
  globs?: string[];
  /** The importers that lead here, outermost first; empty when the agent loads it by itself. */
  via: Document[];
}
