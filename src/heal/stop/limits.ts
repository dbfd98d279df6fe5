/** Claude Code ends the Stop hook after this long, and says nothing. `hooks/hooks.json` has the same number. */
export const STOP_HOOK_SECONDS = 1200;

/** For one run of the check. Two runs, the task's command and an escalation fit into the hook's time. */
export const CHECK_SECONDS = 480;
