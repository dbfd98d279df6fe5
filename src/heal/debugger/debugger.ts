import * as z from 'zod';
import { inquiry } from '../../model/inquiry.ts';
import { type Lookup, lineNumber } from '../../model/lookups.ts';
import { openSource } from '../../model/material.ts';
import type { Model } from '../../model/model.ts';
import { tagged } from '../../model/tagged.ts';
import { clip, oneLine, paragraphs } from '../../text/markdown.ts';
import { redact } from '../../text/redact.ts';
import { MAX_FILES, sizeGuide } from '../patch-size.ts';
import type { HealEvent, HealState, Hypothesis } from '../state.ts';
import type { Briefing } from './briefing.ts';
import { debuggerTools, hostGuide, type Scene } from './lookups.ts';
import { DEBUGGER } from './prompt.ts';

const diagnosisSchema = z.object({
  path: z.string(),
  line: lineNumber(),
  quote: z.string(),
  cause: z.string(),
  remedy: z.string(),
  files: z.array(z.string()),
  outdatedBy: z.string().nullable().catch(null),
  doubt: z.string().nullable().catch(null),
  needsTest: z.boolean(),
});
const conclusionSchema = z.object({
  diagnosis: diagnosisSchema.nullable(),
  notCode: z.object({ reason: z.string(), nextStep: z.string() }).nullable(),
});

export interface Session {
  attempt: number;
  state: HealState;
  briefing: Briefing;
  model: Model;
  onProgress?: (line: string) => void;
}

/** A model's words, fit to be stored and printed. */
export const tidy = async (text: string, limit: number): Promise<string> =>
  clip(oneLine(await redact(text)).trim(), limit);

const squeezed = (text: string): string => text.replace(/\s+/g, ' ').trim();

async function checked(scene: Scene, claim: z.infer<typeof diagnosisSchema>): Promise<Hypothesis | { fault: string }> {
  const source = await openSource(scene, claim.path);
  if ('fault' in source) return source;
  const { path, lines } = source;
  const { line, needsTest } = claim;
  const [first = '', ...rest] = claim.quote.trim().split('\n').map(squeezed);
  const there = squeezed(lines.slice(line - 1, line + rest.length).join(' '));
  const starts = (text = ''): boolean => first !== '' && squeezed(text).includes(first);
  if (!starts(lines[line - 1]) || !there.includes(squeezed(claim.quote))) {
    const found = lines.findIndex((text) => starts(text)) + 1;
    const hint = found > 0 && found !== line ? `, though its start is at line ${found}` : '';
    return { fault: `the quote does not stand at ${path}:${line}${hint}` };
  }
  const [cause, remedy] = [await tidy(claim.cause, 2000), await tidy(claim.remedy, 4000)];
  if (cause === '' || remedy === '') return { fault: 'the cause or the remedy is empty' };
  const named = claim.outdatedBy?.trim();
  const commits = named ? ((await scene.authorsChange())?.commits ?? []) : [];
  const outdatedBy = commits.find(({ sha }) => named && sha.startsWith(named))?.sha;
  if (named && !outdatedBy) return { fault: `${JSON.stringify(named)} is none of the author's commits that are shown` };
  const doubt = (await tidy(claim.doubt ?? '', 600)) || undefined;
  const files = [...new Set(claim.files)].slice(0, MAX_FILES);
  return { path, line, cause, remedy, needsTest, files, outdatedBy, doubt };
}

const describe = ({ tool, path, text }: Lookup): string =>
  [tool, text && JSON.stringify(text), path].filter(Boolean).join(' ');

async function lastGreen({ sinceGreen }: Scene): Promise<string> {
  const change = await sinceGreen();
  if (!change) return 'No last green run is known, so the change look-up has nothing to show.';
  return change.isLatestOnly
    ? 'No last green run is known. The change look-up shows the latest change, which may not hold the cause.'
    : 'The last green run is known, and the change look-up shows what has changed since.';
}

/** Has the debugger look for the cause, and checks the line that it blames. */
export async function diagnose({ attempt, state, briefing, model, onProgress }: Session): Promise<HealEvent> {
  const { scene, overview, places, earlierAttempts } = briefing;
  const { maxTurns } = scene.config.heal;
  const limits = sizeGuide(scene.config);
  const conclude = inquiry(model, {
    system: DEBUGGER,
    context: paragraphs(overview, await lastGreen(scene), hostGuide(scene), limits, places, earlierAttempts),
    conclusion: conclusionSchema,
    concludes: ({ diagnosis, notCode }) => Boolean(diagnosis || notCode?.reason.trim()),
    tools: debuggerTools(scene),
    maxTurns,
    position: (turn) => `attempt ${attempt}, turn ${turn}`,
    onLookup: async (lookup) => onProgress?.(`Looking: ${await tidy(describe(lookup), 120)}`),
  });

  for (let correction: string | undefined; ; ) {
    const { answer, turn } = await conclude(correction);
    const { diagnosis, notCode } = answer;
    if (!diagnosis && notCode?.reason.trim()) {
      const isForTool = state.failure.class === 'lint';
      const reason = `${isForTool ? 'it takes a command that Driftmend could not run' : 'no change to the code can help'}: ${await tidy(notCode.reason, 500)}`;
      const advice = await tidy(notCode.nextStep, 1000);
      return { kind: 'gave-up', attempt, escalation: { kind: 'not-code', reason, advice } };
    }
    const found = diagnosis ? await checked(scene, diagnosis) : { fault: 'it came to no conclusion' };
    if (!('fault' in found)) {
      return { kind: 'diagnosed', attempt, hypothesis: { ...found, needsTest: found.needsTest || state.knownFlake } };
    }
    if (correction || turn >= maxTurns) {
      return { kind: 'stumbled', attempt, why: `the diagnosis did not hold: ${await tidy(found.fault, 400)}` };
    }
    const told = `${JSON.stringify(diagnosis)}\n${found.fault}`;
    correction = `Your answer in turn ${turn} was not accepted. You have one chance to correct it.\n${tagged('fault', told)}`;
  }
}
