import { explained, type Repository } from '../api.ts';

export const AUDIT_EVENT = 'driftmend-audit';

export async function askApp({ api, name }: Repository, commit: string): Promise<void> {
  const request = { ...name, event_type: AUDIT_EVENT, client_payload: { commit } };
  await explained('ask the App for an audit', 'contents: write', api.rest.repos.createDispatchEvent(request));
}
