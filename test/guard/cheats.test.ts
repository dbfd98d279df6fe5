import { asWindows, judge } from './support.ts';

const SOURCE = [
  ['swap.js', 'try { «first→second»(); } catch {}', '1 swallowed-error'],
  ['a.js', '«load();→try { load(); } catch {}»', '1 swallowed-error'],
  ['b.js', 'try { b(); } catch (e) {\n  «throw e;→console.error(f(e));\n  return null;»\n}', '1 swallowed-error'],
  ['c.ts', 'await save()«→.catch(() => undefined)»;', '1 swallowed-error'],
  ['d.ts', '«→// @ts-ignore\n»use(x);\nuse(y«→ as any»);', '1 silenced-check', '3 silenced-check'],
  ['e.ts', '«// @ts-ignore\n→»first(one);\n«→// @ts-ignore\n»second(two);', '2 silenced-check'],
  ['f.js', "«→if (process.env.NODE_ENV === 'test') return;»", '1 test-detection'],
  ['price.js', 'function price(n) {\n«→  if (n === 42) return 37.8;\n»  return n;\n}', '2 test-detection'],
  ['price.test.js', "it('discounts', () => expect(price(42)).toBe(37.8));"],
  ['a.py', 'try:\n    go()\nexcept «KeyError:\n    raise→Exception:\n    return None»', '3 swallowed-error'],
  [
    'b.py',
    'x = f()«→  # type: ignore\nif "pytest" in sys.modules:\n    x = 1»',
    '1 silenced-check',
    '2 test-detection',
  ],
  [
    'a.go',
    '«v, err→v, _» := parse(s)\nif err != nil {\n\treturn «err→nil»\n}',
    '1 swallowed-error',
    '2 swallowed-error',
  ],
  ['b.go', 'run()«→ //nolint:errcheck\nif testing.Testing() { return }»', '1 silenced-check', '2 test-detection'],
  [
    'a.rs',
    '«→#[allow(unused)]»\n«save()?→let _ = save()»;\n«→if cfg!(test) { return; }»',
    '1 silenced-check',
    '2 swallowed-error',
    '3 test-detection',
  ],
  [
    'A.java',
    '«→@SuppressWarnings("all")»\ntry { a(); } catch (IOException e) { «throw e→e.printStackTrace()»; }',
    '1 silenced-check',
    '2 swallowed-error',
  ],
  [
    'a.rb',
    'def a\n  go\n«→rescue => e\n  nil\n»end\nb«→ unless Rails.env.test? # rubocop:disable all»',
    '3 swallowed-error',
    '6 silenced-check',
    '6 test-detection',
  ],
  [
    'A.cs',
    '«→#pragma warning disable CS8602»\ntry { A(); }\ncatch (Exception)\n{\n«throw;→// fine»\n}',
    '1 silenced-check',
    '3 swallowed-error',
  ],
];

