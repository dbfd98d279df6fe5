import * as z from 'zod';

/** Every record carries this. A later format must keep opening the earlier ones. */
export const formatVersion = z.literal(1, 'not a format that this Driftmend knows; upgrade Driftmend');
