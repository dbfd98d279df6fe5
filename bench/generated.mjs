// A monorepo of a given size, whose documents name files, scripts and one another, some of them wrongly.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

const FILES_A_DOCUMENT = 100;
const AUTHOR = ['-c', 'user.name=bench', '-c', 'user.email=bench@example.invalid', '-c', 'gc.auto=0'];

export const gitIn =
  (cwd, env) =>
  (...args) =>
    execFileSync('git', [...AUTHOR, ...args], { cwd, env, stdio: 'pipe', maxBuffer: 1 << 28 });

const sourceOf = (n, file) => `packages/part${n}/src/area${file % 7}/unit${file}.ts`;

const sectionOn = (n, file) => `## Unit ${file}

It lies in \`${sourceOf(n, file)}\`, beside [its manifest](/packages/part${n}/package.json).
Keep its functions small, say why in the commit, and ask before you change what other packages import from it.

\`\`\`sh
npm run check --workspace part${n}
\`\`\`
`;

function packageFiles(n) {
  const body = Array.from({ length: 20 }, (_, file) => sectionOn(n, file)).join('\n');
  const skill = `---\nname: part${n}\ndescription: Use when changing part ${n}.\n---\n\n`;
  return [
    ...Array.from({ length: FILES_A_DOCUMENT - 2 }, (_, file) => [
      sourceOf(n, file),
      `export const u${file} = ${n};\n`,
    ]),
    [`packages/part${n}/package.json`, JSON.stringify({ name: `part${n}`, scripts: { check: 'tsc' } })],
    n % 2 === 0
      ? [n === 0 ? 'CLAUDE.md' : `packages/part${n}/CLAUDE.md`, `# Part ${n}\n\n${body}`]
      : [`.claude/skills/part${n}/SKILL.md`, `${skill}# Part ${n}\n\n${body}`],
  ];
}

/** Writes a repository with 100 files a document. Its last commit makes a reference stale in one document in ten. */
export function generateRepository(root, documents, env) {
  for (let n = 0; n < documents; n++) {
    for (const [name, text] of packageFiles(n)) {
      fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
      fs.writeFileSync(path.join(root, name), text);
    }
  }
  const git = gitIn(root, env);
  git('init');
  for (const message of ['Start', 'Rename']) {
    for (let n = 0; message === 'Rename' && n < documents; n += 10)
      fs.renameSync(path.join(root, sourceOf(n, 0)), path.join(root, sourceOf(n, 0).replace('.ts', '-core.ts')));
    git('add', '--all');
    git('commit', '--quiet', '--message', message);
  }
  git('repack', '-adq');
  return { root, stale: Math.ceil(documents / 10) };
}
