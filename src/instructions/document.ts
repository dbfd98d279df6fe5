import type { Markdown } from './markdown.ts';

export const AGENT_NAMES = {
  claude: 'Claude Code',
  codex: 'Codex',
  gemini: 'Gemini CLI',
  cursor: 'Cursor',
  copilot: 'Copilot',
  windsurf: 'Windsurf',
  cline: 'Cline',
};

export type Agent = keyof typeof AGENT_NAMES;

export const AGENTS = Object.keys(AGENT_NAMES) as Agent[];

export type DocumentKind =
  /** CLAUDE.md, AGENTS.md and the like: standing instructions for a folder. */
  | 'memory'
  | 'rule'
  | 'agent'
  | 'command'
  | 'skill'
  /** Markdown in a skill's folder, which the skill sends the agent to. */
  | 'skill-resource'
  /** A persona, style guide or prompt template, by convention or configuration. */
  | 'guide'
  /** A document only because another imports it. */
  | 'import';

/** An `@path` outside code, in a document whose agent follows imports. */
export interface Import {
  /** As written, without the `@`. */
  text: string;
  line: number;
  /** Of `text`, from 0. */
  column: number;
  /** The path that it names, from the root; absent when that lies outside the repository. */
  path?: string;
  /** The file there, through any symlinks; absent when there is none. */
  target?: string;
}

export interface Document {
  /** The real file. */
  path: string;
  /** Every path under which agents find it: `path` if its own name makes it a document, and symlinks to it. */
  names: string[];
  kind: DocumentKind;
  /** The folder that it gives instructions for, `''` for the root: `web` for `web/.claude/rules/a.md`. */
  scope: string;
  /** The suffix of a translation or another variant: `de` for `CLAUDE.de.md`. */
  copy?: string;
  /** As stored, with its BOM and line endings. */
  text: string;
  bytes: number;
  /** Parsed on first use. */
  readonly markdown: Markdown;
  /** Found on first use. */
  readonly imports: Import[];
  /** Those that lead to a file. Most documents need no parsing to show that they have none. */
  resolvedImports: Import[];
  /** It says that a tool writes it, or `.gitattributes` does, so a fix would be overwritten. */
  generated: boolean;
}
