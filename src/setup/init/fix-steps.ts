// The team's CI is theirs, so `init` only says what to add to it.
import { stringify } from 'yaml';
import EXAMPLE from '../../../examples/driftmend-fix.yml' with { type: 'text' };
import type { Workflow } from '../../config/workflow.ts';

const EXAMPLE_CHECK = 'run: npm run lint\n';
const STEPS = EXAMPLE.slice(EXAMPLE.indexOf('      - id: fix'));
const CHECKS_STYLE = /\b(?:lint|format|fmt|prettier|eslint|biome|ruff|black|gofmt|clippy|rubocop)\b/;
/** An installation is no check, and a command with more to it may not work as it is in another step. */
const UNFIT = /\b(?:install|add)\b|\$|\n./;

/** The first job that checks formatting or lint at the workspace's root, with its commands as one. */
function styleCheckIn(workflows: [path: string, workflow: Workflow][]): { place: string; check: string } | undefined {
  for (const [path, { defaults, jobs }] of workflows) {
    for (const job of jobs) {
      const checks = job.steps.flatMap((step) => {
        const isElsewhere = JSON.stringify([defaults, job.defaults, step]).includes('working-directory');
        return step.run && CHECKS_STYLE.test(step.run) && !UNFIT.test(step.run) && !isElsewhere ? step.run.trim() : [];
      });
      if (checks.length > 0) return { place: `the job \`${job.id}\` in ${path}`, check: checks.join(' && ') };
    }
  }
  return undefined;
}

/** The two steps of `mode: fix`, filled in for the repository's own CI as far as that can be told. */
export function fixStepsNote(workflows: [path: string, workflow: Workflow][]): string {
  const found = styleCheckIn(workflows);
  const place = found?.place ?? 'the job that checks formatting, with its command as `run`';
  const steps = found ? STEPS.replace(EXAMPLE_CHECK, () => stringify({ run: found.check }, { lineWidth: 0 })) : STEPS;
  return `To get your formatter's and linter's fixes with no key, add these steps to the end of ${place}:\n\n${steps}`;
}
