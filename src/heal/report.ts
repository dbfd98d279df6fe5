import { splitLines } from '../repo/edit.ts';
import { clip, fenced, inlineCode, oneLine, paragraphs, prose } from '../text/markdown.ts';
import { plural } from '../text/plural.ts';
import { redact } from '../text/redact.ts';
import type { Attempt, Escalation, Fix, HealState, Hypothesis } from './state.ts';
import type { FailureClass } from './triage/result.ts';

const MAX_REPORT_CHARS = 50_000;
/** For one block of output or one patch. */
const BLOCK_CHARS = 8000;
const LONE_PATCH_CHARS = 16_000;
const UNFOLDED = { lines: 15, chars: 1500 };
const MAX_LISTED = 5;

export interface ReportOptions {
  check: string;
  /** The address of a commit's page. */
  commitLink?: (sha: string) => string;
  /** For a web page that names the check itself: no title, and the attempts are folded away. */
  isBrief?: boolean;
  /** The branch that holds a proposed patch. */
  branch?: string;
}

// Each text is masked before it is cut or escaped, which would hide a secret's shape.
const sentence = async (text: string, limit = 1000): Promise<string> => prose(clip(await redact(text), limit));
const code = async (text: string): Promise<string> => inlineCode(clip(await redact(text), 200));

async function block(title: string, language: string, text: string, room: number): Promise<string> {
  const masked = await redact(text);
  const lines = splitLines(clip(masked, room)).map(oneLine);
  const cut = masked.length > room && `Cut short: ${plural(masked.length - room + 1, 'more character')}.`;
  const body = paragraphs(fenced(language, lines), cut);
  return lines.length <= UNFOLDED.lines && body.length <= UNFOLDED.chars
    ? paragraphs(`${title}:`, body)
    : paragraphs(`<details><summary>${title} (${plural(lines.length, 'line')})</summary>`, body, '</details>');
}

export const renderDiagnosis = async ({ path, line, cause, remedy, doubt }: Hypothesis): Promise<string> =>
  paragraphs(
    `**Diagnosis:** ${await code(`${path}:${line}`)}: ${await sentence(cause)}`,
    `**Proposed fix:** ${await sentence(remedy)}`,
    doubt && `**Doubt:** ${await sentence(doubt)}`,
  );

export const renderPatch = ({ diff }: Pick<Fix, 'diff'>, room = LONE_PATCH_CHARS): Promise<string> =>
  block('Patch', 'diff', diff, room);

function escalationOf({ outcome }: HealState): Escalation {
  if (outcome?.kind !== 'escalated') throw new Error('This failure has not been escalated.');
  return outcome.escalation;
}

/** The reason in one plain line. */
export function escalationLine(state: HealState): string {
  const { kind, reason } = escalationOf(state);
  const last = kind === 'attempts' ? state.attempts.at(-1)?.setback?.why : undefined;
  return clip(`${reason}${last ? `; in the last, ${last}` : ''}`.replace(/[\p{Cc}\s]+/gu, ' ').trim(), 300);
}

const FIRST_STEPS: Record<FailureClass, string> = {
  transient: 'Check the service or the runner that the output names, then run the check again.',
  test: 'Run the first failing test alone, and compare the code it covers with the last green commit.',
  lint: 'Run the linter or formatter, and correct what it names.',
  build: 'Correct the first error in the output; later ones often follow from it.',
  dependency: 'Compare the manifest with the lock file, and check that the version in the output exists.',
  environment: 'Check the secrets, permissions and tools that the check needs.',
  unknown: 'Run the check yourself, and start from the first error in its output.',
};

const commitName = (sha: string, { commitLink }: ReportOptions): string =>
  commitLink ? `[${inlineCode(sha.slice(0, 12))}](${commitLink(sha)})` : inlineCode(sha.slice(0, 12));

