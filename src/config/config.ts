export const CONFIG_PATH = '.github/driftmend.yml';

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

export interface Config {
  documents: { include: string[]; exclude: string[] };
  references: string[];
  ignore: Ignore[];
  sections: SectionPolicy[];
  context: 'related' | 'named';
  contextChars: number;
  model: string;
  maxCostUsd: number;
  ledger: boolean;
}

/** Apart from the schema, so that a run without a configuration file loads no validator. */
export const DEFAULT_CONFIG: Config = {
  documents: { include: [], exclude: [] },
  references: [],
  ignore: [],
  sections: [],
  context: 'related',
  contextChars: 16_000,
  model: 'claude-sonnet-5-6',
  maxCostUsd: 1,
  ledger: false,
};
