import * as z from 'zod';

/** Every record carries this. A later format must keep opening the earlier ones. */
export const formatVersion = z.literal(1, 'not a format that this Driftmend knows; upgrade Driftmend');

/** Reads the version before the rest, so that a later format is told as that and not as a list of faults. */
export const versioned = <Record>(schema: z.ZodType<Record>): z.ZodType<Record> =>
  z.looseObject({ version: formatVersion }).pipe(schema as z.ZodType<Record, { version: 1 }>);

/** Whether a later Driftmend wrote this. Such a record is never changed, and nobody is told to remove it. */
export const isNewer = (record: unknown): boolean => z.object({ version: z.number().gt(1) }).safeParse(record).success;
