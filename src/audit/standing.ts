import { diagnose } from '../drift/diagnose.ts';
import type { Diagnosis } from '../drift/diagnosis.ts';
import { type Model, OverBudget } from '../model/model.ts';
import type { Breach } from './metrics.ts';
import type { AuditRequest } from './result.ts';

const stoppingAt = (usd: number, model: Model): Model => ({
  usage: model.usage,
  async ask(question) {
    if (model.usage().costUsd >= usd) throw new OverBudget('the other half of the spending cap is kept for repairs');
    return model.ask(question);
  },
});

/** The project's standing drift: what the rules find and, with `readCode`, the statements that the code contradicts. */
export function standingDiagnosis(request: AuditRequest, breaches: readonly Breach[]): Promise<Diagnosis> {
  const { places, config, rejected, habits, checker = request.model } = request;
  const repairsNeedModel = habits !== undefined || breaches.some(({ metric }) => metric === 'injectBytes');
  const model = repairsNeedModel && 'ask' in checker ? stoppingAt(config.maxCostUsd / 2, checker) : checker;
  return diagnose({ ...places[0], config, rejected, model, skipContradictions: true });
}
