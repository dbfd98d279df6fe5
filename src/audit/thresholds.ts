import type { Config } from '../config/config.ts';
import { UserError } from '../errors.ts';
import { METRICS, type Thresholds } from './metrics.ts';

/** The configuration's, unless a variable such as `DRIFTMEND_INJECT_BYTES` overrides one. */
export function thresholdsOf(config: Config, env: NodeJS.ProcessEnv): Thresholds {
  const thresholds = { ...config.audit.thresholds };
  for (const metric of METRICS) {
    const variable = `DRIFTMEND_${metric.replace(/[A-Z]/g, '_$&').toUpperCase()}`;
    const text = env[variable]?.trim();
    if (!text) continue;
    if (!/^\d+$/.test(text))
      throw new UserError(`${variable} is "${text}". Set it to a whole number, such as ${thresholds[metric]}.`);
    thresholds[metric] = Number(text);
  }
  return thresholds;
}
