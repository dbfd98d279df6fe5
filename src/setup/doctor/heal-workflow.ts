import { HEAL_WORKFLOW } from '../../config/heal-workflow.ts';
import { passes } from '../../heal/ci/verify/filters.ts';
import { namedWorkflows } from '../init/heal-workflow.ts';
import { note, problem, type Remark } from './remark.ts';
import type { ActionStep } from './workflow-file.ts';

function nameRemarks({ path, triggers }: ActionStep, root: string): (Remark | false)[] {
  const patterns = triggers.workflow_run?.workflows ?? [];
  const workflows = namedWorkflows(root);
  const unheard = workflows.filter(({ name, isCi }) => isCi && !passes(name, patterns, undefined));
  const names = unheard.map(({ name }) => `\`${name}\``).join(', ');
  if (!workflows.some(({ name }) => passes(name, patterns, undefined))) {
    return [
      problem(`${path} hears of no failure. List ${names || 'your CI'} in \`workflows\` of \`on.workflow_run\`.`),
    ];
  }
  return [names !== '' && note(`${path} does not heal ${names}. To change that, add to \`workflows\`.`)];
}

/** What a step with `mode: heal` needs of its workflow, besides permissions. */
export function healRemarks(step: ActionStep, root: string): Remark[] {
  const { path, triggers, job } = step;
  const checksOut = job.steps.some(({ uses }) => uses?.startsWith('actions/checkout@'));
  const ofPulls = Object.keys(triggers).find((event) => /^pull_request(?!_target)/.test(event));
  return [
    path !== HEAL_WORKFLOW && problem(`${path} has \`mode: heal\`, which runs only in ${HEAL_WORKFLOW}. Rename it.`),
    ...nameRemarks(step, root),
    !job.concurrency && problem(`${path} lets its runs overlap. Give the job \`concurrency: driftmend-heal\`.`),
    checksOut && problem(`${path} checks out code beside its key and write token. Remove the checkout.`),
    ofPulls !== undefined &&
      problem(`${path} runs a pull request's own copy of itself, with its key. Remove \`${ofPulls}\` under \`on\`.`),
    !triggers.schedule && note(`${path} may leave work waiting until the next failure. Add \`schedule\` under \`on\`.`),
    !triggers.issue_comment &&
      note(`${path} answers /driftmend commands only at its next run. Add \`issue_comment\` under \`on\`.`),
  ].filter((remark) => remark !== false);
}
