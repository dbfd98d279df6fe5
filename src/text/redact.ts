import { labelledSecrets, type Range } from './secret-labels.ts';

/** What stands in a secret's place. */
export const MASK = '[REDACTED]';

const TOKENS = [
  // An installation token: the app's id, then a JSON Web Token, which a log may have cut off.
  /ghs_[A-Za-z\d]{1,40}_(?=[\w-]{0,60}[\dA-Z])[\w-]{8,}(?:\.[\w-]+){0,2}/,
  /sk-(?=[\w-]{0,60}\d)[\w-]{20,}/,
  /(?:gh[pousr]|github_pat|npm|hf|gsk|dop_v1|sbp|whsec|[rs]k_(?:live|test))_(?=\w{0,60}[\dA-Z])\w{20,}/,
  /(?:glpat|xox[a-z]|xapp|pypi|xai)-(?=[\w-]{0,60}\d)[\w-]{20,}/,
  /(?:AIza|ya29\.|GOCSPX-)[\w-]{28,}/,
  /(?:AKIA|ASIA)[A-Z\d]{16}\b/,
  /eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]{8,}/,
];
/** A word also starts after the `\n` of a quoted string and the `%3D` of an address. */
const WORD_START = /(?:(?<![\w-])|(?<=\\[nrt]|%[\dA-Fa-f]{2}))/;
const TOKEN = new RegExp(`${WORD_START.source}(?:${TOKENS.map(({ source }) => source).join('|')})`, 'g');

/** Its place shows it to be a password, however much it looks like a word. */
const IN_ADDRESS = /:\/\/[^\s:/@]{0,100}:((?!(?:password|secret|\*{6,201})@)[^\s/@$<{][^\s/@]{5,200})@/dgi;

const KEY_BLOCK = /-----BEGIN [A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,6}-----((?:(?!-----)[\s\S]){0,16000})(-----END)?/dg;

/** Also finds a key that is cut off, or has a log's timestamps between its lines. */
function privateKeys(text: string): Range[] {
  return [...text.matchAll(KEY_BLOCK)].flatMap((block): Range[] => {
    const [start, end] = block.indices?.[1] ?? [0, 0];
    const runs = [...text.slice(start, end).matchAll(/[A-Za-z\d+/=]{40,}/g)].map(
      (run): Range => [start + run.index, start + run.index + run[0].length],
    );
    return runs[0] && block[2] ? [[runs[0][0], end]] : runs;
  });
}

function commonShapes(text: string): Range[] {
  const tokens = [...text.matchAll(TOKEN)].map((match): Range => [match.index, match.index + match[0].length]);
  const passwords = [...text.matchAll(IN_ADDRESS)].flatMap(({ indices }) => (indices?.[1] ? [indices[1]] : []));
  return [...tokens, ...labelledSecrets(text), ...passwords, ...privateKeys(text)];
}

// The first obeys `secretlint-disable` comments in the text, and the second reads files from disk.
const UNWANTED_RULES = /-(?:filter-comments|gcp)$/;

async function vendorShapes(content: string): Promise<Range[]> {
  const [{ lintSource }, { rules }, { secretLintProfiler }] = await Promise.all([
    import('@secretlint/core'),
    import('@secretlint/secretlint-rule-preset-recommend'),
    import('@secretlint/profiler'),
  ]);
  // The profiler keeps every mark for the life of the process, and searches them all for each new one.
  secretLintProfiler.mark = () => {};
  const wanted = rules.filter(({ meta }) => !UNWANTED_RULES.test(meta.id));
  const { messages } = await lintSource({
    source: { content, filePath: 'text', contentType: 'text' },
    options: { config: { rules: wanted.map((rule) => ({ id: rule.meta.id, rule })) }, noPhysicFilePath: true },
  });
  return messages.map(({ range }) => range);
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code starts with one
const COLOUR = /\x1b(?:\[[\d;:?]{0,64}[A-Za-z]|[()][AB0-2]|[78])/g;

const shapesIn = async (text: string): Promise<Range[]> => [...commonShapes(text), ...(await vendorShapes(text))];

/** The secrets that a terminal would show, whatever colour or cursor codes stand before or inside them. */
async function secretsIn(text: string): Promise<Range[]> {
  const shown = text.replace(COLOUR, '');
  if (shown === text) return shapesIn(text);
  // A code may also be all that parts a secret from the word beside it.
  const parted = await shapesIn(text.replace(COLOUR, (code) => ' '.repeat(code.length)));
  const ranges = await shapesIn(shown);
  if (ranges.length === 0) return parted;
  const offsets = new Uint32Array(shown.length);
  let [from, to] = [0, 0];
  for (const { 0: code, index } of `${text}\x1b[m`.matchAll(COLOUR)) {
    while (from < index) offsets[to++] = from++;
    from += code.length;
  }
  return parted.concat(
    ranges.map(([start, end]): Range => [offsets[start] ?? 0, (offsets[end - 1] ?? text.length) + 1]),
  );
}

/** The text with secrets masked. Every line stays on its line number. */
export async function redact(text: string): Promise<string> {
  const ranges = (await secretsIn(text)).sort((a, b) => a[0] - b[0]);
  const merged: [number, number][] = [];
  for (const [start, end] of ranges) {
    const last = merged.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else merged.push([start, end]);
  }
  let redacted = '';
  let position = 0;
  for (const [start, end] of merged) {
    redacted += text.slice(position, start) + text.slice(start, end).replace(/[^\r\n]+/g, MASK);
    position = end;
  }
  return redacted + text.slice(position);
}

/** Masks the secrets in every string of a JSON value. */
export async function redactJson(value: unknown): Promise<unknown> {
  if (typeof value === 'string') return redact(value);
  if (Array.isArray(value)) return Promise.all(value.map(redactJson));
  if (typeof value !== 'object' || value === null) return value;
  const entries = Object.entries(value).map(async ([key, inner]) => [key, await redactJson(inner)]);
  return Object.fromEntries(await Promise.all(entries));
}
