import fs from 'node:fs';
import { userConfigPath } from '../config/user.ts';

/** The person's `tellAgent`, or undefined if it takes the parser to say. That is too slow to load at every stop. */
export function plainTellAgent(env: NodeJS.ProcessEnv): boolean | undefined {
  const file = userConfigPath(env);
  const text = fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : '';
  if (!text.includes('tellAgent')) return true;
  const plain = /^\uFEFF?tellAgent: +(true|false)(?=\s|$)/m.exec(text)?.[1];
  return plain === undefined ? undefined : plain === 'true';
}
