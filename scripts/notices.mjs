// The licences of the libraries in dist/, most of which ask that their notice go with every copy.
import fs from 'node:fs';
import path from 'node:path';

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
const NOTICE_FILE = /^(?:licen[cs]e|copying|notice|third-?party)/i;

function noticeOf(folder) {
  const read = (name) => fs.readFileSync(path.join(folder, name), 'utf8').replaceAll('\r\n', '\n').trim();
  const { name, version, license, author } = JSON.parse(read('package.json'));
  const files = fs
    .readdirSync(folder, { withFileTypes: true })
    .filter((file) => file.isFile() && NOTICE_FILE.test(file.name));
  if (!license && files.length === 0) throw new Error(`${name} states no licence, so it cannot be bundled.`);
  const texts = files
    .map((file) => file.name)
    .sort()
    .map(read);
  if (texts.length === 0)
    texts.push(`The package has no licence file.${author ? ` Its author is ${author.name ?? author}.` : ''}`);
  return [`${name} ${version}${license ? ` (${license})` : ''}`, ...texts].join('\n\n');
}

/** One notice for each package that has code in the output of these builds. */
export function noticesFor(root, metafiles) {
  const folders = metafiles
    .flatMap(({ outputs }) => Object.values(outputs))
    .flatMap(({ inputs }) => Object.entries(inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .flatMap(([file]) => PACKAGE_FOLDER.exec(file) ?? []);
  const notices = new Set([...new Set(folders)].map((folder) => noticeOf(path.join(root, folder))));
  const heading = "Driftmend's bundles hold code from these libraries. `npm run bundle` writes this file.";
  return `${[heading, ...[...notices].sort()].join(`\n\n${'='.repeat(80)}\n`)}\n`;
}
