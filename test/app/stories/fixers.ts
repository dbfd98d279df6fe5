import { setImmediate } from 'node:timers/promises';
import { zipSync } from 'fflate';
import { addArtifact } from '../../github/routes/artifacts.ts';
import { git } from '../../support/repo.ts';
import { BROKEN, MENDED, replies, startTotal } from '../story.ts';
import { scene } from './shared.ts';

scene((open) => startTotal(open))(
  "the App suggests the fixers' patch without asking a model, answers in its thread, and commits it on `/driftmend apply`",
  async (world) => {
    const { github, anthropic, dir } = world;
    const [broken, mended] = [world.commitTo('fixable', BROKEN), world.commitTo('by-hand', MENDED)];
    const patch = `${git(dir, 'diff', '--full-index', broken, mended).trimEnd()}\n`;
    const zip = zipSync({ 'driftmend.patch': Buffer.from(patch) });
    const pull = github.openPull({ head: 'fixable', author: 'maintainer' });
    const [run] = world.runsOn('fixable');
    const job = () => github.site.jobs.find(({ run_id }) => run_id === run.id);
    // Added as the job starts, the artifact is there before the run ends, as an upload step's is.
    while (!job()) await setImmediate();
    addArtifact(github.site, run, `driftmend-fix-${job().id}`, zip);

    expect(await world.status(pull, 'Accept the suggested changes')).toMatch(/^\/driftmend apply patch-/m);
    expect(pull.reviewComments.map(({ body }) => body)).toEqual(['```suggestion\ntotal = 4\n```']);
    // Without a digest, the comment has to be from a later second than the patch.
    await world.pass(1);
    expect(await world.say(pull, 'maintainer', '/driftmend apply')).toBe("Committing the fixers' patch.");
    await world.status(pull, 'patch is committed');
    await world.until(() => world.attemptsOn('fixable')[1] === '1 success');
    expect([anthropic.requests, github.issues]).toEqual([[], []]);

    pull.reply('maintainer', pull.reviewComments[0].id, '/driftmend stop');
    expect(await world.until(() => replies(pull)[1])).toBe('There is nothing to stop.');
    expect(pull.reviewComments).toHaveLength(3);
  },
);
