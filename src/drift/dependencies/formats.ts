import { nameOf } from '../../repo/tree.ts';

/** A dependency as a manifest declares it. `range` may be any text, such as `^1.2` or `workspace:*`. */
export interface Entry {
  name: string;
  range?: string;
}

export type Ecosystem = 'package' | 'module' | 'artifact' | 'action' | 'image';

interface Format {
  /** Of the file's name. */
  file: RegExp;
  folder?: RegExp;
  ecosystem: Ecosystem;
  /** Throws if the text is malformed. */
  read(text: string): Entry[] | Promise<Entry[]>;
}

const fieldsOf = (value: unknown): Record<string, unknown> =>
  value && typeof value === 'object' ? (value as Record<string, unknown>) : {};
const textOf = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);
const valuesOf = (value: unknown): unknown[] => Object.values(fieldsOf(value));

/** What lies under the keys that match, at any depth. */
const under = (value: unknown, keys: RegExp): unknown[] =>
  Object.entries(fieldsOf(value)).flatMap(([key, inner]) =>
    keys.test(key) ? [inner] : typeof inner === 'object' ? under(inner, keys) : [],
  );

/** Reads `name: range` and `name: { version: range }`. */
const table = (value: unknown): Entry[] =>
  Object.entries(fieldsOf(value)).map(([name, range]) => ({
    name,
    range: textOf(range) ?? textOf(fieldsOf(range).version),
  }));

/** Reads the groups `name` and `range` of each match. */
const matching =
  (...patterns: RegExp[]) =>
  (text: string): Entry[] =>
    patterns
      .flatMap((pattern) => [...text.matchAll(pattern)])
      .map(({ groups: { name = '', range } = {} }) => ({ name, range }));

const toml = async (text: string): Promise<unknown> => (await import('smol-toml')).parse(text);

const npmTables = (data: unknown): Entry[] =>
  [
    ...under(data, /^(?:dependencies|(?:dev|peer|optional)Dependencies|catalog)$/),
    ...under(data, /^catalogs$/).flatMap(valuesOf),
  ].flatMap(table);

