import picomatch from 'picomatch';

/** Tests paths against globs. Dot-folders match, since most instruction documents lie in one. */
export const globMatcher = (globs: readonly string[]): ((path: string) => boolean) => {
  if (!globs.some(Boolean)) return () => false;
  const matches = picomatch(globs.filter(Boolean), { dot: true, windows: false });
  return (path) => matches(path);
};
