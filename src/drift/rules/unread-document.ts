import { MAX_FILE_BYTES } from '../../repo/snapshot.ts';
import { thousands } from '../../text/plural.ts';
import type { Rule } from '../rule.ts';

const LIMIT = `${thousands(MAX_FILE_BYTES)} bytes`;

export const unreadDocument: Rule = {
  id: 'unread-document',
  description: `A document was skipped because it is larger than ${LIMIT}, is not UTF-8 text or lies outside a sparse checkout; always \`info\`.`,
  check: ({ setup }) =>
    setup.unread.map(({ path, bytes, reason }) => ({
      rule: 'unread-document',
      severity: 'info',
      path,
      line: 1,
      text: '',
      message: {
        'too-large': `Skipped: it has ${thousands(bytes)} bytes, and the limit is ${LIMIT}. Split it to have it checked.`,
        'not-text': 'Skipped: it is not text. Save it as UTF-8 to have it checked.',
        'not-on-disk': 'Skipped: it is not on disk. Add its folder to the sparse checkout to have it checked.',
      }[reason],
      related: [],
    })),
};
