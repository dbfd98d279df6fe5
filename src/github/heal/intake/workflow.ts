import { parseDocument } from 'yaml';
import * as z from 'zod';
import { isNestedTooDeeply } from '../../../repo/yaml-depth.ts';
import { type Repository, statusOf } from '../../api.ts';

const text = z.coerce.string().optional();

const step = z.looseObject({ name: text, uses: text, run: text });

const job = z.object({
  name: text,
  if: text,
  uses: text,
  needs: z.union([z.string().transform((id) => [id]), z.array(z.string())]).default([]),
  environment: z.unknown().optional(),
  env: z.unknown().optional(),
  steps: z.array(step).default([]),
});

const workflow = z.object({ jobs: z.record(z.string(), job) });

export type JobDefinition = z.infer<typeof job> & { id: string };

/** The jobs that a workflow file defines, or nothing if it is missing or is no workflow. */
export async function readJobDefinitions(
  { api, name }: Repository,
  path: string,
  ref: string,
): Promise<JobDefinition[] | undefined> {
  try {
    const { data } = await api.rest.repos.getContent({ ...name, path: path.replace(/@.*/, ''), ref });
    if (!('content' in data)) return undefined;
    const yaml = Buffer.from(data.content, 'base64').toString();
    if (isNestedTooDeeply(yaml)) return undefined;
    const document = parseDocument(yaml);
    if (document.errors.length > 0) return undefined;
    const jobs = workflow.safeParse(document.toJS()).data?.jobs;
    return jobs && Object.entries(jobs).map(([id, definition]) => ({ ...definition, id }));
  } catch (error) {
    // `yaml` throws a ReferenceError for an alias that it cannot resolve.
    if (statusOf(error) === 404 || error instanceof ReferenceError) return undefined;
    throw error;
  }
}

/** A job's name without the values of its matrix. */
export const familyOf = (jobName: string): string => jobName.split(' (')[0] ?? jobName;

function fitsTemplate(template: string, jobName: string): boolean {
  const [start = '', ...rest] = template.split('${{');
  if (rest.length === 0 || !jobName.startsWith(start)) return false;
  return rest.every((part) => jobName.includes(part.slice(part.indexOf('}}') + 2)));
}

/** The definitions that a job of a run may come from. The API gives only its display name. */
export function definitionsOf(definitions: JobDefinition[], jobName: string): JobDefinition[] {
  const fits: ((name: string) => boolean)[] = [
    (name) => name === jobName,
    (name) => jobName.startsWith(`${name} (`) || jobName.startsWith(`${name} / `),
    (name) => fitsTemplate(name, jobName),
  ];
  return (
    fits.map((fit) => definitions.filter(({ id, name }) => fit(name ?? id))).find((found) => found.length > 0) ?? []
  );
}

const READS_RESULTS = /needs\.[\w*-]{1,100}\.result|toJSON\( ?needs ?\)|alls-green/i;
const DOES_NOTHING = /^(?:$|#|(?:echo|exit|true|false)\b[^&|;]*$)/;

const isCheckout = (uses = ''): boolean => uses.startsWith('actions/checkout@');
const readsResults = (value: unknown): boolean => READS_RESULTS.test(JSON.stringify(value ?? ''));

/** A job that does nothing but pass on the results of those that it needs, as a required check does. */
export function gathersResults({ needs, env, steps }: JobDefinition): boolean {
  const isIdle = (run?: string): boolean => run?.split('\n').every((line) => DOES_NOTHING.test(line.trim())) ?? false;
  // Real work can be conditional on a result too, so a step's `if` shows nothing.
  const gathers = ({ if: _, ...rest }: JobDefinition['steps'][number]): boolean =>
    isCheckout(rest.uses) || isIdle(rest.run) || readsResults(rest) || (readsResults(env) && steps.length === 1);
  return needs.length > 0 && steps.length > 0 && steps.every(gathers);
}

/** Whether it was Driftmend's own Action that failed the job, as `fail-on` makes it do. */
export function failedInReview({ steps }: JobDefinition, failedStep: string | undefined): boolean {
  const reviews = steps.filter(({ uses }) => /\/driftmend@/i.test(uses ?? ''));
  if (reviews.some(({ name, uses }) => (name ?? `Run ${uses}`) === failedStep)) return true;
  return reviews.length > 0 && steps.every((each) => reviews.includes(each) || isCheckout(each.uses));
}
