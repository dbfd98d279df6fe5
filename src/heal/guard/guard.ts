import type { Config } from '../../config/config.ts';
import type { Change } from '../../repo/change.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { protectedFiles } from './protected.ts';
import type { Violation } from './violation.ts';

export { isTestFile } from './paths.ts';

/** Why a change may not pass as a fix; empty if it may. `snapshot` is the tree after it. */
export async function guard(snapshot: Snapshot, change: Change, config: Config): Promise<Violation[]> {
  return protectedFiles(snapshot, change, config);
}
