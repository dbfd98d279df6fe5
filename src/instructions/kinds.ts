import type { Agent, DocumentKind } from './document.ts';

/** What a file's path says of it. */
export interface Role {
  kind: DocumentKind;
  scope: string;
  /** The agents that look for a file there. */
  agents: readonly Agent[];
}

const AGENTS_MD_READERS: Agent[] = ['codex', 'cursor', 'copilot', 'windsurf', 'cline', 'claude'];

/** Each pattern matches from the document's scope to the end of its path. The first that fits decides. */
const PLACES: [pattern: RegExp, kind: DocumentKind, agents: Agent[]][] = [
  [/\.claude\/skills\/.+\/SKILL\.md/, 'skill', ['claude']],
  [/\.(?:agents|codex)\/skills\/.+\/SKILL\.md/, 'skill', ['codex']],
  [/\.cursor\/skills\/.+\/SKILL\.md/, 'skill', ['cursor']],
  [/\.github\/skills\/.+\/SKILL\.md/, 'skill', ['copilot']],
  [/(?:\.[\w-]+\/)?skills\/(?:.+\/)?SKILL\.md/, 'skill', ['claude']],
  [/SKILL\.md/, 'skill', ['claude']],
  [/\.claude\/rules\/.+\.md/, 'rule', ['claude']],
  [/\.claude\/agents\/.+\.md/, 'agent', ['claude']],
  [/\.claude\/commands\/.+\.md/, 'command', ['claude']],
  // Where the audit moves sections that a link leads to.
  [/\.(?:claude|agents)\/guides\/.+\.md/, 'guide', []],
  [/(?:\.claude\/)?CLAUDE\.md|CLAUDE\.local\.md/, 'memory', ['claude']],
  [/AGENTS\.md/, 'memory', AGENTS_MD_READERS],
  [/AGENTS\.override\.md/, 'memory', ['codex']],
  [/(?:\.gemini\/)?GEMINI\.md/, 'memory', ['gemini']],
  [/\.cursor\/rules\/.+\.mdc/, 'rule', ['cursor']],
  [/\.cursor\/commands\/.+\.md/, 'command', ['cursor']],
  [/\.cursorrules/, 'memory', ['cursor', 'cline']],
  [/\.github\/copilot-instructions\.md/, 'memory', ['copilot']],
  [/\.github\/instructions\/.+\.instructions\.md/, 'rule', ['copilot']],
  [/\.github\/prompts\/.+\.prompt\.md/, 'command', ['copilot']],
  [/\.github\/agents\/.+\.md/, 'agent', ['copilot']],
  [/\.(?:windsurf|devin)\/rules\/.+\.md/, 'rule', ['windsurf']],
  [/\.windsurfrules/, 'memory', ['windsurf', 'cline']],
  [/\.clinerules\/.+\.(?:md|txt)/, 'rule', ['cline']],
  [/\.clinerules/, 'memory', ['cline']],
  // Kept once for several agents, which reach them through links or copies.
  [/\.(?:agents?|ai|opencode)\/commands?\/.+\.md/, 'command', []],
  [/\.(?:agents?|ai|opencode)\/agents?\/.+\.md/, 'agent', []],
  [/\.(?:agents?|ai|roo|rulesync)\/rules\/.+\.md/, 'rule', []],
  [/PERSONA\.md|CONTEXT\.md|(?:AI|AGENTS?|LLM)[-_]?(?:RULES|INSTRUCTIONS|GUIDELINES)\.md/, 'guide', []],
];

const PATTERNS = PLACES.map(([pattern, kind, agents]) => ({
  pattern: new RegExp(`(?:^|/)(?:${pattern.source})$`),
  kind,
  agents,
}));

/** Spares most files a try at each pattern. */
const ANY_PLACE = new RegExp(`(?:^|/)(?:${PLACES.map(([{ source }]) => source).join('|')})$`);

const PLUGIN_PART = /(?:^|\/)(agent|command)s\/.+\.md$/;
/** Only at the top: deeper down, folders of these names hold an application's own data. */
const PROMPT_TEMPLATE = /^(?:prompts|personas|modes)\/.+\.md$/;
export const FOR_PEOPLE = /(?:^|\/)(?:README|CHANGELOG|LICEN[CS]E)[\w.-]*$/i;

const FIXTURES =
  /(?:^|\/)(?:(?:[^/]*[-_.])?fixtures?_*|test[-_]?data|goldens?|__snapshots__|node_modules|vendor|third[-_]party)(?:\/|$)/i;
const EXAMPLES =
  /(?:^|\/)(?:(?:[^/]*[-_])?(?:examples|samples|templates)|(?:example|sample)(?:[-_](?:projects?|apps?))?|template|demos?)(?:\/|$)/i;
/** Elsewhere, `archive` is as likely a module, as in `src/archive/`. */
const ARCHIVES = /(?:(?:^|(?:^|\/)(?:docs?\/|[._]))archive|(?:^|\/)[._]?archived)(?:\/|$)/i;

/** Ignored by git in many repositories, and read by agents all the same. In gitignore syntax. */
export const PERSONAL_DOCUMENTS = ['CLAUDE.md', 'CLAUDE.local.md', 'AGENTS.md', 'AGENTS.override.md', 'GEMINI.md'];

/** Whether a file holds prose, as opposed to code or data. */
export const isProse = (path: string): boolean =>
  /(?:\.(?:md|mdc|mdx|markdown|txt|rst)|(?:^|\/)(?:README|\.(?:cursor|windsurf|cline)rules))$/i.test(path);

export function roleOf(path: string, isPlugin: (folder: string) => boolean): Role | undefined {
  for (const { pattern, kind, agents } of ANY_PLACE.test(path) ? PATTERNS : []) {
    const match = pattern.exec(path);
    if (match) return { kind, scope: path.slice(0, match.index), agents };
  }
  if (FOR_PEOPLE.test(path)) return undefined;
  const part = PLUGIN_PART.exec(path);
  if (part && isPlugin(path.slice(0, part.index))) {
    return { kind: part[1] === 'agent' ? 'agent' : 'command', scope: path.slice(0, part.index), agents: ['claude'] };
  }
  return PROMPT_TEMPLATE.test(path) ? { kind: 'guide', scope: '', agents: [] } : undefined;
}

export type Standing = 'live' | 'example' | 'fixture';

/** Judged by a document's scope, so that a skill named `fixtures` stays live. */
export function standingOf(scope: string): Standing {
  if (FIXTURES.test(scope)) return 'fixture';
  return EXAMPLES.test(scope) || ARCHIVES.test(scope) ? 'example' : 'live';
}
