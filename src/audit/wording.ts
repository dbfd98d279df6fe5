import { clip } from '../text/markdown.ts';
import { plural, thousands } from '../text/plural.ts';
import { METRICS } from './metrics.ts';
import type { Audit } from './result.ts';

/** A rule of thumb for English Markdown. */
const BYTES_PER_TOKEN = 3;

export const figure = (value: number | null | undefined): string =>
  typeof value === 'number' ? thousands(value) : 'not measured';

/** The start of a text, with no word cut in half: half a key would no longer be known for one, and masked. */
export function opening(text: string, limit: number): string {
  if (text.length <= limit) return text;
  let end = limit - 1;
  while (end > 0 && /[!-~]/.test(text.charAt(end))) end--;
  return clip(text, end + 1);
}

export const tokenEstimate = (bytes: number): number => Math.round(bytes / BYTES_PER_TOKEN);

export const isGreen = ({ breaches, alarms, drift }: Audit): boolean =>
  breaches.length + alarms.length + drift.length === 0;

/** The result in one plain line. Green names what was not measured or checked. */
export function headlineOf(audit: Audit): string {
  const { breaches, drift, alarms, metrics, unread, claims } = audit;
  const unmeasured = METRICS.filter((metric) => metrics[metric] === null);
  const gaps = [
    unmeasured.length > 0 && `Not measured: ${unmeasured.join(', ')}.`,
    unread,
    claims.status === 'failed' && 'Some statements are not yet checked against the code.',
  ];
  const gap = gaps.map((text) => (text ? ` ${text}` : '')).join('');
  if (isGreen(audit))
    return `Green: ${plural(METRICS.length - unmeasured.length, 'metric')} within the thresholds.${gap}`;
  const faults = [
    ...breaches.map(({ metric, value, threshold }) => `${metric} ${figure(value)} is over ${figure(threshold)}`),
    ...(drift.length > 0 ? [plural(drift.length, 'standing drift finding')] : []),
    ...(alarms.length > 0 ? [plural(alarms.length, 'alarm')] : []),
  ];
  return `Red: ${faults.join('; ')}.${gap}`;
}

/** What else is worth knowing, a sentence each. */
export function remarksOf({ relapses, pending, heals, notes }: Audit): string[] {
  const hasHeals = heals && heals.flaky + heals.healed + heals.escalated > 0;
  return [
    ...relapses.map(
      ({ metric, repairedAt }) => `\`${metric}\` was repaired on ${repairedAt.slice(0, 10)} and has broken again.`,
    ),
    ...(pending.length > 0 ? [`${plural(pending.length, 'proposal')} pending.`] : []),
    ...(hasHeals
      ? [`This week's failures: ${heals.healed} healed, ${heals.flaky} flaky, ${heals.escalated} escalated.`]
      : []),
    ...notes,
  ];
}
