import fs from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import ACTION from '../../../action.yml' with { type: 'text' };
import type { Config } from '../../config/config.ts';
import { grantedLevel } from '../../config/workflow.ts';
import { fields, git } from '../../repo/git.ts';
import { runsDriftmend, workflowsIn } from '../init/workflow.ts';
import { fixRemarks } from './fix-step.ts';
import { healRemarks } from './heal-workflow.ts';
import { asProblem, note, type Patient, problem, type Remark } from './remark.ts';
import { type ActionStep, actionSteps, isOwnToken } from './workflow-file.ts';

const SECRETS = ['anthropic-api-key', 'ANTHROPIC_API_KEY', 'ANTHROPIC_AUTH_TOKEN'];
const DEFAULT_PULL_TYPES = ['opened', 'synchronize', 'reopened'];

const modeOf = ({ inputs }: ActionStep): string => String(inputs.mode ?? 'review').toLowerCase();
const isAudit = (step: ActionStep): boolean => modeOf(step) === 'audit';
const isHeal = (step: ActionStep): boolean => modeOf(step) === 'heal';
const isFix = (step: ActionStep): boolean => modeOf(step) === 'fix';
const isReview = (step: ActionStep): boolean => !isAudit(step) && !isHeal(step) && !isFix(step);

const quoted = (names: readonly string[]): string => names.map((name) => `\`${name}\``).join(', ');

function reviewTriggerRemarks({ path, triggers }: ActionStep, { ledger }: Config): Remark[] {
  const pull = triggers.pull_request ?? triggers.pull_request_target;
  if (!pull) return [problem(`${path} does not run for pull requests. Add \`pull_request\` under \`on\`.`)];
  const { types = DEFAULT_PULL_TYPES } = pull;
  const unheard = ['opened', 'synchronize', ...(ledger ? ['closed'] : [])].filter((type) => !types.includes(type));
  const comments = ['issue_comment', 'pull_request_review_comment'].filter((event) => !triggers[event]);
  return [
    unheard.length > 0 && problem(`${path} misses some pull request events. Add ${quoted(unheard)} to \`types\`.`),
    ('paths' in pull || 'paths-ignore' in pull) &&
      note(`${path} runs only for some paths, though moving any file can break a document. Remove the filter.`),
    comments.length > 0 &&
      note(`${path} answers /driftmend commands only at the next push. Add ${quoted(comments)} under \`on\`.`),
  ].filter((remark) => remark !== false);
}

function triggerRemarks(step: ActionStep, config: Config, root: string): Remark[] {
  const { path, triggers } = step;
  if (isHeal(step)) return healRemarks(step, root);
  if (isReview(step)) return reviewTriggerRemarks(step, config);
  return triggers.schedule ? [] : [problem(`${path} never audits by itself. Add \`schedule\` under \`on\`.`)];
}

function tokenNeeds(step: ActionStep, { ledger, audit }: Config): Record<string, string> {
  const toPost = { 'pull-requests': 'write', issues: 'write' };
  if (isHeal(step)) return { actions: 'write', contents: 'write', ...toPost };
  if (isAudit(step)) return { contents: 'write', ...(audit.deliver === 'action' && toPost) };
  return { contents: ledger ? 'write' : 'read', 'pull-requests': 'write' };
}

function neededPermissions(step: ActionStep, config: Config): [scope: string, level: string][] {
  return Object.entries({
    // `permissions` says nothing of a token from elsewhere.
    ...(isOwnToken(step.inputs['github-token']) && tokenNeeds(step, config)),
    ...('ANTHROPIC_FEDERATION_RULE_ID' in step.env && { 'id-token': 'write' }),
  });
}

