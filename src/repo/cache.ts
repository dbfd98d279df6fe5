/**
 * What earlier runs worked out. A key names all that its value depends on, so an entry can be missing but never stale.
 * Values are plain data, maps and sets.
 */
export interface Cache {
  get<Value>(key: readonly unknown[]): Value | undefined;
  set(key: readonly unknown[], value: unknown): void;
  /** Keeps nothing more of this run, which met something that no key tells of. */
  distrustRun(): void;
}

export const NO_CACHE: Cache = { get: () => undefined, set: () => {}, distrustRun: () => {} };

/** The value under `key`, which is computed and kept if it is not there. */
export async function cached<Value>(
  cache: Cache,
  key: readonly unknown[],
  compute: () => Promise<Value>,
): Promise<Value> {
  const known = cache.get<Value>(key);
  if (known !== undefined) return known;
  const value = await compute();
  if (value !== undefined) cache.set(key, value);
  return value;
}
