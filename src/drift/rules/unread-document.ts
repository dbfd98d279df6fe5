import { MAX_FILE_BYTES, MAX_IMPORT_DEPTH, MAX_MENTIONS } from '../../limits.ts';
import { thousands } from '../../text/plural.ts';
import type { Rule } from '../rule.ts';
import { LFS_POINTER, NOT_ON_DISK } from '../unread.ts';

const LIMIT = `${thousands(MAX_FILE_BYTES)} bytes`;
const TOO_MANY = `more than ${thousands(MAX_MENTIONS)} paths, links, headings and commands`;

export const unreadDocument: Rule = {
  id: 'unread-document',
  description: 'A document could not be checked.',
  check: ({ setup }) =>
    setup.unread.map(({ path, bytes, reason }) => ({
      rule: 'unread-document',
      severity: 'info',
      path,
      line: 1,
      text: '',
      message: {
        'too-large': `Skipped: it has ${thousands(bytes)} bytes, and the limit is ${LIMIT}. Split it to have it checked.`,
        'too-dense': `Skipped: it has ${TOO_MANY}. Split it to have it checked.`,
        'not-text': 'Skipped: it is not text. Save it as UTF-8 to have it checked.',
        'cr-only': 'Skipped: its lines end with CR alone, so git takes it for one line. Save it with LF or CRLF.',
        'too-deep': `Skipped: it lies more than ${MAX_IMPORT_DEPTH} imports deep. Import it from nearer the top.`,
        'not-on-disk': `Skipped: it ${NOT_ON_DISK}`,
        'lfs-pointer': `Skipped: it ${LFS_POINTER}`,
      }[reason],
      related: [],
    })),
};
