import fs from 'node:fs';
import { misnamedText } from '../../config/misnamed.ts';
import { resolveUserPath, userConfigPath } from '../../config/user.ts';
import { outsideReferences } from '../../drift/local/outside.ts';
import { misnamedAt } from '../../local/project.ts';
import { brokenSchedule } from '../init/schedule/schedule.ts';
import { note, type Patient, problem, type Remark } from './remark.ts';

export function configurationRemarks({ root, user, hook }: Patient): Remark[] {
  const { env } = process;
  const own = userConfigPath(env);
  const schedule = brokenSchedule(root, hook);
  return [
    ...misnamedAt(root).map((path) => problem(misnamedText(path))),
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
