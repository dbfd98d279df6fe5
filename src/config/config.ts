export const CONFIG_PATH = '.github/driftmend.yml';
export const BASELINE_PATH = '.github/driftmend-baseline.txt';

export interface Ignore {
  rule?: string;
  /** A glob of documents. */
  path?: string;
  /** A glob of the offending text. */
  text?: string;
}

export interface SectionPolicy {
  /** A glob of documents. */
  path: string;
  required: string[];
  maxLines?: number;
}

export interface HealConfig {
  verify?: string;
  suite?: string;
  timeoutSeconds: number;
  maxTurns: number;
  maxCostUsd: number;
  maxPatchLines: number;
  maxPatchFiles: number;
  push: boolean;
  autofix: boolean;
  dispatch: string[];
  fixers: string[];
  attemptsPerDay?: number;
  usdPerDay?: number;
}

export interface AuditConfig {
  thresholds: Record<'injectBytes' | 'agentsLoaded' | 'stopSpam' | 'frustration' | 'toolErrors', number>;
  frustrationPhrases: string[];
  deliver: 'action' | 'app';
}

export interface Config {
  audit: AuditConfig;
  heal: HealConfig;
  documents: { include: string[]; exclude: string[] };
  references: string[];
  ignore: Ignore[];
  sections: SectionPolicy[];
  context: 'related' | 'named';
  contextChars: number;
  readCode: boolean;
  model: string;
  maxCostUsd: number;
  ledger: boolean;
}

/** Apart from the schema, so that a run without a configuration file loads no validator. */
export const DEFAULT_CONFIG: Config = {
  audit: {
    thresholds: { injectBytes: 40_000, agentsLoaded: 60, stopSpam: 15, frustration: 8, toolErrors: 300 },
    frustrationPhrases: [],
    deliver: 'action',
  },
  heal: {
    timeoutSeconds: 900,
    maxTurns: 8,
    maxCostUsd: 3,
    maxPatchLines: 200,
    maxPatchFiles: 8,
    push: false,
    autofix: false,
    dispatch: [],
    fixers: [],
  },
  documents: { include: [], exclude: [] },
  references: [],
  ignore: [],
  sections: [],
  context: 'related',
  contextChars: 16_000,
  readCode: false,
  model: 'claude-sonnet-5-6',
  maxCostUsd: 1,
  ledger: false,
};
