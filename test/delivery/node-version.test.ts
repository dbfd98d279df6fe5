import fs from 'node:fs';
import semver from 'semver';

const read = (file) => fs.readFileSync(file, 'utf8');
const { packages } = JSON.parse(read('package-lock.json'));

/** As Node finds it: in the importer's own node_modules, or further up. */
function locate(name, from) {
  const place = `${from && `${from}/`}node_modules/${name}`;
  if (place in packages) return place;
  return from ? locate(name, from.replace(/\/?node_modules\/(@[^/]+\/)?[^/]+$/, '')) : undefined;
}

/** The libraries that the source imports, and all that those depend on. */
function libraries(folders) {
  const source = folders
    .flatMap((top) => fs.readdirSync(top, { recursive: true }).map((name) => `${top}/${name}`))
    .filter((file) => file.endsWith('.ts'))
    .map(read)
    .join('\n');
  const names = [...source.matchAll(/(?:from |import\()'((?:@[\w-]+\/)?\w[\w.-]*)['/]/g)].map(([, name]) => name);
  const found = new Set(names.flatMap((name) => locate(name, '') ?? []));
  for (const place of found) {
    for (const name of Object.keys(packages[place].dependencies ?? {})) found.add(locate(name, place));
  }
  return [...found];
}

const refusing = (range, folders = ['app', 'src']) =>
  libraries(folders).filter((place) => !semver.subset(range, packages[place].engines?.node ?? '*'));

test("every library supports the App's documented Node versions, and the image has one of them", () => {
  const promised = `>=${/Node ([\d.]+) or later/.exec(read('docs/hosting.md'))[1]}`;
  expect(refusing(promised)).toEqual([]);
  expect(refusing('>=20.13')).toEqual(expect.arrayContaining(['node_modules/probot']));
  expect(semver.subset(/^FROM node:([\d.]+)/m.exec(read('Dockerfile'))[1], promised)).toBe(true);
});

test("the command's libraries support the Node that it promises, and CI runs it on that very version", () => {
  const promised = JSON.parse(read('package.json')).engines.node;
  const lowest = semver.minVersion(promised).version;
  const folders = fs.readdirSync('src').filter((name) => !/\.|^(?:action|github)$/.test(name));
  // It is only an ES module, and asks for the Node that can `require` one. The bundle needs no such thing.
  expect(
    refusing(
      promised,
      folders.map((name) => `src/${name}`),
    ),
  ).toEqual(['node_modules/entities']);
  expect(read('README.md')).toContain(`Node ${promised.slice(2)} or later`);
  expect(read('.ci/tools')).toContain(`@${lowest}"`);
});
