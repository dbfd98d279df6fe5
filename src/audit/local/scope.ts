import { loadConfig } from '../../config/load.ts';
import { UserError } from '../../errors.ts';
import { loadSetup } from '../../instructions/setup.ts';
import { openProject } from '../../local/project.ts';
import type { RepairProposal } from '../../proposals/repair.ts';
import { overlay, type Patch } from '../../repo/patch.ts';
import { scopeFault } from '../repair/scope.ts';
import { homePlace } from './home.ts';

const sideOf = ({ files }: RepairProposal, side: 'before' | 'after'): Patch =>
  new Map(files.map((file) => [file.path, file[side]]));

/** Refuses changes that no audit may make, whatever the entry says. A project's settings do not apply to the home folder. */
export async function requireScope(entry: RepairProposal): Promise<void> {
  const { snapshot, config } =
    entry.place === 'home'
      ? { ...homePlace(entry.root), config: await loadConfig(undefined) }
      : await openProject(entry.root);
  const setup = await loadSetup(overlay(snapshot, sideOf(entry, 'before')), config);
  const fault = await scopeFault(setup, sideOf(entry, 'after'));
  if (fault) throw new UserError(`${entry.id} is out of an audit's scope: ${fault.replace(/\.$/, '')}. Reject it.`);
}
