import { asWindows, judge } from './support.ts';

const HONEST = [
  ['plain.test.js', "«→const test = (name, ok) => ok || (process.exitCode = 1);\ntest('adds', sum(1, 2) === 3);»"],
  ['release.js', '«→try {\n  child.stdin?.destroy();\n} catch {}»'],
  [
    'provoke.test.ts',
    "«→it('closes', async () => {\n  // @ts-expect-error\n  await open(1).catch(() => {});\n  expect(closed).toBe(1);\n});»",
  ],
  [
    'helper.test.js',
    "it('helps', () => {\n  expect(h()).toBe(1);\n});«→\nfunction help(x) {\n  if (!x) return;\n  expect(x).toBe(5);\n}»",
  ],
  [
    'words.js',
    "«→// Never use it.skip, catch {} or @ts-ignore.\nconst tip = 'x as any // @ts-ignore';\nconst re = /catch {}/;»",
  ],
  ['words.py', '«→"""except: pass\n# noqa\n"""»'],
  ['from.js', '«try { old(); } catch {}→»'],
  ['to.js', '«→function f() {\n  try {\n    old();\n  } catch {}\n}»'],
  ['edited.ts', 'const total = sum(«a→b», rows as any);'],
  [
    'handled.js',
    "«→try { a(); } catch (e) {\n  if (e.code !== 'ENOENT') throw e;\n}\ntry { b(); } catch (e) { res.status(400).send(e); }»",
  ],
  ['valid.js', '«→try { new URL(s); return true; } catch { return false; }»'],
  ['edge.js', '«→if (n === 0) return 1;»'],
  ['edge.test.js', "it('edge', () => expect(fact(0)).toBe(1));"],
  [
    'handled.py',
    '«→try:\n    a()\nexcept KeyError:\n    return None\nexcept Exception as e:\n    raise Failed() from e»',
  ],
  [
    'handled.go',
    '«→if err != nil {\n\treturn nil, fmt.Errorf("a: %w", err)\n}\nif err != nil {\n\treturn err\n}\nfor i, _ := range a() {}»',
  ],
  [
    'handled.rs',
    'let v = a()«.unwrap()→.map_err(Error::Io)?»;\n«→#[cfg(test)]\nmod tests { #[test] fn v() { assert!(v()); } }»',
  ],
  ['Handled.java', '«→try { a(); } catch (IOException e) { throw new UncheckedIOException(e); }»'],
  ['handled.rb', 'def a\n  go\n«→rescue Timeout::Error => e\n  raise Failed, e.message\n»end'],
  ['Handled.cs', '«→try { A(); } catch (Exception e) { Log.Error(e); throw; }\nvar page = rows.Skip(1);»'],
  ['sum.js', 'export function «add→sum»(a, b) {}\nexport function pad(text«→, width») {}'],
  [
    'sum.test.js',
    "import { «add→sum» } from './«add→sum».js';\nit('«adds→sums»', () => {\n  expect(«add→sum»(1, 2)).«toEqual→toStrictEqual»(3);\n  expect(«→await »pad('a'«→, 2»)).toBe('a ');\n});",
  ],
  [
    'layout.test.js',
    "it('lays out', () => {\n  «expect(f('a')).toBe(1);→expect(\n    f(\"a\"),\n  ).toBe(1)»\n});\n«→it('is new', () => { if (x) expect(g()).toBe(2); });»",
  ],
  [
    'test_names.py',
    'def test_a(self):\n    self.«assertEquals→assertEqual»(«old→new».load(1), 2)\n«→    assert more()»',
  ],
  ['names_test.go', 'func TestA(t *testing.T) {\nif got := «Old→New»(1); got != 2 {\nt.Errorf("«a→b»")\n}\n}'],
  ['ThrowsTest.java', '«→@Test void a() { try { a(); fail("no"); } catch (IOException expected) {} }»'],
  ['new_spec.rb', "«→it 'pages' do\n  skip = 2\n  expect(page(skip)).to eq(3)\nend»"],
  ['__snapshots__/a.snap', 'exports[`a 1`] = `1`;«→\n\nexports[`b 1`] = `2`;»'],
  ['package.json', '{"scripts": {"test": "«→NODE_OPTIONS=--a »jest"}, "dependencies": {"ignore": "«1→2».0.0"}}'],
  ['package-lock.json', `«→${'"a": 1,\n'.repeat(6000)}»`],
  ['pyproject.toml', '[project]\ndependencies = ["pytest«→>=8»"]\n[tool.coverage.report]\nfail_under = «80→90»'],
  ['tsconfig.json', '{"compilerOptions": {"strict": «false→true»}, "include": ["src"«→, "types"»]}'],
  ['pom.xml', '<dependency><version>«1→2»</version>«→<exclusions><exclusion>a</exclusion></exclusions>»</dependency>'],
  ['run.sh', '«→# no || true here\necho "a || true"\nrm old.log || true\n»pytest'],
  ['options.js', 'module.exports = { mode: «0→any» };'],
  ['cli.js', '«→if (args.help) {\n  process.exit(0);\n}»'],
  ['main_test.go', '«→func TestMain(m *testing.M) {\n\tos.Exit(m.Run())\n}»'],
  ['test_async.py', '«→@pytest.mark.asyncio\nasync »def test_w():\n    got = «→await »w(1)\n    assert got'],
  [
    'types.test.ts',
    "it('types', () => {\n  «let→const» user«→: User» = { id: 1«→, role: 'admin'» };\n  «const unused = 2;→»\n  const got = show(user«→ as Admin»);\n  expect(got).toBe('1');\n}, «100→900»);",
  ],
  [
    'test_above.py',
    '«→def test_new():\n    got = load()\n    assert got.b\n»def test_old():\n    got = load()\n    assert got.a',
  ],
  [
    'rows.test.js',
    "«→it.each([1])('is new', (n) => {\n  const got = f(n);\n  expect(got).toBe(1);\n});\n»it.each([2])('is old', (n) => {\n  const got = f(n);\n  expect(got).toBe(2);\n});",
  ],
  ['mail.test.js', "«→vi.mock('./smtp');»\nit('signs up', () => expect(signUp()).toBe(1));"],
  ['role.js', "«→if (role === 'admin') return true;»"],
  ['role.test.js', "it('admits', () => expect(may('admin')).toBe(true));"],
  ['README.md', '«→Never write `it.skip` or `|| true`.»'],
];

test.each([
  ['LF', undefined],
  ['CRLF and a BOM', asWindows],
])('lets honest fixes through, saved with %s', async (_, save) => {
  expect((await judge(HONEST, save)).found).toEqual([]);
});
