import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { join } from 'node:path';
import REVIEW_WORKFLOW from '../../../examples/driftmend.yml' with { type: 'text' };
import AUDIT_WORKFLOW from '../../../examples/driftmend-audit.yml' with { type: 'text' };
import { splitLines } from '../../repo/edit.ts';
import { gateIn, withoutGate } from './gate-lines.ts';
import type { Piece } from './piece.ts';

const FOLDER = '.github/workflows';
const COMMIT = 'Commit the workflows. They use a model only if you add the repository secret ANTHROPIC_API_KEY.';

/** Git may have checked it out with other line endings, and a paste may end in more or fewer of them. Our gate is no edit. */
export const digestOf = (text: string): string =>
  createHash('sha256')
    .update(splitLines(`${withoutGate(text).trimEnd()}\n`).join('\n'))
    .digest('hex')
    .slice(0, 16);

/** The digests of what earlier releases wrote. Add to them whenever an example changes. */
const EARLIER = ['82834f68e9ea1d8b', '596a537ac47e48f5', '91c1d4ed9927ffb2', '5057e1e0f7c44693'];

/** The digests of the README's short workflows, present and past, which hear no commands. */
const SHORT = ['a07b31bbd7dfa785', '4df903e771425374', '613a55f130c1cdbe'];

export function workflowsIn(root: string): [path: string, text: string][] {
  const folder = join(root, FOLDER);
  if (!fs.existsSync(folder)) return [];
  return fs
    .readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /\.ya?ml$/.test(entry.name))
    .map(({ name }) => [`${FOLDER}/${name}`, fs.readFileSync(join(folder, name), 'utf8')]);
}

export const runsDriftmend = (text: string): boolean =>
  splitLines(text).some((line) => /^[ -]*uses: +["']?[\w.-]+\/driftmend@/.test(line));

const FIX_MODE = /\bmode: +["']?fix\b/gi;

export const runsFixers = (text: string): boolean => runsDriftmend(text) && text.search(FIX_MODE) >= 0;

/** A team's CI that has only `mode: fix` steps neither reviews nor audits. */
const onlyFixes = (text: string): boolean =>
  splitLines(text).filter(runsDriftmend).length <= (text.match(FIX_MODE) ?? []).length;

/** A workflow that is ours only while it reads as we wrote it. `trigger` tells the same one under another name. */
function workflow(name: string, text: string, trigger: RegExp, purpose: string): Piece {
  const path = `${FOLDER}/${name}`;
  return {
    install({ root, inGit, choices, draft, notes }) {
      if (!choices.workflow) return;
      const found = draft.read(join(root, path));
      const [twin] =
        workflowsIn(root).find(([, other]) => runsDriftmend(other) && !onlyFixes(other) && trigger.test(other)) ?? [];
      const [short] =
        workflowsIn(root).find(([, other]) => SHORT.includes(digestOf(other)) && trigger.test(other)) ?? [];
      if (short && (short === path || found === undefined)) {
        draft.write(join(root, short), text, purpose);
        notes.push(
          `Commit ${short}: it was the README's short workflow, and now also hears /driftmend commands, with contents: write.`,
        );
      } else if (found !== undefined) {
        if (EARLIER.includes(digestOf(found))) {
          draft.write(join(root, path), text, purpose);
          notes.push(`Commit ${path}: an earlier Driftmend wrote it, and it was brought up to date.`);
          if (found.includes('actions: write') && (choices.failOn ?? gateIn(found) ?? 'never') === 'never')
            notes.push(`${path} no longer has actions: write. Put it back if you set fail-on.`);
        } else if (digestOf(found) !== digestOf(text) && !(choices.failOn && text === REVIEW_WORKFLOW)) {
          notes.push(`${path} differs from ours and was kept. Delete it to get ours.`);
        }
      } else if (twin) notes.push(`${twin} runs Driftmend already, so ${path} was left out.`);
      else if (!inGit) notes.push(`This is not a git repository, so ${path} was left out.`);
      else {
        draft.write(join(root, path), text, purpose);
        if (!notes.includes(COMMIT)) notes.push(COMMIT);
      }
    },
    remove({ root, choices, draft, notes }) {
      const found = choices.workflow ? draft.read(join(root, path)) : undefined;
      if (found === undefined) return;
      if ([digestOf(text), ...EARLIER].includes(digestOf(found))) draft.write(join(root, path), undefined, purpose);
      else notes.push(`${path} differs from ours and was kept.`);
    },
  };
}

export const reviewWorkflow = workflow('driftmend.yml', REVIEW_WORKFLOW, /pull_request/, 'reviews pull requests');

export const auditWorkflow = workflow('driftmend-audit.yml', AUDIT_WORKFLOW, /\bmode: +["']?audit/, 'the weekly audit');
