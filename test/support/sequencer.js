import Sequencer from '@jest/test-sequencer';

/** With no times from an earlier run, jest starts with the largest files. These are small, and take longest. */
const LONGEST = /\/(?:stories|action\/action|faults|platform)\.test\.ts$/;

export default class LongestFirst extends (Sequencer.default ?? Sequencer) {
  sort(tests) {
    return super.sort(tests).sort((a, b) => LONGEST.test(b.path) - LONGEST.test(a.path));
  }
}
