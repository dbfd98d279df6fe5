import fs from 'node:fs';
import { join } from 'node:path';
import { CONFIG_PATH } from '../../config/config.ts';
import { resolveUserPath, userConfigPath } from '../../config/user.ts';
import { outsideReferences } from '../../local/outside.ts';
import { brokenSchedule } from '../init/schedule/schedule.ts';
import { note, type Patient, problem, type Remark } from './remark.ts';

const MISNAMED = ['.github/driftmend.yaml', 'driftmend.yml', '.driftmend.yml'];

export function configurationRemarks({ root, user, hook }: Patient): Remark[] {
  const { env } = process;
  const own = userConfigPath(env);
  const schedule = brokenSchedule(root, hook);
  return [
    ...MISNAMED.filter((path) => fs.existsSync(join(root, path))).map((path) =>
      problem(`${path} is never read. Name it ${CONFIG_PATH}.`),
    ),
    ...outsideReferences(user, root, env).flatMap((file) =>
      'fault' in file ? problem(`The reference ${file.path} ${file.fault}. Correct \`references\` in ${own}.`) : [],
    ),
    ...Object.keys(user.projects)
      .filter((folder) => !fs.existsSync(resolveUserPath(folder, root, env)))
      .map((folder) =>
        note(`${own} has settings for ${folder}, which does not exist. If it has moved, correct the path.`),
      ),
    ...(schedule
      ? [problem(`${schedule} runs a Driftmend that is gone. Run \`driftmend init --schedule\` again.`)]
      : []),
  ];
}