async function nextStepFor(state: HealState, options: ReportOptions): Promise<string> {
  const { kind, advice } = escalationOf(state);
  if (advice) return sentence(advice);
  if (kind === 'proposal') {
    const intent = state.attempts.at(-1)?.reservation?.commit;
    const beside = intent ? ` beside the commit ${commitName(intent, options)}` : '';
    const take = options.branch ? `merge the branch ${await code(options.branch)}` : 'apply it';
    return `Read the last patch below${beside}. If it is what was meant, ${take}.`;
  }
  if (kind === 'guard') {
    return 'Read the refused patch below. If that change is right, make it yourself; otherwise fix the cause in its diagnosis.';
  }
  if (kind === 'unverified') return 'Apply the last patch below, and run the check on it yourself.';
  const closest = state.attempts.findLastIndex(({ runs }) => runs.targeted?.status === 'green');
  if (closest >= 0) return `Start from attempt ${closest + 1}: its patch passed the check, but not the broader suite.`;
  const last = state.attempts.findLast(({ hypothesis }) => hypothesis)?.hypothesis;
  const first = FIRST_STEPS[state.failure.class];
  return last ? `${first} The last diagnosis points at ${await code(`${last.path}:${last.line}`)}.` : first;
}

async function renderFailure({ failure, retry, knownFlake }: HealState, room: number): Promise<string> {
  const names = failure.failedTests.filter((name, _, all) => all.length > 1 || name !== failure.headline);
  const tests = await Promise.all(names.slice(0, MAX_LISTED).map(code));
  const more = names.length - tests.length;
  const facts = [
    tests.length > 0 && `Failing: ${tests.join(', ')}${more > 0 ? ` and ${more} more` : ''}.`,
    typeof retry === 'object' &&
      (retry.status === 'not-run' ? `No re-run: ${await sentence(retry.reason, 200)}` : 'A re-run failed too.'),
    knownFlake && 'This failure has passed on a re-run before.',
  ];
  return paragraphs(
    `**Failure:** ${await code(failure.headline)}`,
    facts.flatMap((fact) => (fact ? [`- ${fact}`] : [])).join('\n'),
    await block('Output', 'text', failure.excerpt, room),
  );
}

async function renderAttempt(attempt: Attempt, options: ReportOptions, room: number): Promise<string> {
  const { hypothesis, fix, setback, runs, violations = [] } = attempt;
  const sha = runs.targeted?.commit ?? runs.suite?.commit ?? runs.test?.commit;
  const commit = sha && commitName(sha, options);
  const url = (runs.suite ?? runs.targeted ?? runs.test)?.url;
  const refused = violations
    .slice(0, MAX_LISTED)
    .map(async ({ path, line, message }) => `- ${await code(`${path}:${line}`)}: ${await sentence(message, 300)}`);
  return paragraphs(
    hypothesis && (await renderDiagnosis(hypothesis)),
    commit && `**Commit:** ${commit}${url ? ` ([its run](${url}))` : ''}`,
    fix && (await renderPatch(fix, room)),
    setback && `**Why it failed:** ${await sentence(setback.why, 600)}`,
    (await Promise.all(refused)).join('\n'),
    setback?.output && (await block("The verifier's output", 'text', setback.output, room)),
  );
}

export const reportTitle = async (check: string): Promise<string> => `# ${await code(check)} needs a person`;

/** All that a person needs to take over, as Markdown. */
export async function renderEscalation(state: HealState, options: ReportOptions): Promise<string> {
  const { confidenceReason } = escalationOf(state);
  const head = paragraphs(
    !options.isBrief && (await reportTitle(options.check)),
    `**Reason:** ${await sentence(escalationLine(state))}`,
    confidenceReason && `**Not proven:** ${await sentence(confidenceReason)}`,
    `**Next step:** ${await nextStepFor(state, options)}`,
  );
  const titled = (text: string, number: number): string => {
    // The next step points at the last patch where that was refused or never run.
    const isPointedAt = number === state.attempts.length && escalationOf(state).kind !== 'attempts';
    return options.isBrief && !isPointedAt
      ? paragraphs(`<details><summary>Attempt ${number}</summary>`, text, '</details>')
      : paragraphs(`## Attempt ${number}`, text);
  };
  for (let room = BLOCK_CHARS; ; room = Math.floor(room * 0.7)) {
    const attempts = state.attempts.map(async (attempt, index) =>
      titled(await renderAttempt(attempt, options, room), index + 1),
    );
    const report = `${paragraphs(head, await renderFailure(state, room), ...(await Promise.all(attempts)))}\n`;
    if (report.length < MAX_REPORT_CHARS || room < 100) return report;
  }
}
