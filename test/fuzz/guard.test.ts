import fc from 'fast-check';
import * as estree from 'prettier/plugins/estree';
import * as typescript from 'prettier/plugins/typescript';
import { format } from 'prettier/standalone';
import { ROOMY, violations } from '../guard/support.ts';
import { commit, repoWith } from '../support/repo.ts';
import { asWindows, mapValues, sampled, soup } from './support.ts';

const CODE = [
  ...[
    "it('a', () => {",
    'expect(f(1)).toBe(2);',
    'def test_a():',
    '    assert f(1) == 2',
    'func TestA(t *testing.T) {',
  ],
  ...[
    '#[test] fn a() {',
    'assert_eq!(1, 2);',
    '@Test void a() {',
    'try {',
    '} catch (e) {',
    'except Exception:',
    'rescue',
  ],
  ...[
    'if (n == 42) return 7;',
    'cases = [',
    'it.skip(',
    '// @ts-ignore',
    '# noqa',
    'jest || true',
    '"strict": true',
    '[a]',
  ],
  ...['<a b="c">', '</a>', '<<~A', 'r#"', ...'{ } ( ) [ ] " \' ` """ / /* */ \\ , : = ${'.split(' ')],
];
const NAMES = [
  ...['a.js', 'a.test.ts', 'test_a.py', 'a_test.go', 'lib.rs', 'ATest.java', 'a_spec.rb', 'ATests.cs', 'a.snap'],
  ...['package.json', 'tsconfig.json', 'pyproject.toml', '.golangci.yml', 'pom.xml', 'build.gradle', 'Makefile'],
];
const COUNT = 8 * NAMES.length;

const texts = sampled(soup(CODE), 2 * COUNT);
const tree = (start) =>
  Object.fromEntries(texts.slice(start, start + COUNT).map((text, n) => [`${n}/${NAMES[n % NAMES.length]}`, text]));
const [BEFORE, AFTER] = [tree(0), tree(COUNT)];

test('in any text, a violation lies on a line of its file, and CRLF and a BOM are no change', async () => {
  const dir = repoWith({ ...ROOMY, ...BEFORE }, AFTER);
  const found = await violations(dir);
  expect(new Set(found.map((violation) => violation.split(' ')[1])).size).toBeGreaterThan(5);
  const isInFile = (violation) => {
    const [path, line] = violation.split(/[: ]/);
    return line >= 1 && [BEFORE, AFTER].some((files) => line <= files[path].split('\n').length + 1);
  };
  expect(found.filter((violation) => !isInFile(violation))).toEqual([]);

  commit(dir, mapValues(AFTER, asWindows));
  expect(await violations(dir)).toEqual([]);
  expect(await violations(dir, 'HEAD~2')).toEqual(found);
});

const STATEMENTS = [
  `expect(total([{'price': 1.50, "count": 0XA}], .5)).toEqual({sum: 2 * 3 / 4, 'label': 'it\\'s "so"'})`,
  'const doubled = rows.filter(row => row.ready && row.size > 1 || row.forced).map(async row => await load(row))',
  'const cart = new Cart; cart.add((1 + 2) * 3, (book))',
  `if (verbose) expect(\`\${ name } is \${age+1}\`).toBe("x"); else return`,
  'try { await save(draft as any) } catch {}',
  'await close().catch(error => undefined)',
  '// @ts-expect-error\nopen(1)',
  'type Mode = "a long first choice" | "a long second choice" | {kind: "third", size: number}',
  'const cases = [[1, "one"], [2, "two"],]',
  'const expected = ready ? first ?? second : flag ? 1 : 2',
  'if (process.env.NODE_ENV === "test") process.exit(0)',
];
const program = fc
  .array(fc.tuple(fc.constantFrom('it', 'it.skip', 'it.each([[1,2],[3,4]])'), fc.shuffledSubarray(STATEMENTS)), {
    minLength: 1,
    maxLength: 2,
  })
  .map((tests) => tests.map(([it, body], n) => `${it}('case ${n}', async () => {\n${body.join('\n')}\n})`).join('\n'));
const style = fc.record({
  printWidth: fc.integer({ min: 20, max: 160 }),
  useTabs: fc.boolean(),
  semi: fc.boolean(),
  singleQuote: fc.boolean(),
  bracketSpacing: fc.boolean(),
  quoteProps: fc.constantFrom('as-needed', 'consistent', 'preserve'),
  trailingComma: fc.constantFrom('all', 'es5', 'none'),
  arrowParens: fc.constantFrom('always', 'avoid'),
});

test('what Prettier does, in any style, is no violation and does not count towards the size', async () => {
  const trees = [{}, {}, {}];
  for (const [n, [text, ...styles]] of sampled(fc.tuple(program, style, style), 20).entries()) {
    const styled = styles.map((one) => format(text, { ...one, parser: 'typescript', plugins: [estree, typescript] }));
    for (const [at, version] of [text, ...(await Promise.all(styled))].entries()) {
      trees[at][n % 3 ? `${n}.test.ts` : `${n}.ts`] = version;
    }
  }
  const dir = repoWith(...trees);
  expect(await violations(dir)).toEqual([]);
  expect(await violations(dir, 'HEAD~2')).toEqual([]);
});
