import { startAnthropic } from '../anthropic/stand-in.ts';
import { treeOf } from '../init/support.ts';
import { createFaults, FAULT_SEED, FAULTS, seededFault } from '../support/faults.ts';
import { repoWith } from '../support/repo.ts';
import { movingBilling, shop } from './bloated.ts';
import { crowded, documentsIn, person } from './local-support.ts';
import { homeWith } from './support.ts';

const isFull = FAULT_SEED === 'all';

/** The project's document and the home folder's each need an answer. Each is failed for a whole run, retries and all. */
async function audited(args, kindOf) {
  const faults = createFaults();
  const answered = [];
  const anthropic = await startAnthropic(
    faults.script((request) => {
      if (!faults.seen.at(-1).fault) answered.push(request.messages);
      return movingBilling()(request);
    }),
  );
  const [dir, HOME] = [
    repoWith({ ...crowded(), ...shop() }),
    homeWith({ '.claude/CLAUDE.md': shop()['CLAUDE.md'].replaceAll('Fact', 'Note') }),
  ];
  const env = { ...anthropic.env, HOME, DRIFTMEND_INJECT_BYTES: '4000' };
  try {
    for (const nth of kindOf ? [1, 2] : []) {
      const kind = kindOf(nth);
      faults.failWhen(({ n }) => (n >= nth ? kind : undefined));
      const timeout = kind === 'timeout' && { DRIFTMEND_MODEL_TIMEOUT: '1' };
      const { needsHuman } = await person(dir, { ...env, ...timeout }).json('audit', ...args);
      expect(needsHuman).toContainEqual(expect.stringMatching(/^The model could not plan a repair: /));
    }
    faults.clear();
    const { needsHuman } = await person(dir, env).json('audit', ...args);
    const queued = (root) => Object.entries(treeOf(`${root}/.claude/drift/repairs`));
    const waiting = [dir, HOME].flatMap(queued).flatMap(([name, text]) => (text.includes('"pending"') ? name : []));
    return { needsHuman, answered, waiting, documents: [dir, HOME].map(documentsIn) };
  } finally {
    await anthropic.close();
  }
}

test.each(isFull ? [[[]], [['--apply']]] : [[[]]])(
  'when each request to the model fails in turn, the audit ends as a clean one, and pays for no answer twice %j',
  async (args) => {
    const clean = await audited(args);
    expect([clean.needsHuman, clean.answered.length, clean.waiting.length]).toEqual([[], 2, args.length > 0 ? 0 : 2]);
    for (const kind of isFull ? FAULTS : [undefined])
      expect(await audited(args, (nth) => kind ?? seededFault(FAULT_SEED, `local ${nth}`))).toEqual(clean);
  },
  300_000,
);
