import type * as z from 'zod';
import { UserError } from '../errors.ts';
import { withoutBom } from '../repo/edit.ts';
import { isNewer } from './version.ts';

/** Parses a record that only Driftmend writes, and that a person can do without. */
export function parseOwnRecord<Record>(text: string, schema: z.ZodType<Record>, file: string): Record {
  let value: unknown;
  try {
    value = JSON.parse(withoutBom(text));
    return schema.parse(value);
  } catch (cause) {
    const fault = isNewer(value) ? 'is from a later Driftmend; upgrade Driftmend' : 'is damaged; remove it';
    throw new UserError(`${file} ${fault}`, { cause });
  }
}
