// Windows' rules for paths, as Node implements them on every system. Nothing here has run on Windows itself.
import { posix, win32 } from 'node:path';
import { pathWithin, relocated } from '../../src/local/paths.ts';

test.each([
  [win32, 'C:\\My Code\\shop', 'c:\\my code\\shop\\docs\\CLAUDE.md', 'docs/CLAUDE.md'],
  [win32, 'C:\\shop', 'C:/shop/.claude/rules/a.md', '.claude/rules/a.md'],
  [win32, 'C:\\shop\\', 'C:\\shop', ''],
  [win32, '\\\\host\\share\\shop', '\\\\host\\share\\shop\\CLAUDE.md', 'CLAUDE.md'],
  [win32, 'C:\\shop', 'D:\\shop\\CLAUDE.md', undefined],
  [win32, 'C:\\shop', 'C:\\shop2\\CLAUDE.md', undefined],
  [win32, 'C:\\shop', 'C:\\shop\\a\\..\\..\\CLAUDE.md', undefined],
  [posix, '/shop', '/shop/..a/c:\\b.md', '..a/c:\\b.md'],
  [posix, '/shop', '/Shop/CLAUDE.md', undefined],
])('a file is placed in its project (%#)', (system, folder, file, path) => {
  expect(pathWithin(folder, file, system)).toBe(path);
});

test('a mention of the project leads to its copy, however Windows lets it be spelled', () => {
  const text = String.raw`c:\code (x86)\shop\lib;C:/Code (x86)/shop/bin;'C:\\Code (x86)\\shop';C:\Code (x86)\shop2`;
  expect(relocated(text, 'C:\\Code (x86)\\shop', 'D:\\$&\\shop', win32)).toBe(
    String.raw`D:\$&\shop\lib;D:/$&/shop/bin;'D:\\$&\\shop';C:\Code (x86)\shop2`,
  );
  expect(relocated('/a/shop:/a/Shop:/b/a/shop', '/a/shop', '/copy', posix)).toBe('/copy:/a/Shop:/b/a/shop');
});
