import { parseWorkflow, type Workflow } from '../../config/workflow.ts';
import { UserError } from '../../errors.ts';
import { type Repository, statusOf } from '../api.ts';

type Contents = Pick<Workflow, 'on' | 'jobs'>;

/** Nothing if the file is missing. One that cannot be parsed has no triggers and no jobs. */
export async function readWorkflow({ api, name }: Repository, at: string, ref: string): Promise<Contents | undefined> {
  // A run's path may end in the ref that it came from.
  const path = at.replace(/@.*/, '');
  const reply = await api.rest.repos.getContent({ ...name, path, ref }).catch((error: unknown) => {
    if (statusOf(error) !== 404) throw error;
  });
  if (!reply || !('content' in reply.data)) return undefined;
  try {
    return parseWorkflow(Buffer.from(reply.data.content, 'base64').toString(), path);
  } catch (error) {
    if (error instanceof UserError) return { on: {}, jobs: [] };
    throw error;
  }
}