function permissionRemarks(step: ActionStep, config: Config): Remark[] {
  const { path, permissions } = step;
  const granted = (scope: string): string | undefined => grantedLevel(permissions, scope);
  const lacking = neededPermissions(step, config).filter(
    ([scope, level]) => ![level, 'write'].includes(granted(scope) ?? ''),
  );
  const mustRerun = isReview(step) && (step.inputs['fail-on'] ?? 'never') !== 'never' && granted('actions') !== 'write';
  if (lacking.length === 0)
    return mustRerun
      ? [note(`${path} stays red after /driftmend reject. Add \`actions: write\` under \`permissions\`.`)]
      : [];
  const remedy = `Add ${quoted(lacking.map((pair) => pair.join(': ')))} under \`permissions\`.`;
  return [
    permissions === undefined && lacking.every(([scope]) => scope !== 'id-token')
      ? note(`${path} relies on the repository's default permissions, which may be read-only. ${remedy}`)
      : problem(`${path} lacks permissions. ${remedy}`),
  ];
}

function inputRemarks(step: ActionStep, config: Config): Remark[] {
  const { path, inputs, env } = step;
  const given = { ...env, ...inputs };
  const known = Object.keys(parse(ACTION).inputs);
  const unknown = Object.keys(inputs).filter((name) => !known.includes(name.toLowerCase()));
  const hasRule = 'ANTHROPIC_FEDERATION_RULE_ID' in env;
  const hasModel = hasRule || SECRETS.some((name) => given[name]);
  return [
    ...SECRETS.filter((name) => given[name] && !String(given[name]).includes('${{')).map((name) =>
      problem(`${path} spells out \`${name}\`. Revoke that key, and keep the next in a repository secret.`),
    ),
    hasRule &&
      !env.ANTHROPIC_ORGANIZATION_ID &&
      problem(`${path} cannot sign in without a key. Set \`ANTHROPIC_ORGANIZATION_ID\` too.`),
    unknown.length > 0 &&
      note(`${path} has inputs that this version does not know: ${quoted(unknown)}. Check their spelling.`),
    !hasModel &&
      !isFix(step) &&
      (inputs.model ?? config.model) !== 'off' &&
      note(
        `${path} passes no key, so ${isHeal(step) ? 'it only retries and reports' : 'only the rules run'}. Set the input \`anthropic-api-key\`, or sign in without a key.`,
      ),
  ].filter((remark) => remark !== false);
}

/** Driftmend's own repository, or a fork of it, runs the Action from its checkout. */
function workflowsUsingUs(root: string): [path: string, text: string][] {
  const isOurs = fs.existsSync(join(root, 'driftmend.schema.json')) && fs.existsSync(join(root, 'action.yml'));
  return workflowsIn(root)
    .map(([path, text]): [string, string] => [
      path,
      isOurs ? text.replace(/uses: \.\/$/gm, 'uses: own/driftmend@v0') : text,
    ])
    .filter(([, text]) => runsDriftmend(text));
}

export async function workflowRemarks({ root, inGit, config }: Patient): Promise<Remark[]> {
  if (!inGit) return [];
  const tracked = fields(await git(root, ['ls-files', '-z', '--', '.github/workflows']));
  const remarks: Remark[] = [];
  const steps: ActionStep[] = [];
  for (const [path, text] of workflowsUsingUs(root)) {
    try {
      steps.push(...actionSteps(path, text));
    } catch (error) {
      remarks.push(asProblem(error));
    }
  }
  // The one that cannot be read may be the one that seems to be missing.
  if (remarks.length === 0) {
    if (!steps.some(isReview))
      remarks.push(
        problem('No workflow reviews pull requests. Run `driftmend init`, or pass --no-workflow if none is meant to.'),
      );
    if (!steps.some(isAudit)) remarks.push(note('No workflow audits the repository. `driftmend init` writes one.'));
  }
  for (const step of steps) {
    if (!tracked.includes(step.path)) remarks.push(note(`git does not track ${step.path} yet. Commit and push it.`));
    if (isFix(step)) remarks.push(...fixRemarks(step, steps.some(isHeal)));
    else if (step.triggers.workflow_call)
      remarks.push(note(`The callers of ${step.path} set its triggers and permissions, and were not checked.`));
    else remarks.push(...triggerRemarks(step, config, root), ...permissionRemarks(step, config));
    remarks.push(...inputRemarks(step, config));
  }
  return remarks;
}
