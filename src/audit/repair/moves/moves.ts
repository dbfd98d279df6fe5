import { loadIgnored } from '../../../drift/references/ignored.ts';
import type { Document } from '../../../instructions/document.ts';
import type { Model } from '../../../model/model.ts';
import { nameOf } from '../../../repo/tree.ts';
import { clip, oneLine } from '../../../text/markdown.ts';
import { plural } from '../../../text/plural.ts';
import { faultySections } from '../../weight/waste.ts';
import { figure } from '../../wording.ts';
import { linkedHeadings } from '../anchors.ts';
import { isPlain } from '../plain.ts';
import { reachOfRules } from '../reach.ts';
import { isForPeople } from '../scope.ts';
import { type Repairer, shownPath, type Workbench } from '../workbench.ts';
import { askForMoves, type Proposed, type ProposedMove } from './ask.ts';
import { type Part, partsOf, sectionsIn } from './parts.ts';
import { destinationText, leavesCopy, type Move, sourceText, withoutAnchored } from './write.ts';

/** Moving goes on to this share of the threshold, so that the next edit does not turn it red again. */
const AIM = 0.75;
const MIN_DOCUMENT_BYTES = 2000;
const MAX_BATCH_BYTES = 250_000;
/** One file that takes more of a document than this is the same document behind a link. */
const MAX_MOVE_SHARE = 0.75;
const OCCASION = /^(?:when|whenever|before|after|if) [^@]{8,240}$/;
/** Claude Code runs what follows this in a skill. */
const SKILL_COMMAND = /!`|```!/;
/** Windows cannot check out a file of such a name. */
const DEVICE = /^(?:con|prn|aux|nul|com\d|lpt\d)$/;
const GLOB = /^[^\p{Cc}\p{Cf}"!]{1,200}$/u;

const FILES: Record<Move['to'], (name: string) => string> = {
  rule: (name) => `.claude/rules/${name}.md`,
  skill: (name) => `.claude/skills/${name}/SKILL.md`,
  guide: (name) => `.claude/guides/${name}.md`,
};

const bytesOf = (parts: readonly { bytes: number }[]): number => parts.reduce((sum, { bytes }) => sum + bytes, 0);

function batchesOf(parts: readonly Part[]): Part[][] {
  const batches: Part[][] = [];
  for (const part of parts) {
    const last = batches.at(-1);
    if (last && bytesOf(last) + part.bytes <= MAX_BATCH_BYTES) last.push(part);
    else batches.push([part]);
  }
  return batches;
}

/** Many teams ignore `.claude/`. A linked document works from any folder. */
const spareFile = (name: string): string => `.agents/guides/${name}.md`;

async function locate(bench: Workbench, source: Document, proposed: ProposedMove, parts: Part[]): Promise<Move> {
  const stem = (proposed.name.toLowerCase().match(/[a-z\d]+/g) ?? ['moved']).slice(0, 6).join('-').slice(0, 56);
  const taken = new Set([...bench.setup.snapshot.entries.keys()].map((path) => path.toLowerCase()));
  const kind = proposed.to === 'skill' && parts.some(({ text }) => SKILL_COMMAND.test(text)) ? 'guide' : proposed.to;
  const usual = FILES[kind](stem);
  const isIgnored = (await loadIgnored(bench.setup.snapshot, [usual]))(usual);
  const [to, fileOf] = isIgnored ? (['guide', spareFile] as const) : [kind, FILES[kind]];
  let name = stem;
  for (let n = 2; DEVICE.test(name) || taken.has(fileOf(name).toLowerCase()); n++) name = `${stem}-${n}`;
  const path = fileOf(name);
  const when = oneLine(proposed.when)
    .trim()
    .replace(/\.$/, '')
    .replace(/^\w/, (first) => first.toLowerCase());
  const reach = to === 'rule' ? reachOfRules(bench.setup, source.path) : 'demand';
  return { ...proposed, to, name, when, parts, path, reach, shown: shownPath(bench, path) };
}

function faultIn({ when, paths, parts }: Move, maxBytes: number): string | undefined {
  if (bytesOf(parts) > maxBytes) return `it puts ${figure(bytesOf(parts))} bytes behind one link`;
  if (!OCCASION.test(when) || !isPlain(when)) return 'it does not say in plain words when to read them';
  return paths.every((glob) => GLOB.test(glob)) ? undefined : 'its globs are not usable';
}

/** A project's own sections do not make way for what is generated, stale or copied. */
const ownExcess = (bench: Workbench): number => bench.excess('injectBytes') - bench.bulk();

async function slimDown(bench: Workbench, source: Document, model: Model, threshold: number): Promise<void> {
  const shown = shownPath(bench, source.path);
  const maxMoveBytes = Math.floor(Math.min(threshold, source.bytes * MAX_MOVE_SHARE));
  const project = bench.place.name === 'project' ? bench.setup : undefined;
  const isDone = (): boolean => ownExcess(bench) <= threshold * (AIM - 1);
  const made: Move[] = [];
  // Before any question, so that a read that fails wastes no answer.
  const isLinked = await linkedHeadings(bench.setup, source);
  const claim = { target: shown, measure: 'injectBytes' } as const;
  const isRejected = (parts: readonly Part[]): boolean =>
    bench.isRejected({ ...claim, summary: '', reason: '', sections: sectionsIn(source, parts) });
  const stale = faultySections(source, bench.faulty);
  const movable = partsOf(source, stale);
  // Whoever rejected a move in this document does not need to hear why no more of it moves.
  const explain = isRejected(movable) ? () => {} : bench.needsHuman;

  async function offer(chosen: Move): Promise<void> {
    const move = withoutAnchored(source, chosen);
    if (move.parts.length === 0 || isRejected(move.parts)) return;
    const summary = `Move ${plural(move.parts.length, 'section')} of \`${shown}\` to \`${move.shown}\``;
    const fault = faultIn(move, maxMoveBytes);
    if (fault) return bench.needsHuman(`"${summary}" is not offered: ${fault}.`);
    const patch = new Map([
      [move.path, destinationText(source, move)],
      [source.path, sourceText(source, [...made, move], isLinked)],
    ]);
    const revert = `Put the text of \`${move.shown}\` in place of its link, and delete that file.`;
    const copied = leavesCopy(source, move) ? ' Passages that always apply now stand in both files.' : '';
    const reason = `It matters only ${move.when}.${copied}`;
    const sections = sectionsIn(source, move.parts);
    if (await bench.offer({ ...claim, summary, reason, revert, sections, patch })) made.push(move);
  }

  async function follow({ moves, repaired, remark }: Proposed, batch: readonly Part[]): Promise<void> {
    const free = new Set(batch);
    const real = moves
      .map((move) => ({ move, parts: batch.filter((part) => move.parts.includes(part.number) && free.delete(part)) }))
      .filter(({ parts }) => parts.length > 0)
      .sort((a, b) => bytesOf(b.parts) - bytesOf(a.parts));
    for (const { move, parts } of real) if (!isDone()) await offer(await locate(bench, source, move, parts));
    if (real.length > 0) return;
    const reason = clip(oneLine(remark), 300);
    // The model claimed a repair and moved nothing. Measuring the empty patch reports that it had no effect.
    if (repaired)
      await bench.offer({ ...claim, summary: `Shorten \`${shown}\``, reason, revert: '', patch: new Map() });
    else explain(`The model found nothing in \`${shown}\` that can move: ${reason}`);
  }

  for (const parts of batchesOf(movable)) {
    if (isDone() || parts.every((part) => isRejected([part]))) continue;
    // Rejected parts are shown too: the stored answer then serves, and the model is not pushed to move what should stay.
    await follow(await askForMoves(model, { path: shown, parts, project, maxMoveBytes }), parts);
  }
  if (stale.length > 0 && ownExcess(bench) > 0)
    explain(
      `Mend the findings in \`${shown}\` first. They keep ${plural(stale.length, 'section')} (${figure(bytesOf(stale))} bytes) from moving.`,
    );
}

/** The model chooses what moves and where. The moving is ours, so no word changes. */
export const moveSections: Repairer = async (bench, { model, thresholds }) => {
  if (ownExcess(bench) <= 0 || 'unavailable' in model) return;
  for (const path of bench.starting) {
    const source = bench.setup.documents.get(path);
    // A personal document's text must not move to files that the team shares.
    if (!source || source.bytes < MIN_DOCUMENT_BYTES || nameOf(path) === 'CLAUDE.local.md') continue;
    if (isForPeople(source)) continue;
    if (ownExcess(bench) <= 0) return;
    await slimDown(bench, source, model, thresholds.injectBytes);
  }
};
