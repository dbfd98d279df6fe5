export const DAY_MS = 86_400_000;

export const secondsSince = (time: number): number => (Date.now() - time) / 1000;
