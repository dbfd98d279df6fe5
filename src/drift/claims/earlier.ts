import { documentAt } from '../../instructions/setup.ts';
import type { Finding, Rejection } from '../../proposals/finding.ts';
import { relocated } from '../diagnostician/known.ts';
import { placesIn } from '../diagnostician/quote.ts';
import { overlap } from '../diagnostician/source.ts';
import { type Claim, readCode, surroundingsOf } from './claim.ts';
import { codeSource } from './pieces.ts';
import type { ClaimsRequest } from './request.ts';

/** Whether a person has rejected a claim about these words and this file. A model may cite another of its lines each time. */
export async function isRejected(rejected: readonly Rejection[], { statement, code }: Claim): Promise<boolean> {
  for (const { finding } of rejected) {
    if (finding.related[0]?.path !== code.source.path) continue;
    if ((await placesIn([statement.source], finding)).some((place) => overlap(place, statement))) return true;
  }
  return false;
}

/** A finding of an earlier push, on today's lines. */
export interface Earlier {
  finding: Finding;
  claim: Claim;
  /** Nothing near the statement and nothing in the file of code has changed, so there is nothing to ask again. */
  isSettled: boolean;
}

/** The earlier findings whose statement still stands, and whose line of code is still there, or still removed. */
export async function stillStanding(request: ClaimsRequest): Promise<Earlier[]> {
  const { setup, change } = request;
  const standing: Earlier[] = [];
  for (const old of request.known) {
    const [cited] = old.related;
    const document = documentAt(setup, old.path);
    const [statement] = document ? await placesIn([document], old) : [];
    if (!cited || !statement) continue;
    const file = await readCode(setup, cited.path);
    const now = file ? await placesIn([file], cited) : [];
    const then =
      cited.gone && change
        ? await placesIn([codeSource(cited.path, (await change.before.read([cited.path])).get(cited.path))], cited)
        : [];
    const [code] = cited.gone ? (then.length > now.length ? then : []) : now;
    if (!code) continue;
    const claim = { statement, code, isRemoved: cited.gone === true, reason: old.message };
    const fix = old.fix && (await relocated(request, old.fix, statement.line - old.line));
    const surroundings = surroundingsOf(statement, file);
    const finding = { ...old, line: statement.line, related: [{ ...cited, line: code.line }], fix };
    if (request.silenced(finding) || (await isRejected(request.rejected, claim))) continue;
    standing.push({ finding, claim, isSettled: old.surroundings === surroundings });
  }
  return standing;
}
