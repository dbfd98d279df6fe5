import { createHash } from 'node:crypto';

/** Data between tags that carry its hash, which it therefore cannot hold itself. */
export function tagged(kind: string, text: string, path?: string): string {
  const name = `${kind}-${createHash('sha256').update(text).digest('hex').slice(0, 12)}`;
  return `<${name}${path === undefined ? '' : ` path=${JSON.stringify(path)}`}>\n${text}\n</${name}>`;
}
