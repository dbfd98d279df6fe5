import type { JobDefinition } from '../../../config/workflow.ts';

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
export function gathersResults({ needs = [], env, steps }: JobDefinition): boolean {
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
