import { relocated } from '../../local/paths.ts';
import { redact } from '../../text/redact.ts';

const SECRET_NAME =
  /^(?:ANTHROPIC|CLAUDE)|SECRET|TOKEN(?!IZER)|PASSW|PASSPHRASE|CREDENTIAL|APIKEY|(?:^|_)(?:KEYS?|PASS|PAT|AUTH|DSN|COOKIE|SESSION|WEBHOOK|JWT)(?:_|$)|_PWD$/i;

/** A URL with a password in it, however short. */
const HAS_LOGIN = /:\/\/[^\s:/@]{0,200}:[^\s/@]{1,500}@/;

/** These would lead a command back to the person's repository or folder. */
const LEADS_BACK =
  /^(?:GIT_(?:DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|PREFIX|CONFIG_(?:COUNT|VALUE_\d+))|(?:OLD)?PWD)$/;

/** The environment for a check that sees the copy at `copy`: no secret, by name or by shape, and no path to the originals. */
export async function checkEnvironment(env: NodeJS.ProcessEnv, root: string, copy: string): Promise<NodeJS.ProcessEnv> {
  const kept: NodeJS.ProcessEnv = {};
  for (const [name, value = ''] of Object.entries(env)) {
    if (SECRET_NAME.test(name) || LEADS_BACK.test(name) || HAS_LOGIN.test(value)) continue;
    if (name.toUpperCase() !== 'PATH' && (await redact(value)) !== value) continue;
    kept[name] = /^(?:HOME|USERPROFILE)$/.test(name) ? value : relocated(value, root, copy);
  }
  return kept;
}
