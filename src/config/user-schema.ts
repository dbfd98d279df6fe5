import { isAbsolute } from 'node:path';
import * as z from 'zod';
import type { UserConfig } from './user.ts';

const projectSettings = z.strictObject({
  references: z
    .array(z.string().min(1))
    .default([])
    .describe(
      "Files outside the project that the diagnostician reads beside every edit. Each path is absolute, or starts at `~` or at the project's folder.",
    ),
});

export const userConfigSchema: z.ZodType<UserConfig> = z.strictObject({
  model: z
    .string()
    .min(1)
    .optional()
    .describe("A model id, `off` or `claude-cli`. It overrides the repository's `model`, and `--model` overrides it."),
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
