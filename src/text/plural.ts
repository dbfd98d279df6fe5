/** A whole number as `40,000`. `toLocaleString` would load locale data, which takes longer than most rules. */
export const thousands = (count: number): string => String(count).replace(/\B(?=(?:\d{3}){1,7}$)/g, ',');

/** `1 finding`, `2,000 findings`. */
export const plural = (count: number, noun: string): string => `${thousands(count)} ${noun}${count === 1 ? '' : 's'}`;
