import { generateKeyPairSync, randomBytes, verify } from 'node:crypto';
import { Refusal, timestamp } from './http.ts';

const PERMISSIONS = { actions: 'write', contents: 'write', issues: 'write', pull_requests: 'write' };

const WEBHOOK_SECRET = randomBytes(16).toString('hex');
let keys = null;

const privateKey = () => {
  keys ??= generateKeyPairSync('rsa', { modulusLength: 2048 });
  return keys.privateKey.export({ type: 'pkcs8', format: 'pem' });
};

/** The same for every server, so that one App process can serve one after another. */
export const credentials = () => ({ appId: 77, privateKey: privateKey(), webhookSecret: WEBHOOK_SECRET });

/** An App with one installation, on every repository. Its fields may be changed while the server runs. */
export function createApp(site, { permissions = PERMISSIONS, tokenSeconds = 3600 } = {}) {
  const granted = Object.entries(permissions).map(([name, level]) => [name.replace('-', '_'), level]);
  return {
    ...credentials(),
    installationId: site.nextId(),
    login: site.user('driftmend[bot]').login,
    permissions: { ...Object.fromEntries(granted), metadata: 'read' },
    tokenSeconds,
    installed: true,
  };
}

export const describeInstallation = (site, { installationId, appId, permissions } = site.host.app) => ({
  id: installationId,
  app_id: appId,
  app_slug: 'driftmend',
  account: site.repository().owner,
  target_type: 'Organization',
  repository_selection: 'all',
  permissions,
  suspended_at: null,
});

function claimsOf(jwt) {
  try {
    const [header, claims, signature] = jwt.split('.').map((part) => Buffer.from(part, 'base64url'));
    const signed = Buffer.from(jwt.slice(0, jwt.lastIndexOf('.')));
    if (JSON.parse(header).alg === 'RS256' && verify('sha256', signed, keys.publicKey, signature)) {
      return JSON.parse(claims);
    }
  } catch {
    // Refused below, like a bad signature.
  }
  throw new Refusal(401, 'A JSON web token could not be decoded');
}

export function checkJwt(app, authorization = '') {
  const { iss, iat, exp } = claimsOf(/^bearer (.+)$/i.exec(authorization)?.[1]);
  const now = Date.now() / 1000;
  if (String(iss) !== String(app?.appId)) throw new Refusal(404, 'Integration not found');
  if (!(iat <= now))
    throw new Refusal(401, "'Issued at' claim ('iat') must be an Integer representing a time in the past");
  if (!(exp > now))
    throw new Refusal(
      401,
      "'Expiration time' claim ('exp') must be a numeric value representing the future time at which the assertion expires",
    );
  if (exp > now + 600) throw new Refusal(401, "'Expiration time' claim ('exp') is too far in the future");
}

export function issueToken(site, { permissions = site.host.app.permissions, repositories, repository_ids }) {
  const { app, sites } = site.host;
  const isHeld = ([name, level]) => ['write', level].includes(app.permissions[name]);
  if (!Object.entries(permissions).every(isHeld)) {
    throw new Refusal(422, 'The permissions requested are not granted to this installation.');
  }
  const wanted = [...(repositories ?? []), ...(repository_ids ?? [])];
  const only = wanted.map((key) => sites.find((each) => each.name === key || each.repository().id === key));
  if (only.includes(undefined)) {
    throw new Refusal(
      422,
      'There is at least one repository that does not exist or is not accessible to the parent installation.',
    );
  }
  const token = `stand-in-${randomBytes(12).toString('hex')}`;
  const expiresAt = Date.now() + app.tokenSeconds * 1000;
  const limits = { expiresAt, only: only.length ? only : undefined };
  site.tokens.set(token, { permissions: { ...permissions }, login: app.login, isInstallation: true, ...limits });
  const repository_selection = only.length ? 'selected' : 'all';
  return { token, expires_at: timestamp(new Date(expiresAt)), permissions, repository_selection };
}
