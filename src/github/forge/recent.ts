import { isDenied } from '../api.ts';

const MAX_PAGES = 5;
const PAGE = 100;

export const isoSeconds = (time: number): string => new Date(time).toISOString().replace(/\.\d+/, '');

/** The first few pages of a long list. One that the token may not read is empty. */
export async function firstPages<Item>(
  read: (paging: { page: number; per_page: number }) => Promise<Item[]>,
): Promise<Item[]> {
  const items: Item[] = [];
  try {
    for (let page = 1; page <= MAX_PAGES && items.length === (page - 1) * PAGE; page++)
      items.push(...(await read({ page, per_page: PAGE })));
  } catch (error) {
    if (!isDenied(error)) throw error;
  }
  return items;
}
