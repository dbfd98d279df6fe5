import { inlineCode, paragraphs, prose } from '../../../text/markdown.ts';
import { plural } from '../../../text/plural.ts';
import { redact } from '../../../text/redact.ts';
import { proofOf, testsRunIn } from '../../proof.ts';
import { renderDiagnosis } from '../../report.ts';
import type { Attempt, Confidence, Run } from '../../state.ts';
import type { Incident } from '../incident.ts';

const code = async (text: string): Promise<string> => inlineCode(await redact(text));

const link = (text: string, url: string | undefined): string => (url ? `[${text}](${url})` : text);

async function restOfCi(suite: Run | undefined): Promise<string> {
  if (suite?.status === 'not-run') return `Not all of CI was seen to pass: ${prose(await redact(suite.reason))}.`;
  if (suite?.status === 'red') {
    const how =
      testsRunIn(suite.failure) > 0
        ? ', as they did without the fix'
        : ' with or without the fix, and no test is seen to run in them';
    return `${link('Other jobs fail', suite.url)}${how}.`;
  }
  return 'Everything that ran on the failing commit passes.';
}

/** The body of the pull request with a proven fix. */
export async function describeFix(
  { workflow, jobs, run, sha, heal }: Incident,
  { hypothesis, fix, runs }: Attempt,
  confidence: Confidence,
): Promise<string> {
  const more = jobs.length > 1 ? ` and ${plural(jobs.length - 1, 'more job')}` : '';
  const check = `${await code(`${workflow.name} / ${jobs[0].name}`)}${more}`;
  const evidence = [
    `${link('Red', run.url)} on ${sha.slice(0, 7)}: ${await code(heal.failure.headline)}`,
    fix?.test && `${link('Red', runs.test?.url)} with only the new test ${await code(fix.test.name)}`,
    `${link('Green', runs.targeted?.url)} on a commit with exactly these files`,
  ];
  const proof = runs.targeted?.status === 'green' ? proofOf(heal.failure, runs.targeted) : undefined;
  const doubt = proof?.kind === 'unshown' && `The job passes, but ${prose(await redact(proof.why))}.`;
  return paragraphs(
    `Fixes the failure of ${check}.`,
    hypothesis && (await renderDiagnosis(hypothesis)),
    evidence.flatMap((line) => (line ? [`- ${line}`] : [])).join('\n'),
    `**Confidence: ${confidence}.** ${await restOfCi(runs.suite)}`,
    doubt,
    '<sub>A model wrote this change, and CI checked it. Read it before you merge.</sub>',
  );
}
