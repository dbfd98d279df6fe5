/** The names by which configuration, findings and records refer to the rules. */
export const RULE_IDS = [
  'stale-path',
  'broken-link',
  'broken-import',
  'stale-command',
  'stale-dependency',
  'stale-name',
  'package-manager',
  'runtime-version',
  'dead-glob',
  'hidden-document',
  'dangling-symlink',
  'codex-limit',
  'import-cycle',
  'import-depth',
  'bad-frontmatter',
  'duplicate-heading',
  'required-section',
  'section-length',
  'unread-document',
  'contradiction',
  'false-claim',
] as const;

export type RuleId = (typeof RULE_IDS)[number];
