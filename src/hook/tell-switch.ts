import fs from 'node:fs';
import { loadUserConfig, userConfigPath } from '../config/user.ts';

/** Whether the person lets the hooks tell the agent. The parser is slow to load, and is spared wherever the answer is plain. */
export async function isTelling(env: NodeJS.ProcessEnv): Promise<boolean> {
  const file = userConfigPath(env);
  const text = fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : '';
  if (!text.includes('tellAgent')) return true;
  const plain = /^\uFEFF?tellAgent: +(true|false)(?=\s|$)/m.exec(text)?.[1];
  return plain ? plain === 'true' : (await loadUserConfig(env)).tellAgent !== false;
}
