import { parseDocument } from 'yaml';
import * as z from 'zod';
import { withoutBom } from '../../../repo/edit.ts';
import { isNestedTooDeeply } from '../../../repo/yaml-depth.ts';
import { type Repository, statusOf } from '../../api.ts';

const word = z.union([z.string(), z.number()]).transform(String);
const list = z.union([word.transform((one) => [one]), z.array(word), z.null().transform(() => undefined)]).optional();

const input = z.object({ required: z.unknown().optional(), default: z.unknown().optional() }).nullable();

const trigger = z.object({
  branches: list,
  'branches-ignore': list,
  tags: list,
  'tags-ignore': list,
  paths: list,
  'paths-ignore': list,
  types: list,
  inputs: z.record(z.string(), input).nullish(),
});

const filters = z.preprocess((value) => (value === null ? {} : value), trigger.optional()).optional();

const asMap = (on: unknown): unknown =>
  typeof on === 'string' || Array.isArray(on) ? Object.fromEntries([on].flat().map((event) => [event, {}])) : on;

const workflow = z.object({
  on: z.preprocess(asMap, z.object({ push: filters, pull_request: filters, workflow_dispatch: filters })),
});

export type Trigger = z.infer<typeof trigger>;

/** Those that can run an attempt's code. `pull_request_target` runs the base's. */
export type Triggers = z.infer<typeof workflow>['on'];

/** A workflow that GitHub could not read has none. */
export function parseTriggers(text: string): Triggers {
  if (isNestedTooDeeply(text)) return {};
  try {
    return workflow.parse(parseDocument(withoutBom(text)).toJS()).on;
  } catch {
    return {};
  }
}

export async function readTriggers(
  { api, name }: Repository,
  path: string,
  ref: string,
): Promise<Triggers | undefined> {
  try {
    const { data } = await api.rest.repos.getContent({ ...name, path, ref });
    return 'content' in data ? parseTriggers(Buffer.from(data.content, 'base64').toString()) : undefined;
  } catch (error) {
    if (statusOf(error) === 404) return undefined;
    throw error;
  }
}
