import { UserError } from '../../errors.ts';
import { type Repository, statusOf } from '../api.ts';
import { parseWorkflow, type Workflow } from './parse.ts';

type Contents = Pick<Workflow, 'on' | 'jobs'>;

function parsed(yaml: string, path: string): Contents {
  try {
    return parseWorkflow(yaml, path);
  } catch (error) {
    if (error instanceof UserError) return { on: {}, jobs: [] };
    throw error;
  }
}

/** Nothing if the file is missing. One that cannot be parsed has no triggers and no jobs. */
export async function readWorkflow(
  { api, name }: Repository,
  path: string,
  ref: string,
): Promise<Contents | undefined> {
  try {
    // A run's path may end in the ref that it came from.
    const { data } = await api.rest.repos.getContent({ ...name, path: path.replace(/@.*/, ''), ref });
    return 'content' in data ? parsed(Buffer.from(data.content, 'base64').toString(), path) : undefined;
  } catch (error) {
    if (statusOf(error) === 404) return undefined;
    throw error;
  }
}
