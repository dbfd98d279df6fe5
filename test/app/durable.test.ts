import { isImplementer } from '../anthropic/healer.ts';
import { finished, ONCE_EACH, onRequest, startThreeFailures } from './durable-support.ts';

const LONG_MS = 240_000;

test.concurrent(
  'reversed and repeated deliveries, rate limits and a stop during a model call repeat nothing and use no attempt',
  async () => {
    const story = await startThreeFailures();
    const { github, app, until, script } = story;
    const repeatAll = async () => {
      for (const delivery of github.deliveries.toReversed()) await github.redeliver(delivery, app.webhookUrl);
    };
    const limit = { status: 403, message: 'API rate limit exceeded', headers: { 'retry-after': '1' } };
    for (const path of [/git\/refs$/, /pulls$/]) github.fail({ ...limit, method: 'POST', path });
    let delivered = false;
    let stopped: Promise<number> | undefined;
    story.script = async (request) => {
      if (isImplementer(request) && !stopped) {
        await until(() => delivered);
        stopped = app.stop();
        await until(() => app.logs.some(({ msg }) => msg === 'Stopping'));
        // Under `npm start` a signal comes twice: from the terminal, and passed on by npm.
        void app.stop();
      }
      return script(request);
    };
    try {
      github.deliverTo(undefined);
      story.fail();
      await github.ciIdle();
      github.deliverTo(app.webhookUrl);
      await repeatAll();
      await repeatAll();
      delivered = true;
      await until(() => stopped !== undefined);
      expect(await stopped).toBe(0);
      await app.start();
      await finished(story);
      expect(story.tally()).toEqual(ONCE_EACH);

      await repeatAll();
      await finished(story);
      expect(story.tally()).toEqual(ONCE_EACH);
      expect(app.troubles().map(({ msg }) => msg)).toEqual(Array(2).fill("Waiting for GitHub's rate limit"));
    } finally {
      await story.close();
    }
  },
  LONG_MS,
);

test.concurrent(
  'kill -9 in every tier, as GitHub takes a write, loses and repeats nothing',
  async () => {
    const story = await startThreeFailures();
    const { github, app, until } = story;
    const moments = new Map([
      ['retry', /rerun-failed-jobs$/],
      ['status', /issues\/\d+\/comments$/],
      ['attempt', /git\/refs$/],
      ['draft', /pulls$/],
      ['fix', /pulls$/],
      ['escalation', /issues$/],
      ['diagnose'],
      ['implement'],
    ]);
    let death: Promise<unknown> | undefined;
    const dieAt = (moment) => {
      if (!death && moments.delete(moment)) death = app.kill();
    };
    onRequest(github, ({ method, path }) => {
      if (method === 'POST') dieAt([...moments].find(([, pattern]) => pattern?.test(path))?.[0]);
    });
    const { script } = story;
    story.script = (request) => {
      dieAt(isImplementer(request) ? 'implement' : 'diagnose');
      return script(request);
    };
    try {
      story.fail();
      while (moments.size > 0 || death) {
        await until(() => death !== undefined);
        await death;
        death = undefined;
        await app.start();
      }
      await finished(story);
      // An answer that was on its way when the App died was never stored, so those two are asked for again.
      const questions = [...ONCE_EACH.questions, 'diagnose', 'implement'].sort();
      expect(story.tally()).toEqual({ ...ONCE_EACH, questions });
    } finally {
      await story.close();
    }
  },
  LONG_MS,
);
