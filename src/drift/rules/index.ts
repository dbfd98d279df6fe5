import type { Rule } from '../rule.ts';
import { badFrontmatter } from './bad-frontmatter.ts';
import { brokenImport } from './broken-import.ts';
import { brokenLink } from './broken-link.ts';
import { codexLimitRule } from './codex-limit.ts';
import { danglingSymlink } from './dangling-symlink.ts';
import { deadGlob } from './dead-glob.ts';
import { deadPluginPath } from './dead-plugin-path.ts';
import { duplicateHeading } from './duplicate-heading.ts';
import { hiddenDocument } from './hidden-document.ts';
import { importCycle } from './import-cycle.ts';
import { importDepth } from './import-depth.ts';
import { misnamedDocument } from './misnamed-document.ts';
import { misplacedSkill } from './misplaced-skill.ts';
import { missingScript } from './missing-script.ts';
import { packageManager } from './package-manager.ts';
import { requiredSection } from './required-section.ts';
import { runtimeVersion } from './runtime-version.ts';
import { sectionLength } from './section-length.ts';
import { staleCommand } from './stale-command.ts';
import { staleDependency } from './stale-dependency.ts';
import { staleName } from './stale-name.ts';
import { stalePath } from './stale-path.ts';
import { unreadDocument } from './unread-document.ts';

export const RULES: readonly Rule[] = [
  stalePath,
  brokenLink,
  brokenImport,
  staleCommand,
  staleDependency,
  staleName,
  packageManager,
  runtimeVersion,
  deadGlob,
  hiddenDocument,
  danglingSymlink,
  misplacedSkill,
  misnamedDocument,
  missingScript,
  deadPluginPath,
  codexLimitRule,
  importCycle,
  importDepth,
  badFrontmatter,
  duplicateHeading,
  requiredSection,
  sectionLength,
  unreadDocument,
];
