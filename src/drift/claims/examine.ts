import { inBatches, noteFailures } from '../../model/attempts.ts';
import type { Model } from '../../model/model.ts';
import type { Finding } from '../../proposals/finding.ts';
import type { Edit } from '../../repo/edit.ts';
import type { Coverage } from '../diagnosis.ts';
import { falseAlarmsIn } from '../diagnostician/false-alarms.ts';
import type { Passage } from '../diagnostician/quote.ts';
import { overlap, type Span, textOf } from '../diagnostician/source.ts';
import { type Claim, claimsOf, type FreshClaim, findingOf, type Suspicion } from './claim.ts';
import type { Dossier } from './dossiers.ts';
import { type Earlier, isRejected } from './earlier.ts';
import { evidenceFor, provenFixes, upheldAmong } from './judge.ts';
import { type Plan, planFor } from './plan.ts';
import { askForSuspicions } from './questions.ts';
import type { ClaimsRequest, FalseClaims } from './request.ts';

/** A statement on which the sceptic has ruled, with its finding if it is false. */
interface Judged {
  statement: Span;
  finding?: Finding;
}

/** Whether a rule has reported these very words. */
const isFoundByRule = (faults: readonly Finding[], { source, line, endLine, quote }: Passage): boolean =>
  faults.some(
    (fault) =>
      fault.severity === 'hard' &&
      fault.path === source.path &&
      fault.line >= line &&
      fault.line <= endLine &&
      quote.includes(fault.text),
  );

const isDismissed = async (request: ClaimsRequest, claim: Claim): Promise<boolean> =>
  request.silenced(await findingOf(request.setup, claim)) || isRejected(request.rejected, claim);

/** The finding of an upheld claim, and the same on each copy of its statement. */
async function withCopies(request: ClaimsRequest, plan: Plan, claim: Claim, edit?: Edit): Promise<Judged[]> {
  const judged: Judged[] = [];
  for (const statement of plan.copiesOf(claim.statement)) {
    const copy = { ...claim, statement };
    if (textOf(statement) !== textOf(claim.statement) || (await isDismissed(request, copy))) continue;
    const line = edit && edit.line + statement.line - claim.statement.line;
    const moved = edit && line ? { ...edit, path: statement.source.path, line } : undefined;
    const fix = moved && (await request.verify(moved)) ? moved : undefined;
    judged.push({ statement, finding: { ...(await findingOf(request.setup, copy)), fix } });
  }
  return judged;
}

function coverageOf({ dossiers, leftOut }: Plan, missed: readonly Dossier[], failure: string | undefined): Coverage {
  const count = (some: readonly Dossier[]): number => new Set(some.flatMap(({ statements }) => statements)).size;
  const unseen = missed.flatMap((dossier) => (dossier.isChange ? dossier.pieces.map(({ path }) => path) : []));
  const extent = {
    statements: count(dossiers),
    checked: count(dossiers) - count(missed),
    leftOut: [...new Set([...unseen, ...leftOut])],
  };
  if (failure) return { status: 'failed', reason: failure, ...extent };
  if (dossiers.length > 0) return { status: 'ran', ...extent };
  return { status: 'skipped', reason: 'no statement speaks of this code', ...extent };
}

/** Checks statements against the code with a model. `earlier` are the findings of earlier pushes. */
export async function examine(request: ClaimsRequest, model: Model, earlier: readonly Earlier[]): Promise<FalseClaims> {
  const { setup, rejected, faults } = request;
  const { attempt, summary } = noteFailures();
  const plan = await planFor(request);
  const falseAlarms = await falseAlarmsIn(rejected);
  const judged: Judged[] = [];
  const judgedAt = (span: Span): Judged | undefined => judged.find(({ statement }) => overlap(statement, span));

  const doubtful = earlier.filter(({ isSettled }) => !isSettled).map(({ claim }) => claim);
  const retried = await attempt(upheldAmong(request, model, doubtful, evidenceFor(doubtful, plan.change)));
  for (const { finding, claim } of earlier) {
    const holds = retried?.get(claim);
    const { surroundings } = holds ? await findingOf(setup, claim) : finding;
    judged.push({ statement: claim.statement, finding: holds === false ? undefined : { ...finding, surroundings } });
  }

  async function judge(suspicions: readonly Suspicion[], dossier: Dossier): Promise<void> {
    const claims: FreshClaim[] = [];
    for (const suspicion of suspicions) {
      for (const claim of await claimsOf(setup, dossier, plan.change, suspicion)) {
        const isRepeat = claims.some(({ statement }) => overlap(statement, claim.statement));
        if (!isRepeat && !isFoundByRule(faults, claim.statement) && !(await isDismissed(request, claim)))
          claims.push(claim);
      }
    }
    const pieces = evidenceFor(claims, dossier.isChange ? plan.change : dossier.pieces);
    const unheard = claims.filter(({ statement }) => !judgedAt(statement));
    const confirming = 'a suspected statement could not be confirmed: ';
    const upheld = await attempt(upheldAmong(request, model, unheard, pieces), confirming);
    // An earlier run may have posted a finding and failed before it could check the fix.
    const lacksFix = ({ finding }: Partial<Judged> = {}): boolean => finding !== undefined && !finding.fix;
    const standing = claims.filter((claim) => upheld?.get(claim) || lacksFix(judgedAt(claim.statement)));
    const fixes = await attempt(provenFixes(request, model, standing, pieces), 'a fix could not be checked: ');
    for (const claim of standing) {
      for (const copy of await withCopies(request, plan, claim, fixes?.get(claim))) {
        const old = judgedAt(copy.statement);
        if (!old) judged.push(copy);
        else if (old.finding) old.finding.fix ??= copy.finding?.fix;
      }
    }
  }

  const ask = (dossier: Dossier): Promise<Suspicion[] | undefined> =>
    attempt(askForSuspicions(model, setup, dossier, falseAlarms));
  const missed = await inBatches(plan.dossiers, ask, judge);
  return { findings: judged.flatMap(({ finding }) => finding ?? []), coverage: coverageOf(plan, missed, summary()) };
}
