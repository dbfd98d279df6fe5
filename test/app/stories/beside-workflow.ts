import { deliver, EXAMPLE, HEAL } from '../../action/heal-support.ts';
import { BROKEN, startTotal } from '../story.ts';
import { scene } from './shared.ts';

scene((open) => startTotal(open, { [HEAL]: EXAMPLE }))(
  'beside the heal workflow the App heals nothing and answers only `review`, until that file is deleted',
  async (world) => {
    const { github, settled, attemptsOn, incidentsOn, app } = world;
    const pull = world.propose('both', { ...BROKEN, flaky: '' });
    await settled();
    expect(attemptsOn('both')).toEqual(['1 failure']);
    await deliver(github, 'workflow_run', { workflow_run: world.runsOn('both')[0] });
    for (const verb of ['stop', 'review']) {
      await deliver(github, 'issue_comment', pull.comment('maintainer', `/driftmend ${verb}`).event);
      await settled();
    }
    const posts = [...github.issues.map(({ author }) => author), ...pull.issueComments.map(({ user }) => user.login)];
    const workflow = 'github-actions[bot]';
    expect(posts).toEqual([workflow, 'maintainer', workflow, 'maintainer', app.login]);
    expect([attemptsOn('both'), incidentsOn('both')]).toEqual([['2 failure'], []]);

    world.push('main', { [HEAL]: null });
    world.propose('alone', { flaky: '' });
    await world.until(() => attemptsOn('alone')[0] === '2 success');
  },
);
