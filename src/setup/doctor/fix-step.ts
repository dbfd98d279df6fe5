import { HEAL_WORKFLOW } from '../../config/heal-workflow.ts';
import { grantedLevel } from '../../config/workflow.ts';
import { isOurWorkflow } from '../../heal/ci/intake/origin.ts';
import { artifactName } from '../../heal/fixers/artifact.ts';
import { note, problem, type Remark } from './remark.ts';
import { type ActionStep, isOwnToken } from './workflow-file.ts';

type Remarks = (Remark | false)[];

const ARTIFACT = artifactName(`\${{ job.check_run_id }}`);

/** Without one of these, GitHub skips a step once another has failed. */
const runsAfterFailure = (condition: unknown): boolean =>
  /(?<!! ?)\b(?:failure|always)\(\)|! ?(?:cancelled|success)\(\)/i.test(String(condition));

const unspaced = (value: unknown): string => String(value).replace(/\s/g, '');

function credentialRemarks({ path, inputs, env, permissions, job }: ActionStep): Remarks {
  const token = inputs['github-token'];
  const mayWrite = /\bwrite/.test(JSON.stringify(permissions ?? ''));
  const runs = `${path} runs your fixers`;
  const remedy = 'Give `mode: fix` the input `github-token: ""`.';
  const hasKey = job.steps.some((step) => /\/driftmend@/.test(step.uses ?? '') && step.with['anthropic-api-key']);
  return [
    hasKey && problem(`${runs} in a job that has Driftmend's key. Remove \`anthropic-api-key\` from that job.`),
    Boolean(env.ANTHROPIC_API_KEY || env.ANTHROPIC_AUTH_TOKEN) &&
      note(`${runs} with a key in \`env\`. \`mode: fix\` needs none: give it only to the steps that do.`),
    token !== '' && (mayWrite || !isOwnToken(token))
      ? problem(`${runs} beside a token that may write. ${remedy}`)
      : token !== '' &&
        permissions === undefined &&
        note(`${runs} with the repository's default token, which may write. ${remedy}`),
    token === '' &&
      grantedLevel(permissions, 'contents') === 'write' &&
      note(`${runs} in a job that may push. \`mode: fix\` needs only \`contents: read\`.`),
  ];
}

function uploadRemarks({ path, job, own }: ActionStep): Remarks {
  const output = `steps.${own.id ?? 'fix'}.outputs.patch`;
  const later = job.steps.slice(job.steps.indexOf(own) + 1);
  const users = own.id ? later.filter((step) => JSON.stringify(step).includes(output)) : [];
  const upload = users.find(({ uses }) => uses?.startsWith('actions/upload-artifact@'));
  if (!upload) {
    const id = own.id ? '' : 'Give `mode: fix` the `id: fix`. ';
    const remedy = `${id}Add \`actions/upload-artifact\` after it, with \`if: failure() && ${output}\`, \`name: ${ARTIFACT}\` and \`path: \${{ ${output} }}\`.`;
    // Another step may deliver it in the team's own way.
    return [(users.length > 0 ? note : problem)(`${path} does not upload the patch of \`mode: fix\`. ${remedy}`)];
  }
  const unfound = `${path} uploads the fixers' patch in a way that healing does not find.`;
  return [
    !runsAfterFailure(upload.if) &&
      problem(`${path} skips the upload of the fixers' patch. Give that step \`if: failure() && ${output}\`.`),
    unspaced(upload.with.name) !== unspaced(ARTIFACT) && problem(`${unfound} Set \`name: ${ARTIFACT}\`.`),
    String(upload.with.archive) === 'false' && problem(`${unfound} Remove \`archive: false\`.`),
  ];
}

/** What a step with `mode: fix` needs of its job. `isHealed`: the repository has the heal workflow. */
export function fixRemarks(step: ActionStep, isHealed: boolean): Remark[] {
  const { path, inputs, job, own } = step;
  const checkouts = job.steps.filter(({ uses }) => uses?.startsWith('actions/checkout@'));
  return [
    isOurWorkflow(path) &&
      problem(
        `${path} is never healed, since its name starts with \`driftmend\`. Rename it, or move the steps to your CI.`,
      ),
    !runsAfterFailure(own.if) &&
      problem(`${path} skips \`mode: fix\` when the check fails. Give it \`if: failure()\`.`),
    !inputs.run && problem(`${path} gives \`mode: fix\` no check. Set its input \`run\` to the command that may fail.`),
    checkouts.length > 0 &&
      checkouts.every((checkout) => (checkout.with.path ?? '.') !== '.') &&
      problem(
        `${path} has no checkout at the workspace's root, where \`mode: fix\` runs. Remove the checkout's \`path\`.`,
      ),
    ...credentialRemarks(step),
    ...uploadRemarks(step),
    !isHealed &&
      note(
        `${path} leaves a patch that only the App would deliver. \`driftmend init --heal\` writes ${HEAL_WORKFLOW}.`,
      ),
  ].filter((remark) => remark !== false);
}
