import { isAbsolute } from 'node:path';
import * as z from 'zod';

export interface ProjectSettings {
  references: string[];
  verify?: string;
  onEscalate?: string[];
  stopHook?: boolean;
  accept?: string;
  task?: string;
}

export interface UserConfig {
  model?: string;
  tellAgent?: boolean;
  webhooks?: { discord?: string; slack?: string };
  /** By the project's folder, as written. */
  projects: Record<string, ProjectSettings>;
}

const shellCommand = z.string().trim().min(1).optional();

const webhook = (service: string): z.ZodOptional<z.ZodURL> =>
  z
    .url({ protocol: /^https?$/, error: 'write the whole address, from https://' })
    .optional()
    .describe(
      `The address of a ${service} webhook that is told each audit's result. \`DRIFTMEND_${service.toUpperCase()}_WEBHOOK\` overrides it.`,
    );

const projectSettings = z.strictObject({
  references: z
    .array(z.string().min(1))
    .default([])
    .describe(
      "Files outside the project that the model reads beside every edit. Each path is absolute, or starts at `~` or at the project's folder.",
    ),
  verify: shellCommand.describe(
    "The shell command that `driftmend heal` and the Stop hook run. It overrides the repository's `heal.verify`.",
  ),
  onEscalate: z
    .array(z.string().min(1))
    .min(1)
    .optional()
    .describe(
      'A command, as a list of words, to run after an escalation. It gets the task id and a one-line reason as two more arguments, and no shell reads them.',
    ),
  stopHook: z.boolean().optional().describe('`true` runs the check each time Claude Code stops in this project.'),
  accept: shellCommand.describe(
    'The shell command with which the Stop hook checks the active task. It gets the id as `$DRIFTMEND_TASK_ID`.',
  ),
  task: shellCommand.describe("A shell command that prints the active task's id."),
});

export const userConfigSchema: z.ZodType<UserConfig> = z.strictObject({
  model: z
    .string()
    .min(1)
    .optional()
    .describe("A model id, `off` or `claude-cli`. It overrides the repository's `model`, and `--model` overrides it."),
  tellAgent: z
    .boolean()
    .optional()
    .describe(
      '`false` stops the hooks from telling Claude Code of the drift that it causes. Without the key, they tell it.',
    ),
  webhooks: z.strictObject({ discord: webhook('Discord'), slack: webhook('Slack') }).optional(),
  projects: z
    .record(z.string(), projectSettings)
    .superRefine((projects, context) => {
      for (const folder of Object.keys(projects).filter((key) => !isAbsolute(key) && !/^~(?:$|[\\/])/.test(key))) {
        context.addIssue({ code: 'custom', path: [folder], message: 'write the whole path, or start it with ~/' });
      }
    })
    .default({})
    .describe(
      "Settings for single projects, by the project's root folder: an absolute path, or one that starts at `~`.",
    ),
});
