import type * as z from 'zod';
import { UserError } from '../errors.ts';
import { withoutBom } from '../repo/edit.ts';
import { isNewer } from './version.ts';

/** The value of a JSON text, or undefined if it is not JSON. */
export function jsonIn(text: string): unknown {
  try {
    return JSON.parse(withoutBom(text));
  } catch {
    return undefined;
  }
}

/** Parses a record that only Driftmend writes, and that a person can do without. */
export function parseOwnRecord<Record>(text: string, schema: z.ZodType<Record>, file: string): Record {
  const value = jsonIn(text);
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const fault = isNewer(value) ? 'is from a later Driftmend; upgrade Driftmend' : 'is damaged; remove it';
  throw new UserError(`${file} ${fault}`, { cause: parsed.error });
}
