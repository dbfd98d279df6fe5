import { textOf } from './stand-in.ts';

const asksFor = (field) => (request) => field in request.output_config.format.schema.properties;

export const isChecker = asksFor('falseStatements');
export const isClaimSceptic = asksFor('rulings');
/** The sceptic's second question, about the text with its fix made. */
export const isCorrection = (request) =>
  isClaimSceptic(request) && textOf(request).includes('These claims were upheld.');

/** What a request shows between tags of these kinds, as `{ path: text }`. */
export function shownIn(request, ...kinds) {
  const shown = {};
  const blocks = textOf(request).matchAll(/^<((\w+)-\w+) path=("(?:[^"\\]|\\.)*")>\n(.*?)\n<\/\1>$/gms);
  for (const [, , kind, path, text] of blocks) {
    if (kinds.includes(kind)) shown[JSON.parse(path)] = (shown[JSON.parse(path)] ?? '') + text;
  }
  return shown;
}

/** An answer in the form that this turn takes: the last one has no place for look-ups. */
export const concluding = (request, answer) => ({
  answer: asksFor('lookups')(request) ? { lookups: [], ...answer } : answer,
});

/** The sceptic's answer, with `isFalse(claim)` as its ruling on each claim in the request. */
export function ruling(request, isFalse) {
  const claims = [...textOf(request).matchAll(/^<claim-\w+>\n(.*)$/gm)].map(([, json]) => JSON.parse(json));
  const rulings = claims.map((claim) => ({
    number: claim.number,
    reason: 'The code shows it.',
    isFalse: isFalse(claim),
  }));
  return concluding(request, { rulings });
}

/**
 * A script for `startAnthropic`. It suspects each of `statements` whose two quotes stand in the request. As the
 * sceptic it upholds every claim, and finds every correction true. A statement is
 * `{ path, quote, codePath, codeQuote, reason, replacement }`; without a replacement there is no fix.
 * Any other question goes to the script `otherwise`.
 */
export const scriptedChecker = (statements, otherwise) => (request, index) => {
  if (isClaimSceptic(request)) return ruling(request, () => !isCorrection(request));
  if (!isChecker(request)) return otherwise(request, index);
  const [documents, code] = [shownIn(request, 'document'), shownIn(request, 'change', 'code', 'file')];
  const falseStatements = statements
    .filter(
      ({ path, quote, codePath, codeQuote }) => documents[path]?.includes(quote) && code[codePath]?.includes(codeQuote),
    )
    .map((statement) => ({ reason: 'The code does otherwise.', replacement: null, ...statement }));
  return concluding(request, { falseStatements });
};

/** A default that a document states, beside a file that no model may see. */
export const RETRIES = {
  base: {
    'CLAUDE.md': '# Client\n\nThe upload client makes 3 attempts (`maxUploadAttempts`) before it gives up.\n',
    'src/upload.ts': 'export const uploadClient = {\n  maxUploadAttempts: 3,\n};\n',
    '.env': 'MAX_UPLOAD_ATTEMPTS=3\nUPLOAD_CLIENT=only-in-env\n',
  },
  change: {
    'src/upload.ts': 'export const uploadClient = {\n  maxUploadAttempts: 5,\n};\n',
    '.env': 'MAX_UPLOAD_ATTEMPTS=5\nUPLOAD_CLIENT=only-in-env\n',
  },
  statement: {
    path: 'CLAUDE.md',
    quote: 'makes 3 attempts',
    codePath: 'src/upload.ts',
    codeQuote: 'maxUploadAttempts: 5,',
    reason: 'The document says 3 attempts, and the code makes 5.',
    replacement: 'makes 5 attempts',
  },
  fixed: '# Client\n\nThe upload client makes 5 attempts (`maxUploadAttempts`) before it gives up.\n',
};
