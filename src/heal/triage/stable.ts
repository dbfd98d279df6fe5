const ABSOLUTE = /(?<![\w.:/\\@-])(?:file:\/\/)?(?:[A-Za-z]:)?(?:[/\\]{1,2}[\w.@~+-]+){2,}/g;
const fileName = (path: string): string => /[/\\]([^/\\]+\.[A-Za-z]\w{0,5})$/.exec(path)?.[1] ?? '<folder>';

/** In a test's name, an absolute path may be a route, so only source files and temporary paths are shortened. */
const MACHINE_PATH = /\.(?:[cm]?[jt]sx?|py|rb)$|^\/(?:tmp|private|var\/folders)\/|\\Temp\\/;

export const stableName = (name: string): string =>
  name
    .replace(ABSOLUTE, (path) => (MACHINE_PATH.test(path) ? fileName(path) : path))
    .replace(/(?<=\w)\\(?=[\w\\.-]{1,200}\.(?:[cm]?[jt]sx?|py|rb)\b)/g, '/')
    .replace(/(localhost|127\.0\.0\.1):\d+/g, '$1');

/** What differs between two runs that fail alike. */
const VOLATILE = [
  /##\[error\]|\[gw\d+\]|\[ *\d+%\]|^\d+\) |^not ok \d+/,
  /\b\d{4}-\d\d-\d\d(?:[T_ ][\d:._]+Z?)?|\b\d\d:\d\d:\d\d(?:\.\d+)?/,
  /\b0x[\da-f]+|\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|\b(?=[a-f]{0,40}\d)[\da-f]{7,}\b/,
  /(?<![\d.])\d+(?:\.\d+)? ?(?:[mµn]?s|m|sec(?:ond)?s?|min(?:ute)?s?|[kmg]i?b)\b/,
  /:\d+|\(\d+(?:,\d+)?\)|\[\d+,\d+\]|\b(?:line|port|pid|column|attempt)[ =:]{1,2}\d+|^\d+(?=:)/,
  /(?<![\d.])v?\d+(?:\.\d+)+|\d{4,}|\b(?:ubuntu|windows|macos|linux|darwin|win32|x64|x86_64|arm64|aarch64)\b/,
];
const VOLATILE_PART = new RegExp(VOLATILE.map(({ source }) => source).join('|'), 'gi');

/** A line without what changes from run to run: folders, times, ports, ids, versions and line numbers. */
export const stableLine = (line: string): string =>
  line
    .replace(ABSOLUTE, fileName)
    .replace(/(https?:\/\/[^\s?]{1,300})\?\S+/g, '$1')
    .replaceAll('\\', '/')
    .replace(VOLATILE_PART, '')
    .replace(/\s+/g, ' ')
    .trim();
