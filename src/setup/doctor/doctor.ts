import fs from 'node:fs';
import { DEFAULT_CONFIG } from '../../config/config.ts';
import { loadUserConfig, type UserConfig } from '../../config/user.ts';
import { UserError } from '../../errors.ts';
import { openProject } from '../../local/project.ts';
import { hasGit, rootAround } from '../../local/root.ts';
import { stopIfRefused } from '../../repo/top-level.ts';
import { plural } from '../../text/plural.ts';
import { colors, printable } from '../../text/terminal.ts';
import { installedHook } from '../init/installation.ts';
import { configurationRemarks } from './configuration.ts';
import { otherCiRemarks } from './coverage.ts';
import { hookRemarks } from './hooks.ts';
import { historyRemarks, sandboxRemarks } from './machine.ts';
import { modelRemarks } from './model.ts';
import { recordRemarks } from './records.ts';
import { asProblem, type Patient, type Remark } from './remark.ts';
import { workflowRemarks } from './workflows.ts';

export interface DoctorOptions {
  online?: boolean;
  workflow: boolean;
  hooks: boolean;
  format: 'text' | 'json';
}

type Examination = (patient: Patient) => Promise<Remark[]> | Remark[];

interface Checkup {
  root: string;
  ok: boolean;
  checked: string[];
  remarks: ({ topic: string } & Remark)[];
  unchecked: string[];
}

async function checkUp(root: string, options: DoctorOptions, script: string): Promise<Checkup> {
  const unreadable: Remark[] = [];
  const instead =
    <Value>(value: Value) =>
    (error: unknown): Value => {
      unreadable.push(asProblem(error));
      return value;
    };
  const { config } = await openProject(root).catch(instead({ config: DEFAULT_CONFIG }));
  const user = await loadUserConfig(process.env).catch(instead<UserConfig>({ projects: {} }));
  const patient = { root, inGit: hasGit(root), config, user, hook: installedHook(root, script) };
  const isOnline = options.online === true && !['off', 'claude-cli'].includes(user.model ?? config.model);

  const examinations: Record<string, Examination> = {
    // A misnamed file also keeps the project from opening, and is said once.
    configuration: () => [
      ...new Map([...unreadable, ...configurationRemarks(patient)].map((remark) => [remark.message, remark])).values(),
    ],
    model: () => modelRemarks(patient, isOnline),
    ...(options.hooks && { hooks: hookRemarks }),
    ...(options.workflow && { workflows: workflowRemarks, ci: otherCiRemarks }),
    history: historyRemarks,
    records: recordRemarks,
    sandbox: sandboxRemarks,
  };
  const remarksOn = async (examine: Examination): Promise<Remark[]> => examine(patient);
  const remarks = await Promise.all(
    Object.entries(examinations).map(async ([topic, examine]) =>
      (await remarksOn(examine).catch((error) => [asProblem(error)])).map((remark) => ({ topic, ...remark })),
    ),
  ).then((lists) => lists.flat());
  const ok = remarks.every(({ level }) => level === 'note');
  const unchecked = [
    ...(isOnline ? [] : ['whether the model accepts the sign-in (--online asks the API)']),
    "GitHub's secrets, settings and App",
  ];
  return { root, ok, checked: Object.keys(examinations), remarks, unchecked };
}

export function checkupText({ checked, remarks, unchecked }: Checkup): string {
  const problems = remarks.filter(({ level }) => level === 'problem');
  const fine = checked.filter((name) => remarks.every(({ topic }) => topic !== name));
  const rows = [...problems, ...remarks.filter(({ level }) => level === 'note')].map(
    ({ level, topic, message }) =>
      `${(level === 'problem' ? colors.red : colors.yellow)(level)}  ${colors.dim(topic)}\n${printable(message).replace(/^/gm, '    ')}\n`,
  );
  const verdict =
    problems.length > 0 ? colors.red(`${plural(problems.length, 'problem')}.`) : colors.green('No problem.');
  return [
    ...rows,
    fine.length > 0 ? `${verdict} Fine: ${fine.join(', ')}.` : verdict,
    colors.dim(`Not checked: ${unchecked.join('; ')}.`),
  ].join('\n');
}

/** Changes nothing in the project. `script` is the path by which the CLI was started. */
export async function doctor(dir: string, options: DoctorOptions, script: string): Promise<Checkup> {
  if (!fs.statSync(dir, { throwIfNoEntry: false })?.isDirectory())
    throw new UserError(`${dir} is not a folder. Name a project's folder.`);
  const root = await rootAround(dir);
  await stopIfRefused(root);
  return checkUp(root, options, script);
}
