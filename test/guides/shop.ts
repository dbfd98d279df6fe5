import fs from 'node:fs';
import path from 'node:path';
import { commit, repoWith, writeFiles } from '../support/repo.ts';

// The small project that the guides speak of, in the state in which each guide finds it.

const CLAUDE = `# Shop

- Routes are in \`src/routes.js\`.
- \`CartStore\` holds what a customer has picked. See \`src/cart.js\`.
- Fill the database with \`scripts/seed.sh\`.
- Run \`npm test\` before you commit.
`;

const cart = (name) => `export class ${name} {
  items = [];
  total() {
    return this.items.reduce((sum, item) => sum + item.price, 0);
  }
}
`;

const FILES = {
  '.gitignore': 'node_modules/\n',
  '.github/workflows/ci.yml':
    'name: CI\non: pull_request\njobs:\n  test:\n    runs-on: ubuntu-latest\n    steps:\n      - run: npm test\n',
  'CLAUDE.md': CLAUDE,
  'package.json': JSON.stringify({ type: 'module', scripts: { lint: 'prettier --check src', test: 'node --test' } }),
  'scripts/seed.sh': 'psql shop < seed.sql\n',
  'src/cart.js': cart('CartStore'),
  'src/routes.js': 'export const routes = ["/cart", "/checkout"];\n',
};

export const shop = (more = {}) => repoWith({ ...FILES, ...more });

export function shopWithOldDrift() {
  const dir = shop();
  commit(dir, { 'src/routes.js': null, 'src/http/routes.js': FILES['src/routes.js'] }, 'Move the routes');
  commit(dir, { 'src/cart.js': cart('BasketStore') }, 'Call the cart a basket');
  commit(dir, { 'scripts/seed.sh': null }, 'Drop the seed script');
  return dir;
}

export function shopWithFailingLint() {
  const dir = shop();
  commit(dir, { 'src/routes.js': "export const routes = ['/cart','/checkout','/orders']\n" }, 'Add the orders route');
  const prettier = fs.realpathSync('node_modules/.bin/prettier');
  writeFiles(dir, { 'node_modules/.bin/prettier': `#!/bin/sh\nexec node '${prettier}' "$@"\n` });
  fs.chmodSync(path.join(dir, 'node_modules/.bin/prettier'), 0o755);
  return dir;
}

/** Its style guide was imported, and pasted in as well. */
export function shopWithHeavyInstructions() {
  const rule = (_, at) =>
    `- Form ${at + 1} of the checkout names each of its fields after the column that stores it.\n`;
  const style = `## Style\n\n${Array.from({ length: 280 }, rule).join('')}`;
  return shop({
    'CLAUDE.md': `${CLAUDE}\n@docs/style.md\n\n${style}`,
    'docs/style.md': `# Shop\n\nWrite for our customers.\n\n${style}`,
  });
}
