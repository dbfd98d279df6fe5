import { textOf } from './stand-in.ts';

export const isSceptic = (request) => 'upheld' in request.output_config.format.schema.properties;

/** The documents in a request, as `{ path: [{ line, text }] }`, without the lines that an edit removed. */
export function documentsIn(request) {
  const documents = {};
  let lines = [];
  for (const row of textOf(request).split('\n')) {
    const opening = /^<document-\w+ path=("(?:[^"\\]|\\.)*")/.exec(row);
    const numbered = /^\+?(\d+)\| (.*)$/s.exec(row);
    if (opening) lines = documents[JSON.parse(opening[1])] ??= [];
    if (numbered) lines.push({ line: Number(numbered[1]), text: numbered[2] });
  }
  return documents;
}

function cite(documents, path, quote) {
  const lines = documents[path] ?? [];
  const text = lines.map((line) => line.text).join('\n');
  const at = text.indexOf(quote);
  return at < 0 ? undefined : { path, line: lines[text.slice(0, at).split('\n').length - 1].line, quote };
}

/**
 * A script for `startAnthropic`. It claims each of `conflicts` whose two quotes stand in the request, and upholds
 * every claim as the sceptic. A conflict is `{ severity, path, quote, otherPath, otherQuote, rationale, replacement }`.
 * The replacement takes the place of `quote`, or of `fixQuote` in `fixPath`: `''` deletes, and without one there is
 * no fix. `cause` quotes what the edit added or removed, when neither passage is new.
 */
export const scriptedDiagnostician = (conflicts) => (request) => {
  if (isSceptic(request)) return { answer: { reason: 'Both apply, and they disagree.', upheld: true } };
  const documents = documentsIn(request);
  const claims = conflicts.flatMap((conflict) => {
    const { path, quote, otherPath = path, otherQuote, fixPath = path, fixQuote = quote, replacement } = conflict;
    const { severity = 'hard', rationale = 'The two passages disagree.', cause = null } = conflict;
    const passage = cite(documents, path, quote);
    const other = cite(documents, otherPath, otherQuote);
    const replaced = cite(documents, fixPath, fixQuote);
    const fix = replaced && replacement !== undefined ? { ...replaced, replacement } : null;
    return passage && other ? [{ passage, other, cause, rationale, severity, fix }] : [];
  });
  return { answer: { conflicts: claims } };
};
