import native, { type PlatformPath } from 'node:path';

// Absolute paths on this machine. `system` lets another system's rules be tested here.

/** The path of `file` from `folder`, written with `/`; undefined if it lies outside, or on another drive. */
export function pathWithin(folder: string, file: string, system: PlatformPath = native): string | undefined {
  const path = system.relative(folder, file);
  const names = path.split(system.sep);
  return system.isAbsolute(path) || names[0] === '..' ? undefined : names.join('/');
}

export const holds = (folder: string, file: string): boolean => pathWithin(folder, file) !== undefined;

/** `text`, with each mention of the folder `from` leading to `to`. Windows takes either slash, and any case. */
export function relocated(text: string, from: string, to: string, system: PlatformPath = native): string {
  const isWindows = system.sep === '\\';
  const names = from.split(system.sep).map((name) => name.replace(/\W/g, '\\$&'));
  const mention = `(?<![\\w.-])${names.join(isWindows ? '(?:/|\\\\{1,2})' : '/')}(?![\\w.-])`;
  // The new path is spelled like the old, which may stand in a string with doubled backslashes.
  const spelledLike = (old: string): string => to.replaceAll(system.sep, /\/|\\{1,2}/.exec(old)?.[0] ?? system.sep);
  return text.replace(new RegExp(mention, isWindows ? 'gi' : 'g'), spelledLike);
}
