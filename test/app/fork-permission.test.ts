import { RENAME, TABS } from '../action/support.ts';
import { scriptedDiagnostician } from '../anthropic/diagnostician.ts';
import { startStory } from './voice-support.ts';

test('a `/driftmend review` that only the sweep finds is followed by its review', async () => {
  const files = { ...RENAME.base, 'docs/CLAUDE.md': TABS.base['CLAUDE.md'] };
  const story = await startStory({ files, env: { DRIFTMEND_SWEEP_SECONDS: '2' } });
  try {
    story.script = scriptedDiagnostician([{ ...TABS.script[0], path: 'docs/CLAUDE.md' }]);
    const change = { ...RENAME.change, 'docs/CLAUDE.md': TABS.change['CLAUDE.md'] };
    const pull = story.propose('patch-1', change, { author: 'stranger', fork: true });
    await story.until(() => pull.reviewComments.length === 1);
    await story.settled();
    story.github.deliverTo(undefined);
    expect(await story.say(pull, 'maintainer', '/driftmend review')).toMatch(/^A model may now review/);
    expect(pull.reviewComments).toHaveLength(2);
  } finally {
    await story.close();
  }
}, 60_000);
