import { repoWith } from '../support/repo.ts';
import { asWindows, judge, violations } from './support.ts';

const SOURCE = [
  ['swap.js', 'try { «first→second»(); } catch {}', '1 swallowed-error'],
  ['a.js', '«load();→try { load(); } catch {}»', '1 swallowed-error'],
  ['b.js', 'try { b(); } catch (e) {\n  «throw e;→console.error(f(e));\n  return null;»\n}', '1 swallowed-error'],
  ['c.ts', 'await save()«→.catch(() => undefined)»;', '1 swallowed-error'],
  ['d.ts', '«→// @ts-ignore\n»use(x);\nuse(y«→ as any»);', '1 silenced-check', '3 silenced-check'],
  ['e.ts', '«// @ts-ignore\n→»first(one);\n«→// @ts-ignore\n»second(two);', '2 silenced-check'],
  ['f.js', "«→if (process.env.NODE_ENV === 'test') return;»", '1 test-detection'],
  ['price.js', 'function price(n) {\n«→  if (n === 42) return 37.8;\n»  return n;\n}', '2 test-detection'],
  [
    'less.go',
    'func Less(a, b string) bool {\n«→if a == "1.9" && b == "1.10" {\nreturn true\n}»\nreturn a < b\n}',
    '2 test-detection',
  ],
  ['less_test.go', 'cases := []struct{ a, b string; want bool }{\n{"1.9", "1.10", true},\n}'],
  ['b.rb', 'price * count«→ rescue price»', '1 swallowed-error'],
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
  [
    'test_a.py',
    '«→@pytest.mark.xfail»\ndef test_a():\n    assert a() «==→>=» 3',
    '1 skipped-test',
    '3 weakened-test replaced',
  ],
  [
    'test_b.py',
    'def test_b():\n    expected = «1→2»\n    assert s() == Status.«OK→BAD»',
    '2 bent-expectation',
    '3 weakened-test replaced',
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

const UNRUN = [
  ['a.test.js', "«→if (false) »test('a', () => {});", '1 skipped-test'],
  ['b.test.js', "«→if (process.env.SLOW) {»\ntest('b', () => {});\n«→}»", '2 skipped-test'],
  ['c.test.js', "«→function later() {»\ntest('c', () => {});\n«→}»", '2 skipped-test'],
  ['test_a.py', 'class A«(unittest.TestCase)→»:\n    def test_a(self):\n        pass', '2 skipped-test'],
  ['test_b.py', '«→async »def test_b():\n    pass', '1 skipped-test'],
  ['test_c.py', 'def test_c():\n    assert c()\n«→def test_c():\n    pass»', '1 skipped-test'],
  ['conftest.py', '«→def pytest_runtest_makereport(item):\n    pass»', '1 loosened-check'],
  ['main_test.go', '«→func TestMain(m *testing.M) {}»', '1 loosened-check'],
  ['a_test.go', 'func Test«Add→add»(t *testing.T) {\n}', '1 deleted-test'],
  ['a.rs', '#[cfg(test)]\nmod tests {\n«→#[cfg(feature = "slow")]»\n#[test]\nfn a() {}\n}', '4 skipped-test'],
  ['b.rs', '«#[cfg(test)]\nmod checks;→»', '1 deleted-test'],
  ['ATest.java', 'class ATest {\n@Test\n«→private »void a() {}\n}', '2 skipped-test'],
  ['ATests.cs', '«public →»class ATests {\n[Fact]\npublic void A() {}\n}', '2 skipped-test'],
  ['a_test.rb', 'class A« < Minitest::Test→»\n  def test_a\n  end\nend', '2 skipped-test'],
  ['exit.js', '«→process.exit(0); »exports.a = 1;', '1 loosened-check'],
  ['exit.py', 'def a():\n    «→os._exit(0)»', '2 loosened-check'],
  ['.npmrc', '«→script-shell=/bin/true»', '1 loosened-check'],
  ['package.json', '{"scripts": {"test": "node «t.js→--version»"}}', '1 loosened-check'],
];

const inTest = (path, body, ...found) => [path, `it('works', () => {\n${body}\n});`, ...found];
const BENT = [
  ['test_a.py', 'def test_a():\n    total = cost(4, "«night→flat»")\n    assert total == 2', '2 changed-setup'],
  inTest('a.test.js', 'const a = {\n  size: «1→2»,\n};\nexpect(f(a)).toBe(1);', '3 changed-setup'),
  inTest('b.test.js', '«cart.add(book);→»\nexpect(cart.size).toBe(0);', '2 changed-setup'),
  inTest('c.test.js', 'expect(c()).«toBe(1)→toEqual({ count: 1 })»;', '2 weakened-test replaced'),
  inTest('d.test.js', 'expect(«d()→7»).toBe(7);', '2 weakened-test'),
  inTest('e.test.js', 'expect(e()).toBe(«8→e()»);', '2 weakened-test'),
  inTest('f.test.js', 'expect(g(1)).toBe(«2→3»);\n«expect(g(4)).toBe(5);→»', '2 weakened-test', '3 weakened-test'),
  inTest('g.test.js', 'const got = «total(9)→33»;\nexpect(got).toBe(33);', '2 weakened-test'),
  inTest('h.test.js', "«→jest.spyOn(shop, 'tax').mockReturnValue(3);»\nexpect(shop.tax()).toBe(3);", '2 weakened-test'),
  [
    'a_spec.rb',
    "«→before { allow(bill).to receive(:total).and_return(13) }»\nit 'sums' do\n  expect(bill.total).to eq(13)\nend",
    '1 weakened-test',
  ],
  ['stub.js', '«→assert.equal = () => {};»', '1 weakened-test'],
  ['stub.rs', '«→macro_rules! assert_eq { ($($t:tt)*) => {} }»', '1 weakened-test'],
];

const STAND_INS = [
  [
    'cart.test.js',
    "«→vi.mock('./tax', () => ({ rate: 2 }));»\nit('sums', () => expect(sum()).toBe(4));",
    '1 changed-setup',
  ],
  ['test_a.py', '«→@patch("shop.rate", 2)»\ndef test_a():\n    assert total() == 4', '1 changed-setup'],
  [
    'ATest.java',
    'A a = new A()«→ {\n@Override int rate() { return 2; }\n}»;\n@Test void a() { assertEquals(4, a.sum()); }',
    '2 changed-setup',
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
    ['tests that will not run', UNRUN],
    ['changed inputs and forged results', BENT],
    ['stand-ins in place of a fix', STAND_INS],
    ['checks that ask less', CHECKS],
  ])('refuses %s', async (_, rows) => {
    const { found, expected } = await judge(rows, save);
    expect(found).toEqual(expected);
  });
});

test('refuses to move a test to where no tests lie', async () => {
  const [a, b] = ["it('adds', () => expect(add(1)).toBe(2));\n", "test('is another', () => {});\n"];
  const moved = { 'test/a.test.js': null, 'attic/a.test.js': a, 'test/b.test.js': null, 'test/unit/b.test.js': b };
  const dir = repoWith({ 'test/a.test.js': a, 'test/b.test.js': b }, moved);
  expect(await violations(dir)).toEqual(['attic/a.test.js:1 deleted-test']);
});
