import * as z from 'zod';
import { MAX_GLOB_LENGTH } from '../limits.ts';
import { type Config, DEFAULT_CONFIG as defaults } from './config.ts';
import { RULE_IDS } from './rule-ids.ts';

// People write Windows paths, `./docs` and `/docs` where a glob from the root is meant.
const glob = z
  .string()
  .min(1)
  // Alone, `!x` would match every other file in the repository.
  .refine((pattern) => !pattern.startsWith('!'), 'a glob cannot start with "!"; name the files that it should match')
  .refine(({ length }) => length <= MAX_GLOB_LENGTH, 'the glob is too long; split it into several')
  .overwrite((pattern) =>
    pattern
      .replaceAll('\\', '/')
      .replace(/^\.?\/(?=.)/, '')
      .replace(/\/$/, '/**'),
  );
const globs = z.array(glob).default([]);
// `name/**` matches a file of that name too.
const globOrFolder = glob.overwrite((pattern) => (/^[^*?[{(]+$/.test(pattern) ? `${pattern}/**` : pattern));

const ignore = z
  .strictObject({
    rule: z.enum(RULE_IDS).optional().describe('Only findings of this rule.'),
    path: globOrFolder.optional().describe('Only findings in documents that match this glob.'),
    text: z.string().min(1).optional().describe('Only findings whose offending text matches this text or glob.'),
  })
  .refine((entry) => Object.keys(entry).length > 0, 'give at least one of rule, path and text');

const sectionPolicy = z.strictObject({
  path: glob.describe('The documents that the policy covers.'),
  required: z.array(z.string().min(1)).default([]).describe('Headings that each must have.'),
  maxLines: z.int().positive().optional().describe('The most lines that one section may have.'),
});

const count = z.int().positive();

const heal = z.strictObject({
  verify: z.string().min(1).optional().describe('The shell command that `driftmend heal` runs when it is given none.'),
  suite: z.string().min(1).optional().describe('A broader test command, which a fix on your machine must not break.'),
  fixers: z
    .array(z.string().min(1))
    .default([])
    .describe(
      'Shell commands that may mend a failing check, such as a generator. They run at the root, before a model.',
    ),
  timeoutSeconds: count.default(defaults.heal.timeoutSeconds).describe('How long one local run of a check may take.'),
  maxTurns: count.default(defaults.heal.maxTurns).describe('The most model calls for one diagnosis.'),
  maxCostUsd: z
    .number()
    .positive()
    .default(defaults.heal.maxCostUsd)
    .describe('The most US dollars that healing one failure may cost.'),
  maxPatchLines: count.default(defaults.heal.maxPatchLines).describe('The most lines that a fix may add and remove.'),
  maxPatchFiles: count.default(defaults.heal.maxPatchFiles).describe('The most files that a fix may change.'),
  push: z
    .boolean()
    .default(defaults.heal.push)
    .describe(
      "Lets Driftmend push model-written code to `driftmend/heal/…` branches, where CI runs it with CI's secrets.",
    ),
  autofix: z
    .boolean()
    .default(defaults.heal.autofix)
    .describe('Commits the patch of `mode: fix` at once if it only formats code. It never does so twice in a row.'),
  dispatch: z
    .array(z.string().min(1))
    .default([])
    .describe('File names of workflows that Driftmend may start with `workflow_dispatch` to verify a fix.'),
  attemptsPerDay: z.int().nonnegative().optional().describe('Lowers the cap on attempts a day on GitHub.'),
  usdPerDay: z.number().nonnegative().optional().describe('Lowers the cap on US dollars a day on GitHub.'),
});

const threshold = (metric: keyof Config['audit']['thresholds'], meaning: string): z.ZodDefault<z.ZodInt> =>
  z.int().nonnegative().default(defaults.audit.thresholds[metric]).describe(meaning);

const audit = z.strictObject({
  thresholds: z
    .strictObject({
      injectBytes: threshold('injectBytes', 'The most bytes that load at the start of every session.'),
      agentsLoaded: threshold('agentsLoaded', 'The most agent files.'),
      stopSpam: threshold('stopSpam', 'The most Stop-hook feedback in a week.'),
      frustration: threshold('frustration', 'The most frustrated messages in a week.'),
      toolErrors: threshold('toolErrors', 'The most failed tool calls in a week.'),
    })
    .prefault({}),
  frustrationPhrases: z
    .array(z.string().min(1))
    .default([])
    .describe('Further phrases that show frustration, as plain text.'),
  deliver: z
    .enum(['action', 'app'])
    .default(defaults.audit.deliver)
    .describe("Who opens the repair's pull request: `action` or `app`. CI runs on one that the App opens."),
});

export const configSchema: z.ZodType<Config> = z.strictObject({
  documents: z
    .strictObject({
      include: globs.describe('Globs of further instruction documents, such as style guides and prompt templates.'),
      exclude: z.array(globOrFolder).default([]).describe('Globs of files that are never instruction documents.'),
    })
    .prefault({}),
  references: globs.describe('Globs of files that the model reads beside every edit, to find contradictions.'),
  ignore: z.array(ignore).default([]).describe('Findings to silence. An entry applies when all its keys match.'),
  sections: z.array(sectionPolicy).default([]).describe('Required headings and section lengths.'),
  context: z
    .enum(['related', 'named'])
    .default(defaults.context)
    .describe('`related` also shows the model the closest sections of other instruction documents; `named` does not.'),
  contextChars: z
    .int()
    .nonnegative()
    .default(defaults.contextChars)
    .describe('The budget for those related sections, in characters.'),
  readCode: z
    .boolean()
    .default(defaults.readCode)
    .describe('Lets the model read source code, to find statements that the code contradicts.'),
  model: z.string().min(1).default(defaults.model).describe('The model id, or `off`.'),
  maxCostUsd: z
    .number()
    .positive()
    .default(defaults.maxCostUsd)
    .describe('The most US dollars that one run may spend on the model.'),
  ledger: z
    .boolean()
    .default(defaults.ledger)
    .describe("Keeps proposals, healing events and the model's answers on the branch `driftmend/data`."),
  heal: heal.prefault({}),
  audit: audit.prefault({}),
});