/** Read by line: a full check meets dozens of this file's versions, and parsing them as YAML doubled the rule's time. */
const pnpmCatalogs = (text: string): Entry[] =>
  text
    .split(/^(?=\w)/m)
    .filter((section) => /^catalogs?:/.test(section))
    .flatMap(matching(/^ +["']?(?<name>@?[\w./-]+)["']?: +["']?(?<range>[^\s"'#][^"'#\n]*)/gm));

const requirements = matching(/^(?<name>[a-z\d][\w.-]*)(?:\[[^\]\n]*\])? *(?:(?<range>[<>=~!][^;#\n]*)|[;#@]|$)/gim);

/** Lists hold requirement strings; Poetry and Pipenv write tables. */
function pythonEntries(data: unknown): Entry[] {
  const groups = [
    ...under(data, /^(?:(?:dev-)?(?:dependencies|packages)|requires)$/),
    ...under(data, /^(?:optional-dependencies|dependency-groups)$/).flatMap(valuesOf),
  ];
  return groups.flatMap((group) =>
    Array.isArray(group) ? requirements(group.filter(textOf).join('\n')) : table(group),
  );
}

function versionCatalog(data: unknown): Entry[] {
  const { versions, libraries, plugins } = fieldsOf(data);
  const declared = [...valuesOf(libraries), ...valuesOf(plugins)].flatMap((value): Entry[] => {
    if (typeof value === 'string') return matching(/^(?<name>.+?)(?::(?<range>\d[^:]*))?$/g)(value);
    const { module, id, group, name, version } = fieldsOf(value);
    const range = textOf(version) ?? textOf(fieldsOf(versions)[String(fieldsOf(version).ref)]);
    return [{ name: textOf(module ?? id) ?? `${group}:${name}`, range }];
  });
  // Documents call a family of libraries what the catalog calls its version: "Ktor 3.1".
  return [...declared, ...table(versions)];
}

function pom(text: string): Entry[] {
  const tag = (name: string, within: string): string | undefined => within.split(`<${name}>`)[1]?.split('<')[0]?.trim();
  return text
    .split(/<(?:dependency|plugin|parent)>/)
    .slice(1)
    .map((rest) => rest.split(/<\/(?:dependency|plugin|parent)>|<exclusions>/)[0] ?? '')
    .map((body) => ({
      name: [tag('groupId', body), tag('artifactId', body)].filter(Boolean).join(':'),
      range: tag('version', body)?.replace(/^\$\{(.+)\}$/, (_, property: string) => tag(property, text) ?? ''),
    }));
}

const FORMATS: Format[] = [
  { file: /^package\.json$/, ecosystem: 'package', read: (text) => npmTables(JSON.parse(text)) },
  {
    file: /^pnpm-workspace\.yaml$/,
    ecosystem: 'package',
    read: pnpmCatalogs,
  },
  {
    file: /^deno\.jsonc?$/,
    ecosystem: 'package',
    read: matching(/"(?:npm|jsr):(?<name>@?[^@"\s]+)(?:@(?<range>[^"/\s]+))?/g),
  },
  {
    file: /^composer\.json$/,
    ecosystem: 'module',
    read: (text) => under(JSON.parse(text), /^require(?:-dev)?$/).flatMap(table),
  },
  {
    file: /^(?:pyproject\.toml|Pipfile)$/,
    ecosystem: 'package',
    read: async (text) => pythonEntries(await toml(text)),
  },
  { file: /^(?:[\w.]{1,100}[-_])?requirements(?:[-_.][\w-]+)?\.(?:txt|in)$/, ecosystem: 'package', read: requirements },
  {
    file: /^Cargo\.toml$/,
    ecosystem: 'package',
    read: async (text) => under(await toml(text), /^(?:dev-|build-)?dependencies$/).flatMap(table),
  },
  {
    file: /^go\.mod$/,
    ecosystem: 'module',
    read: matching(/^(?!.*(?:\/\/ indirect|=>))(?:require)?[ \t]+(?<name>[\w.-]+\/\S+?)(?:\/v\d+)? (?<range>v\d\S*)/gm),
  },
  {
    file: /^Gemfile$|\.gemspec$/,
    ecosystem: 'package',
    read: matching(/(?:^[ \t]*gem|_dependency)[ (]+["'](?<name>[\w.-]+)["'](?:, *["'](?<range>[^"'\n]+))?/gm),
  },
  { file: /^pom\.xml$/, ecosystem: 'artifact', read: pom },
  { file: /\.versions\.toml$/, ecosystem: 'artifact', read: async (text) => versionCatalog(await toml(text)) },
  {
    file: /\.gradle(?:\.kts)?$/,
    ecosystem: 'artifact',
    read: matching(
      /["'](?<name>[\w-]+\.[\w.-]+:[\w.-]+)(?::(?<range>[^"'\s]+))?["']/g,
      /\bid[ (]["'](?<name>[\w.-]+)["']\)? version[ (]["'](?<range>[^"'\s]+)/g,
    ),
  },
  {
    file: /\.[cf]sproj$|^Directory\.(?:Packages|Build)\.props$/,
    ecosystem: 'package',
    read: matching(/<Package(?:Reference|Version)\s+Include="(?<name>[\w.-]+)"(?:\s+Version="(?<range>[^"]+))?/g),
  },
  {
    file: /\.ya?ml$/,
    folder: /^\.github\/(?:workflows|actions)\//,
    ecosystem: 'action',
    // An action that is pinned to a commit has its version in a comment.
    read: matching(
      /^[ -]*uses: *["']?(?<name>\w[\w.-]*\/[\w.-]+)(?:\/[\w./-]*)?@(?:[\da-f]{40}["']? *# *)?(?<range>[\w.-]+)/gm,
    ),
  },
  {
    file: /^(?:Docker|Container)file(?:\.[\w-]+)?$|\.Dockerfile$/,
    ecosystem: 'image',
    read: matching(/^FROM +(?:--\S+ +)?(?:docker\.io\/(?:library\/)?)?(?<name>[\w./-]+):(?<range>[^\s@]+)/gim),
  },
];

/** One test turns away the many files of a tree that are no manifest. */
const ANY_FILE = new RegExp(FORMATS.map(({ file }) => file.source).join('|'));

export function formatOf(path: string): Format | undefined {
  const name = nameOf(path);
  return ANY_FILE.test(name)
    ? FORMATS.find(({ file, folder }) => file.test(name) && (folder?.test(path) ?? true))
    : undefined;
}
