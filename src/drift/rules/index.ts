import type { Rule } from '../rule.ts';
import { brokenImport } from './broken-import.ts';
import { brokenLink } from './broken-link.ts';
import { staleCommand } from './stale-command.ts';
import { stalePath } from './stale-path.ts';

export const RULES: readonly Rule[] = [stalePath, brokenLink, brokenImport, staleCommand];
