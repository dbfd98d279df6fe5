import { createHash } from 'node:crypto';

const contents = (name) => `${createHash('sha256').update(name).digest('hex')}\n`;

export const lines = (...rows) => `${rows.join('\n')}\n`;

export const fence = (language, ...rows) => [`\`\`\`${language}`, ...rows, '```'].join('\n');

/** Files whose contents differ, so that git pairs none of them by accident. */
export const files = (...names) => Object.fromEntries(names.map((name) => [name, contents(name)]));

export const deleted = (...names) => Object.fromEntries(names.map((name) => [name, null]));

/** Moves files that `files` made. */
export const moved = (renames) =>
  Object.fromEntries(
    Object.entries(renames).flatMap(([from, to]) => [
      [from, null],
      [to, contents(from)],
    ]),
  );

/** Each finding of the reference rules on one line, followed by the line that its fix writes. */
export const outcome = ({ findings }) =>
  findings
    .filter(({ rule }) => /^(stale|broken)-/.test(rule))
    .map(({ severity, rule, path, line, text, fix }) => {
      const written = fix?.diff.split(/\r?\n/).find((row) => /^\+(?!\+\+ )/.test(row));
      return `${severity} ${rule} ${path}:${line} ${text}${written ? ` => ${written.slice(1)}` : ''}`;
    });
