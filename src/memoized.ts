/** Calls `compute` once for each key. */
export function memoized<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const values = new WeakMap<Key, Value>();
  return (key) => {
    if (!values.has(key)) values.set(key, compute(key));
    return values.get(key) as Value;
  };
}

/** Calls `compute` once for each list of arguments, and keeps the results for as long as the function lives. */
export function memoizedByArguments<Args extends (string | undefined)[], Value>(
  compute: (...args: Args) => Value,
): (...args: Args) => Value {
  const values = new Map<string, Value>();
  return (...args) => {
    const key = args.join('\0');
    if (!values.has(key)) values.set(key, compute(...args));
    return values.get(key) as Value;
  };
}
