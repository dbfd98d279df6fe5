import { join } from 'node:path';
import EXAMPLE from '../../../examples/driftmend-heal.yml' with { type: 'text' };
import { HEAL_WORKFLOW } from '../../config/heal-workflow.ts';
import { parseWorkflow, type Workflow } from '../../config/workflow.ts';
import { UserError } from '../../errors.ts';
import { isOurWorkflow } from '../../heal/ci/intake/origin.ts';
import { fixStepsNote } from './fix-steps.ts';
import type { Piece } from './piece.ts';
import { digestOf, runsFixers, workflowsIn } from './workflow.ts';

const PURPOSE = 'heals failing CI';
const NAMES = /(?<=^ {4}workflows: )\[.*\](?= #)/m;
const CI_EVENTS = ['push', 'pull_request', 'schedule'];

function parsedWorkflows(root: string): [path: string, workflow: Workflow][] {
  return workflowsIn(root).flatMap(([path, text]): [string, Workflow][] => {
    try {
      return [[path, parseWorkflow(text, path)]];
    } catch (error) {
      // GitHub does not run it either.
      if (error instanceof UserError) return [];
      throw error;
    }
  });
}

const isCi = ([path, { on }]: [string, Workflow]): boolean =>
  CI_EVENTS.some((event) => on[event]) && !isOurWorkflow(path);

/** The repository's workflows, each under the name by which `workflow_run` knows it. */
export const namedWorkflows = (root: string): { name: string; isCi: boolean }[] =>
  parsedWorkflows(root).map(([path, workflow]) => ({ name: workflow.name ?? path, isCi: isCi([path, workflow]) }));

/** `workflows` holds patterns, as a filter of branches does. */
const asPattern = (name: string): string => JSON.stringify(name.replace(/[\\*?+[\]!]/g, '\\$&'));

/** Whether it reads as we wrote it, whichever workflows it names. */
const isOurs = (text: string): boolean => digestOf(text.replace(NAMES, '')) === digestOf(EXAMPLE.replace(NAMES, ''));

/** Written only on request, since it grants write permissions. */
export const healWorkflow: Piece = {
  install({ root, inGit, choices, draft, notes, warnings }) {
    if (!choices.workflow) return;
    const file = join(root, HEAL_WORKFLOW);
    const found = draft.read(file);
    const names = new Set(namedWorkflows(root).flatMap(({ name, isCi }) => (isCi ? asPattern(name) : [])));
    if (choices.heal && names.size > 0 && !workflowsIn(root).some(([, text]) => runsFixers(text)))
      notes.push(fixStepsNote(parsedWorkflows(root).filter(isCi)));
    if (!choices.heal) {
      if (inGit && found === undefined && names.size > 0)
        notes.push('Add --heal for a workflow that heals failing CI.');
    } else if (found !== undefined && !isOurs(found)) {
      notes.push(`${HEAL_WORKFLOW} differs from ours and was kept. Delete it to get ours.`);
    } else if (names.size === 0) {
      warnings.push(`No workflow runs on a push, a pull request or a schedule, so ${HEAL_WORKFLOW} was left out.`);
    } else {
      const text = EXAMPLE.replace(NAMES, () => `[${[...names].join(', ')}]`);
      if (found !== undefined && digestOf(found) === digestOf(text)) return;
      draft.write(file, text, PURPOSE);
      notes.push(
        `Commit ${HEAL_WORKFLOW}. It may re-run jobs, push branches and open issues. Without the repository secret ANTHROPIC_API_KEY it only retries and reports.`,
      );
    }
  },
  remove({ root, choices, draft, notes }) {
    const found = choices.workflow ? draft.read(join(root, HEAL_WORKFLOW)) : undefined;
    if (found === undefined) return;
    if (isOurs(found)) draft.write(join(root, HEAL_WORKFLOW), undefined, PURPOSE);
    else notes.push(`${HEAL_WORKFLOW} differs from ours and was kept.`);
  },
};
