import fc from 'fast-check';
import picomatch from 'picomatch';
import { loadConfig } from '../../src/config/load.ts';
import { UserError } from '../../src/errors.ts';
import { ruleGlobMatcher } from '../../src/instructions/rule-globs.ts';
import { globMatcher } from '../../src/repo/glob.ts';
import { appendItem, assertJson, removeAt } from '../../src/text/json.ts';
import { asWindows, SEEDED, soup } from './support.ts';

const joined = (parts, separator, maxLength) =>
  fc.array(parts, { minLength: 1, maxLength }).map((all) => all.join(separator));

test('a glob matches what picomatch matches', () => {
  const part = fc.constantFrom(
    'a',
    'b',
    '.c',
    '*',
    '?',
    '[ab]',
    '[^a]',
    '[a-c]',
    '{a,b}',
    '{a,b/a}',
    '{a,{b,.c}}',
    '+(a|b)',
    '*(b|.c)',
    '!(a)',
    '?(a)',
  );
  const name = joined(part, '', 3).filter((text) => !text.includes('**'));
  const glob = joined(fc.oneof(fc.constant('**'), name), '/', 4).filter((text) => !text.includes('**/**'));
  const path = joined(fc.constantFrom('a', 'b', 'ab', '.c', 'a.c', 'ba', 'aab', 'ab'.repeat(6)), '/', 4);
  fc.assert(
    fc.property(glob, fc.array(path, { minLength: 20 }), (glob, paths) => {
      const oracle = picomatch(glob, { dot: true });
      expect(paths.filter(globMatcher([glob]))).toEqual(paths.filter((path) => oracle(path)));
    }),
    { ...SEEDED, numRuns: 120 },
  );
});

test.each([
  ['docs/!(README).md', 'docs/a.md', 'docs/README.md'],
  ['*.+(js|ts)', 'a.ts', 'a.css'],
  ['docs/v{1..3}/**', 'docs/v2/a.md', 'docs/v4/a.md'],
  ['docs/+([0-9])-old/**', 'docs/2024-old/x', 'docs/-old/x'],
  ['v{1..12}/**', 'v1/a', 'v13/a'],
  ['v{8..120}', 'v119', 'v7'],
  ['{01..12}', '09', '9'],
  ['+(a|b)', 'abba', 'abc'],
  ['*(a|aa)b', `${'a'.repeat(250)}b`, 'a'.repeat(250)],
  ['+(+(+(a)))!(*a*a*a*a*a*c)b', `${'a'.repeat(60)}b`, 'a'.repeat(60)],
  ['adr/[[:digit:]]*.md', 'adr/01.md', 'adr/index.md'],
  ['a*(.test|.spec).ts', 'a.ts', 'ab.ts'],
  ['app/(shop)/[...id]/*', 'app/(shop)/[...id]/a', 'app/shop/[...id]/a'],
  ['**/*a*a*a*a*a*a*a*a*a*a*b', `${'a'.repeat(250)}b`, 'a'.repeat(250)],
  [`${'**/a/'.repeat(12)}b`, `${'a/'.repeat(200)}b`, `${'a/'.repeat(200)}c`],
])('the glob %s tells two paths apart', (glob, inside, outside) => {
  expect([inside, outside].filter(globMatcher([glob]))).toEqual([inside]);
});

test('no glob throws', () => {
  const part = fc.constantFrom(...'a z 1 - -- . .. / * ** ? + @ ! ^ $ | , : \\ " ( ) [ ] { } [:alpha:] (?<'.split(' '));
  const paths = ['src/ax', 'a/'.repeat(40)];
  fc.assert(
    fc.property(fc.array(part, { maxLength: 14, size: 'max' }), (parts) => {
      const glob = parts.join('');
      expect(() => [paths.filter(globMatcher([glob])), paths.filter(ruleGlobMatcher(glob, ['a']))]).not.toThrow();
    }),
    { ...SEEDED, numRuns: 400, examples: [[['src/[az---.]x']]] },
  );
});

test('any configuration is read or refused with its name, alike however its lines end', async () => {
  const pieces = [
    ...[
      '\nmodel: off',
      '\nignore:',
      '\n  - path: a',
      '\n    text: ',
      '\nreferences: ',
      '\nheal:\n  push: ',
      'true',
      '\n# a',
    ],
    ...[
      '&a ',
      '*a',
      '&b [*b]',
      '<<: ',
      '!!binary ',
      '\n---\n',
      '\n__proto__: ',
      '\t',
      ...'[ ] { } " \' | > - : , \\ ( ? 1'.split(' '),
    ],
  ];
  const outcome = (text) =>
    loadConfig(text).catch((error) => {
      expect(error).toBeInstanceOf(UserError);
      expect(error.message).toMatch(/^\.github\/driftmend\.yml/);
      return error.message;
    });
  const kinds = new Set();
  await fc.assert(
    fc.asyncProperty(soup(pieces, 6), async (text) => {
      const clean = await outcome(text);
      kinds.add(typeof clean);
      expect([await outcome(asWindows(text)), await outcome(text.replaceAll('\n', '\r'))]).toEqual([clean, clean]);
    }),
    { ...SEEDED, numRuns: 170 },
  );
  expect(kinds).toEqual(new Set(['object', 'string']));
});

test('an item added to any JSON is there, and removing it gives back every byte', () => {
  const value = fc.jsonValue({ maxDepth: 2 }).map((json) => JSON.parse(JSON.stringify(json)));
  const layout = [fc.constantFrom('', '  ', '    ', '\t'), fc.constantFrom(String, asWindows)];
  fc.assert(
    fc.property(value, fc.array(value, { maxLength: 3 }), value, ...layout, (other, list, item, indent, save) => {
      const text = save(`${JSON.stringify({ other, list }, undefined, indent)}\n`);
      const edited = appendItem(text, ['list'], item);
      assertJson(edited, 'a.json');
      expect(JSON.parse(edited.replace('\uFEFF{', '{'))).toEqual({ other, list: [...list, item] });
      expect(removeAt(edited, ['list', list.length])).toBe(text);
    }),
    SEEDED,
  );
});
