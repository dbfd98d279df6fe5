import type { Config } from '../../config/config.ts';
import type { Draft } from './draft.ts';

/** What the person chose. An absent choice leaves things as they are. */
export interface Choices {
  workflow: boolean;
  hooks: boolean;
  failOn?: 'never' | 'hard' | 'soft';
  ledger?: boolean;
  readCode?: boolean;
  heal?: boolean;
  healPush?: boolean;
  model?: string;
  stopHook?: boolean;
  skill?: boolean;
  schedule?: boolean;
  /** What the schedule passes to the audit. */
  apply?: boolean;
  publish?: boolean;
}

export interface Setup {
  root: string;
  inGit: boolean;
  config: Config;
  choices: Choices;
  /** The `hook.js` that the settings are to name. */
  hook: string;
  draft: Draft;
  /** What the person should act on. */
  warnings: string[];
  /** What they may like to know. */
  notes: string[];
}

/** One thing that `init` manages. Both steps write to the draft alone, and change nothing when repeated. */
export interface Piece {
  install(setup: Setup): Promise<void> | void;
  /** Takes out only what `install` put in. */
  remove(setup: Setup): Promise<void> | void;
}
