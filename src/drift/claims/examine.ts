import { inBatches, noteFailures } from '../../model/attempts.ts';
import type { Model } from '../../model/model.ts';
import type { Finding } from '../../proposals/finding.ts';
import type { Coverage } from '../diagnosis.ts';
import { falseAlarmsIn } from '../diagnostician/false-alarms.ts';
import type { Passage } from '../diagnostician/quote.ts';
import { overlap, type Span } from '../diagnostician/source.ts';
import { type Claim, claimsOf, findingOf } from './claim.ts';
import type { Dossier } from './dossiers.ts';
import { type Earlier, isRejected } from './earlier.ts';
import { evidenceFor, isUpheld, provenFix } from './judge.ts';
import { type Plan, planFor } from './plan.ts';
import { askForSuspicions, type Suspicion } from './questions.ts';
import type { ClaimsRequest, FalseClaims } from './request.ts';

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

/** A finding, and the same on each copy of its statement. */
async function withCopies(
  request: ClaimsRequest,
  plan: Plan,
  dossier: Dossier,
  claim: Claim,
  finding: Finding,
): Promise<Finding[]> {
  const original = dossier.statements.find((one) => overlap(one, claim.statement));
  const findings: Finding[] = [];
  for (const { source, line } of original ? plan.copiesOf(original) : []) {
    const shift = line - (original?.line ?? line);
    const statement: Span = { source, line: claim.statement.line + shift, endLine: claim.statement.endLine + shift };
    const copy = await findingOf(request.setup, { ...claim, statement });
    if (copy.text !== finding.text || request.silenced(copy)) continue;
    if (await isRejected(request.rejected, { ...claim, statement })) continue;
    const fix = finding.fix && { ...finding.fix, path: source.path, line: finding.fix.line + shift };
    const isOriginal = source === claim.statement.source && shift === 0;
    findings.push({ ...copy, fix: fix && (isOriginal || (await request.verify(fix))) ? fix : undefined });
  }
  return findings;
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
  const findings: Finding[] = [];
  const judged: Span[] = [];
  const spanOf = ({ path, line, text }: Finding): [string, number, number] => [
    path,
    line,
    line + text.split('\n').length - 1,
  ];
  const sharesLines = (a: Finding, b: Finding): boolean => {
    const [[path, from, to], [otherPath, otherFrom, otherTo]] = [spanOf(a), spanOf(b)];
    return path === otherPath && from <= otherTo && otherFrom <= to;
  };

  for (const { finding, claim, isSettled } of earlier) {
    const holds = isSettled
      ? undefined
      : await attempt(isUpheld(request, model, claim, evidenceFor(claim, plan.change)));
    if (holds === false || finding.fix) judged.push(claim.statement);
    if (holds === false) continue;
    findings.push(holds ? { ...finding, surroundings: (await findingOf(setup, claim)).surroundings } : finding);
  }

  async function judge(dossier: Dossier, suspicion: Suspicion): Promise<void> {
    for (const claim of await claimsOf(setup, dossier, plan.change, suspicion)) {
      const { statement } = claim;
      if (judged.some((span) => overlap(span, statement)) || isFoundByRule(faults, statement)) continue;
      const finding = await findingOf(setup, claim);
      if (request.silenced(finding) || (await isRejected(rejected, claim))) continue;
      judged.push(statement);
      const pieces = evidenceFor(claim, dossier.isChange ? plan.change : dossier.pieces);
      const confirming = 'a suspected statement could not be confirmed: ';
      const isKnown = findings.some((old) => sharesLines(old, finding));
      if (!isKnown && !(await attempt(isUpheld(request, model, claim, pieces), confirming))) continue;
      const { replacement } = suspicion;
      if (replacement !== null) {
        finding.fix = await attempt(
          provenFix(request, model, claim, replacement, pieces),
          'a fix could not be checked: ',
        );
      }
      for (const copy of await withCopies(request, plan, dossier, claim, finding)) {
        const old = findings.find((one) => sharesLines(one, copy));
        // An earlier run may have posted the finding and failed before it could check the fix.
        if (old) old.fix ??= copy.fix;
        else findings.push(copy);
      }
    }
  }

  const missed = await inBatches(
    plan.dossiers,
    (dossier) => attempt(askForSuspicions(model, setup, dossier, falseAlarms)),
    async (suspicions, dossier) => {
      for (const suspicion of suspicions) await judge(dossier, suspicion);
    },
  );
  return { findings, coverage: coverageOf(plan, missed, summary()) };
}
