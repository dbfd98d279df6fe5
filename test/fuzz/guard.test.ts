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
