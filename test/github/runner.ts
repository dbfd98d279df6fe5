import fs from 'node:fs';
import path from 'node:path';
import { parse } from 'yaml';
import { runBundle, scratch } from '../support/process.ts';
import { annotationsOf, parseCommands, parseOutputs } from './workflow-commands.ts';

const WORKFLOW = '.github/workflows/driftmend.yml';

function inputVariables(inputs, token) {
  const declared = parse(fs.readFileSync(new URL('../../action.yml', import.meta.url), 'utf8')).inputs;
  const unknown = Object.keys(inputs).find((name) => !(name in declared));
  if (unknown) throw new Error(`action.yml has no input ${unknown}`);
  return Object.fromEntries(
    Object.entries(declared).map(([name, input]) => {
      const fallback = String(input.default ?? '').replace(/\$\{\{\s*github\.token\s*\}\}/, token);
      if (fallback.includes('${{')) throw new Error(`Cannot evaluate the default of ${name}: ${fallback}`);
      return [`INPUT_${name.replaceAll(' ', '_').toUpperCase()}`, String(inputs[name] ?? fallback)];
    }),
  );
}

/** For a pull request, GITHUB_SHA is a test merge: neither its head nor its base. */
function refVariables({ site }, pull) {
  if (!pull) return { GITHUB_REF: 'refs/heads/main', GITHUB_REF_NAME: 'main', GITHUB_SHA: site.resolve('main') };
  const { head, base, number } = pull;
  const person = site.identity(pull.user.login);
  const merge = { tree: site.git.commit(head.sha).tree, parents: [base.sha, head.sha], message: 'Test merge' };
  return {
    GITHUB_REF: `refs/pull/${number}/merge`,
    GITHUB_REF_NAME: `${number}/merge`,
    GITHUB_SHA: site.git.writeCommit({ ...merge, author: person, committer: person }),
    GITHUB_HEAD_REF: head.ref,
    GITHUB_BASE_REF: base.ref,
  };
}

function startRun(github, workflow, eventName, pull) {
  const fromFork = pull && pull.head.repo.id !== pull.base.repo.id;
  return github.addRun({
    name: 'Driftmend',
    path: workflow,
    event: eventName,
    status: 'in_progress',
    ...(pull && { head_sha: pull.head.sha, head_branch: pull.head.ref, head_repository: pull.head.repo }),
    pull_requests: pull && !fromFork ? [{ id: pull.id, number: pull.number, head: pull.head, base: pull.base }] : [],
  });
}

/** Starts the bundled Action as a runner does, with no checkout, as a workflow run that the stand-in lists. */
export async function runAction(github, options) {
  const { eventName = 'pull_request', event, token = github.token(), inputs = {}, env = {} } = options;
  const { workflow = WORKFLOW } = options;
  const temp = scratch();
  const workspace = scratch();
  const file = (name, text = '') => {
    fs.writeFileSync(path.join(temp, name), text);
    return path.join(temp, name);
  };
  const run = startRun(github, workflow, eventName, event.pull_request);
  const variables = {
    CI: 'true',
    GITHUB_ACTIONS: 'true',
    GITHUB_ACTION: 'driftmend',
    GITHUB_ACTOR: event.sender?.login ?? 'acme',
    GITHUB_API_URL: github.url,
    GITHUB_GRAPHQL_URL: `${github.url}/graphql`,
    GITHUB_SERVER_URL: github.url,
    GITHUB_REPOSITORY: 'acme/widgets',
    GITHUB_REPOSITORY_OWNER: 'acme',
    GITHUB_EVENT_NAME: eventName,
    GITHUB_EVENT_PATH: file('event.json', JSON.stringify(event)),
    GITHUB_JOB: 'driftmend',
    GITHUB_RUN_ID: String(run.id),
    GITHUB_RUN_NUMBER: String(run.run_number),
    GITHUB_RUN_ATTEMPT: '1',
    GITHUB_WORKFLOW: run.name,
    GITHUB_WORKSPACE: workspace,
    GITHUB_ENV: file('env'),
    GITHUB_PATH: file('path'),
    GITHUB_STATE: file('state'),
    GITHUB_OUTPUT: file('output'),
    GITHUB_STEP_SUMMARY: file('summary'),
    RUNNER_OS: 'Linux',
    RUNNER_TEMP: temp,
    ...refVariables(github, event.pull_request),
    ...inputVariables(inputs, token),
  };
  variables.GITHUB_WORKFLOW_REF = `acme/widgets/${workflow}@${variables.GITHUB_REF}`;

  const result = await (options.start ?? runBundle)('action', [], { cwd: workspace, env: { ...variables, ...env } });
  Object.assign(run, { status: 'completed', conclusion: result.code === 0 ? 'success' : 'failure' });
  const summary = fs.readFileSync(variables.GITHUB_STEP_SUMMARY, 'utf8');
  if (Buffer.byteLength(summary) > 1024 * 1024) throw new Error('The runner would drop a step summary over 1 MiB');
  const commands = [...parseCommands(result.stdout), ...parseCommands(result.stderr)];
  const outputs = parseOutputs(fs.readFileSync(variables.GITHUB_OUTPUT, 'utf8'));
  return { ...result, outputs, summary, annotations: annotationsOf(commands), commands, run };
}