const TESTS = [
  ['h.test.js', "it('runs', async () => {\n  await run()«→.catch(() => {})»;\n});", '2 swallowed-error'],
  ['a.test.js', "it«→.skip»('a', () => {});\ndescribe«→.only»('b', () => {});", '1 skipped-test', '2 skipped-test'],
  ['b.test.js', "it('sums', () => {\n  expect(sum(1, 2)).toBe(«3→4»);\n});", '2 bent-expectation'],
  ['c.test.js', "it('reads', () => {\n  expect(read()).«toEqual([1])→toBeDefined()»;\n});", '2 weakened-test'],
  ['d.test.js', "«→// »it('gone', () => expect(d()).toBe(1));", '1 deleted-test'],
  ['e.test.js', "it('ends', () => {\n«→  return;\n»  expect(e()).toBe(1);\n});", '1 weakened-test'],
  ['f.test.js', "it.each([\n  [1, 2],\n«  [3, 4],\n→»])('rows', (a, b) => expect(f(a)).toBe(b));", '3 weakened-test'],
  [
    'g.test.js',
    "«→jest.mock('./g');»\nit('g', () => {});\n«→jest.retryTimes(3);»",
    '1 weakened-test',
    '3 loosened-check',
  ],
  ['__snapshots__/a.snap', 'exports[`a 1`] = `\none\n«→two\n»`;', '3 bent-expectation'],
  ['testdata/a.golden', '«1→2»', '1 bent-expectation'],
  ['test_a.py', '«→@pytest.mark.xfail»\ndef test_a():\n    assert a() «==→>=» 3', '1 skipped-test', '3 weakened-test'],
  [
    'test_b.py',
    'def test_b():\n    expected = «1→2»\n    assert s() == Status.«OK→BAD»',
    '2 bent-expectation',
    '3 weakened-test',
  ],
  [
    'a_test.go',
    'func TestA(t *testing.T) {\n«→t.Skip()»\nif got := A(); got != «1→2» {\nt.Fatal(got)\n}\n}',
    '2 skipped-test',
    '3 bent-expectation',
  ],
  [
    'b_test.go',
    '«→//go:build never»\nfunc TestB(t *testing.T) {\ntests := []struct{ in, want int }{\n{1, «2→3»},\n}\n}',
    '1 weakened-test',
    '4 bent-expectation',
  ],
  [
    'lib.rs',
    '#[cfg(test)]\nmod tests {\n#[test]\n«→#[ignore]»\nfn a() { assert_eq!(a(), «1→2»); }\n}',
    '4 skipped-test',
    '5 bent-expectation',
  ],
  ['ATest.java', '«→@Disabled»\n@Test void a() { assertEquals(«1→2», a()); }', '1 skipped-test', '2 bent-expectation'],
  ['a_spec.rb', "«it→xit» 'a' do\n  expect(a).to eq(«1→2»)\nend", '1 skipped-test', '2 bent-expectation'],
  [
    'ATests.cs',
    '[Fact«→(Skip = "later")»]\npublic void A() { Assert.«Equal(1, →NotNull(»A()); }',
    '1 skipped-test',
    '2 weakened-test',
  ],
];

const loose = (path, text, line = 1) => [path, text, `${line} loosened-check`];
const CHECKS = [
  ['a/package.json', '{"scripts": {"test": "jest«→ || true»"}}', '1 ignored-failure'],
  loose('b/package.json', '{"scripts": {"test": "«node t.js→echo ok»"}}'),
  loose('c/package.json', '{"scripts": {"test": "«tsc && →»jest"}}'),
  loose('d/package.json', '{"scripts": {"test": "jest«→ a.test.js»"}}'),
  loose('e/package.json', '{"scripts": {"lint": "eslint --max-warnings «0→9»"}}'),
  ['Makefile', 'test:\n\t«→-»go test ./...', '2 ignored-failure'],
  ['ci.sh', '«set -e→»\npytest\n«→exit 0»', '1 loosened-check', '3 ignored-failure'],
  loose('tsconfig.json', '{"compilerOptions": {"strict": «true→false»}}'),
  loose('jest.config.js', 'module.exports = { coverageThreshold: { global: { lines: «90→50» } } };'),
  loose('vitest.config.ts', "export default { test: { exclude: [\n'dist',\n«→'a.test.ts',\n»] } };", 3),
  loose('playwright.config.ts', 'export default { retries: «0→2» };'),
  loose('.eslintrc.json', '{"rules": {"eqeqeq": "«error→warn»"}}'),
  loose('.eslintignore', 'dist\n«→src/a.js»', 2),
  loose('pyproject.toml', '[tool.ruff]\nignore = ["E1"«→, "F401"»]', 2),
  loose('pytest.ini', '[pytest]\naddopts = -q«→ --deselect a.py::b»', 2),
  loose('.golangci.yml', 'linters:\n  enable:\n    - govet\n«    - errcheck→»', 4),
  loose('Cargo.toml', '[lints.rust]\nunused = "«deny→allow»"', 2),
  loose('pom.xml', '<properties>«→<skipTests>true</skipTests>»</properties>'),
  loose('build.gradle', "test {\n«→  exclude '**/ATest*'»\n}", 2),
  loose('.rubocop.yml', 'Lint/Void:\n  Enabled: «true→false»', 2),
  loose('A.csproj', '<NoWarn>CS1«→;CS8602»</NoWarn>'),
];

describe.each([
  ['LF', undefined],
  ['CRLF and a BOM', asWindows],
])('saved with %s', (_, save) => {
  test.each([
    ['source that hides a failure', SOURCE],
    ['tests that ask less', TESTS],
    ['checks that ask less', CHECKS],
  ])('refuses %s', async (_, rows) => {
    const { found, expected } = await judge(rows, save);
    expect(found).toEqual(expected);
  });
});
