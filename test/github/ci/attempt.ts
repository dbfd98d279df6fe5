import { timestamp } from '../http.ts';
import { addJob, jobsOf } from '../runs.ts';
import { expand, holds } from './expressions.ts';
import { runJob } from './job.ts';
import { combinations } from './workflows.ts';

const worst = (results) => ['failure', 'cancelled', 'success'].find((result) => results.includes(result)) ?? 'skipped';

function nameOf(key, { name = key }, context) {
  const values = Object.values(context.matrix).flatMap((value) =>
    typeof value === 'object' ? Object.values(value) : value,
  );
  return values.length && !String(name).includes('matrix.')
    ? `${expand(name, context)} (${values.join(', ')})`
    : expand(name, context);
}

/**
 * Runs an attempt and returns its conclusion. In a re-run, the jobs that `which` does not pick, and that need none
 * that it does, are carried over. A matrix never fails fast, so that results do not depend on timing.
 */
export async function runAttempt(plan, run, which) {
  const { site, workflow, github, outputs } = plan;
  const earlier = jobsOf(site, run, run.run_attempt - 1);
  const started = new Map();
  const outcomeOf = (key) => started.get(key) ?? started.set(key, runAll(key)).get(key);

  async function runAll(key) {
    const definition = workflow.jobs[key];
    if (definition.uses) throw new Error('The stand-in does not implement reusable workflows');
    const needed = [definition.needs ?? []].flat();
    const outcomes = await Promise.all(needed.map(outcomeOf));
    const status = {
      success: () => outcomes.every(({ result }) => result === 'success'),
      failure: () => outcomes.some(({ result }) => result === 'failure'),
      cancelled: () => plan.signal.aborted,
    };
    const context = {
      ...{ status, inputs: github.event.inputs ?? {}, secrets: {}, vars: {}, env: {}, runner: { os: 'Linux' } },
      github: { ...github, job: key, run_attempt: String(run.run_attempt) },
      needs: Object.fromEntries(
        needed.map((name, n) => [name, { result: outcomes[n].result, outputs: outputs[name] }]),
      ),
    };
    const isWanted = holds(definition.if, context);
    let ran = outcomes.some((outcome) => outcome.ran);
    const follows = ran;
    // A job that is skipped is listed once, without its matrix.
    const jobs = (isWanted ? combinations(definition.strategy?.matrix) : [{}]).map(async (matrix) => {
      const name = isWanted ? nameOf(key, definition, { ...context, matrix }) : (definition.name ?? key);
      const old = earlier.find((job) => job.name === name);
      if (old && !follows && !which(old)) {
        const { conclusion, steps, log, started_at, completed_at } = old;
        return addJob(site, run, { name, conclusion, steps, log, started_at, completed_at }).conclusion;
      }
      ran = true;
      if (!isWanted) return addJob(site, run, { name, conclusion: 'skipped' }).conclusion;
      const job = addJob(site, run, { name, status: 'in_progress', conclusion: null, completed_at: null });
      const { conclusion, outputs: given } = await runJob(plan, definition, job, { ...context, matrix });
      outputs[key] = given;
      Object.assign(job, { status: 'completed', conclusion, completed_at: timestamp() });
      return conclusion === 'failure' && definition['continue-on-error'] === true ? 'success' : conclusion;
    });
    const result = worst(await Promise.all(jobs));
    return { result, ran };
  }

  const outcomes = await Promise.all(Object.keys(workflow.jobs).map(outcomeOf));
  return plan.signal.aborted ? 'cancelled' : worst(outcomes.map(({ result }) => result));
}
