/**
 * Runs `work` where git starts no program of the project's: a file monitor that the repository's settings name, or on
 * Windows a `git` in its folder. The person's own check, which may run afterwards, gets the environment as it was.
 */
export async function withGuardedGit<Result>(work: () => Promise<Result>): Promise<Result> {
  const { env } = process;
  const settings = Number(env.GIT_CONFIG_COUNT ?? 0);
  const guards = {
    GIT_CONFIG_COUNT: String(settings + 1),
    [`GIT_CONFIG_KEY_${settings}`]: 'core.fsmonitor',
    [`GIT_CONFIG_VALUE_${settings}`]: '',
    NoDefaultCurrentDirectoryInExePath: '1',
  };
  const earlier = Object.keys(guards).map((name) => [name, env[name]] as const);
  Object.assign(env, guards);
  try {
    return await work();
  } finally {
    for (const [name, value] of earlier) {
      if (value === undefined) delete env[name];
      else env[name] = value;
    }
  }
}
