import { join } from 'node:path';
import { parse } from 'yaml';
import { grantedLevel } from '../../config/workflow.ts';
import { UserError } from '../../errors.ts';
import { withoutBom } from '../../repo/edit.ts';
import { actionSteps } from '../doctor/workflow-file.ts';
import { gateIn, withRerun } from './gate-lines.ts';
import type { Piece } from './piece.ts';
import { COMMENT } from './switches.ts';
import { runsDriftmend, workflowsIn } from './workflow.ts';
import { setKey } from './yaml-text.ts';

const USUAL = '.github/workflows/driftmend.yml';

interface Jobs {
  jobs?: Record<string, { steps?: { uses?: string; with?: { mode?: unknown } }[] } | null>;
}

const isReview = (mode: unknown): boolean => String(mode ?? 'review').toLowerCase() === 'review';

/** The keys that lead to the inputs of each step that reviews. */
const reviewInputs = (text: string): string[][] =>
  Object.entries((parse(withoutBom(text)) as Jobs).jobs ?? {}).flatMap(([name, job]) =>
    (job?.steps ?? []).flatMap((step, index) =>
      runsDriftmend(`uses: ${step?.uses}`) && isReview(step.with?.mode)
        ? [['jobs', name, 'steps', String(index), 'with']]
        : [],
    ),
  );

/** The input `fail-on` of the review, in whichever workflow runs it. The person's other lines stay as they are. */
export const gate: Piece = {
  install({ root, choices, draft, notes, warnings }) {
    const onDisk = new Map(workflowsIn(root));
    let isWritten = false;
    for (const path of choices.workflow ? new Set([USUAL, ...onDisk.keys()]) : []) {
      const [file, before = ''] = [join(root, path), onDisk.get(path)];
      if (!runsDriftmend(before) && path !== USUAL) continue;
      const text = draft.read(file) ?? '';
      // A workflow that was just brought up to date keeps the gate that it had.
      const failOn = choices.failOn ?? (text === before ? undefined : gateIn(before));
      if (!failOn || !runsDriftmend(text) || !actionSteps(path, text).some(({ inputs }) => isReview(inputs.mode)))
        continue;
      const gated = reviewInputs(text).reduce(
        (edited, inputs) => setKey(edited, [...inputs, 'fail-on'], failOn, COMMENT),
        withRerun(text, failOn !== 'never'),
      );
      draft.write(file, gated, `fail-on: ${failOn}`);
      isWritten = true;
      if (failOn === 'never') continue;
      notes.push(
        `A pull request that brings ${failOn === 'hard' ? 'a hard' : 'any'} finding will fail the check. To block its merge, require that check in a branch rule.`,
      );
      const steps = actionSteps(path, gated).filter(({ inputs }) => isReview(inputs.mode));
      if (steps.some(({ permissions }) => grantedLevel(permissions, 'actions') !== 'write'))
        warnings.push(`${path} stays red after /driftmend reject. Add \`actions: write\` under \`permissions\`.`);
    }
    if (choices.failOn && !isWritten)
      throw new UserError(
        '--fail-on needs a workflow that reviews pull requests, and none is here. Run init in a git repository, without --no-workflow.',
      );
  },
  // The gate goes with its workflow. One that a person has changed is kept whole.
  remove() {},
};
