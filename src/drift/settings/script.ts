import type { SyntaxNode } from 'unbash';
import { nameOf } from '../../repo/tree.ts';

/** The shell parser reads a nested command again at each level, and no plain call of a script is longer. */
const MAX_COMMAND = 500;
const MAX_BRACKETS = 20;

const RUNNER = /^(?:(?:ba|z)?sh|node|bun|deno|tsx|python[\d.]*|ruby|perl|php|pwsh|uv|npx|env|exec)$/;
/** Any other option may take a value, or change the folder. */
const PLAIN_WORD =
  /^(?:run|-[uqy]|-File|-NoProfile|--(?:quiet|script|no-project|no-warnings|experimental-strip-types))$/;
const SCRIPT = /\.(?:(?:ba|z)?sh|[cm]?[jt]s|py|rb|pl|php|ps1)$/;

/** The file that a program and its arguments run. Other arguments may name files that are yet to be written. */
export function scriptAmong(words: readonly string[]): string | undefined {
  const [program = '', ...rest] = words;
  if (!RUNNER.test(nameOf(program))) return program.includes('/') ? program : undefined;
  const script = rest.find((word) => !RUNNER.test(word) && !PLAIN_WORD.test(word));
  return script && SCRIPT.test(script) && !/^[-@]/.test(script) ? script : undefined;
}

/** The words of the command that runs first. What follows may be guarded, or built by it; one with a fallback may fail. */
function firstWords(node: SyntaxNode | undefined): string[] {
  if (node?.type === 'Statement') return firstWords(node.command);
  if (node?.type === 'Script' || node?.type === 'Pipeline') return firstWords(node.commands[0]);
  if (node?.type === 'AndOr') return node.operators.includes('||') ? [] : firstWords(node.commands[0]);
  if (node?.type !== 'Command' || !node.name) return [];
  return [node.name.value, ...node.args.map((arg) => (arg.type === 'Word' ? arg.value : arg.text))];
}

/** The file that a line of shell runs. */
export async function scriptOfLine(line: string): Promise<string | undefined> {
  // A backslash may be Windows's separator, which the parser would drop.
  if (line.length > MAX_COMMAND || line.includes('\\') || line.split(/[({]/).length > MAX_BRACKETS) return undefined;
  const { parse } = await import('unbash');
  // The project's folder is where the command starts anyway.
  return scriptAmong(firstWords(parse(line.replace(/^cd "?\$\{?CLAUDE_PROJECT_DIR\}?"? *&&/, ''))));
}
