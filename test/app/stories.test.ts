// One file, so that one App serves them all. Pick a story with `-t`.
import './stories/intake.ts';
import './stories/retry.ts';
import './stories/verify.ts';
import './stories/attempts.ts';
import './stories/evidence.ts';
import './stories/afterwards.ts';
import './stories/voice.ts';
import './stories/silence.ts';
import './stories/fixers.ts';
import './stories/fork.ts';
import './stories/beside-workflow.ts';
import './stories/hostile.ts';
import './stories/faults.ts';
