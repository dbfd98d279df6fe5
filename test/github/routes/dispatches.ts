import { Refusal, Reply, unsupported, Violation } from '../http.ts';
import { workflowPath } from './runs.ts';

function checkInputs(declared, given) {
  const unknown = Object.keys(given).filter((name) => !(name in declared));
  if (unknown.length) throw new Refusal(422, `Unexpected inputs provided: ${JSON.stringify(unknown)}`);
  const values = Object.entries(declared).map(([name, input]) => {
    const value = given[name] ?? input?.default;
    if (value === undefined && input?.required) throw new Refusal(422, `Required input '${name}' not provided`);
    return [name, value ?? ''];
  });
  return Object.fromEntries(values);
}

export const dispatchRoutes = {
  'POST /repos/{owner}/{repo}/actions/workflows/{workflow_id}/dispatches': {
    needs: 'actions=write',
    handle(request) {
      const { site, token, body, version } = request;
      const isOld = version === '2022-11-28';
      if (!isOld && 'return_run_details' in body) throw new Violation(422, `${version} has no return_run_details`);
      const path = workflowPath(request);
      const ref = [body.ref, `refs/heads/${body.ref}`, `refs/tags/${body.ref}`].find(
        (name) => name.startsWith('refs/') && site.resolve(name),
      );
      if (!ref) throw new Refusal(422, `No ref found for: ${body.ref}`);
      const sha = site.resolve(ref);
      const [usual, workflow] = [site.resolve('main'), sha].map((at) =>
        site.workflows(at).find((each) => each.path === path),
      );
      if (!usual?.on.workflow_dispatch || !workflow?.on.workflow_dispatch) {
        throw new Refusal(422, "Workflow does not have 'workflow_dispatch' trigger");
      }
      const inputs = checkInputs(workflow.on.workflow_dispatch.inputs ?? {}, body.inputs ?? {});
      if (!site.host.ci) throw unsupported('a dispatch without enableCi()');
      const payload = { ref, inputs, sender: site.user(token.login) };
      const run = site.host.ci.start(site, workflow, { event: 'workflow_dispatch', payload, ref, sha });
      if (isOld && !body.return_run_details) return new Reply(204);
      return { workflow_run_id: run.id, run_url: run.url, html_url: run.html_url };
    },
  },

  'POST /repos/{owner}/{repo}/dispatches': {
    needs: 'contents=write',
    handle({ site, token, body: { event_type, client_payload = {} } }) {
      if (Buffer.byteLength(JSON.stringify(client_payload)) > 65_535)
        throw new Refusal(422, 'client_payload is too large');
      site.emit('repository_dispatch', token.login, () => ({ action: event_type, branch: 'main', client_payload }));
      return new Reply(204);
    },
  },
};
