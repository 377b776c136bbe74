// Gathers the licence texts that must travel with the bundled code.
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
const LEGAL_FILE = /^(licen[cs]e|copying|notice|third-?party-?notices)/i;
const RULE = '='.repeat(78);

/** The folders of the packages that left code in the outputs of these esbuild metafiles. */
export function bundledPackages(metafiles) {
  const folders = metafiles
    .flatMap(({ outputs }) => Object.values(outputs))
    .flatMap(({ inputs }) => Object.entries(inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .flatMap(([path]) => path.match(PACKAGE_FOLDER) ?? []);
  return [...new Set(folders)];
}

export async function licenseNotices(folders) {
  // One version of a package may be installed in several folders.
  const notices = new Set(await Promise.all(folders.map(noticeOf)));
  return ['Prolog Lens includes code from these packages.\n', ...[...notices].sort()].join('\n');
}

async function noticeOf(folder) {
  const { name, version } = JSON.parse(await readFile(join(folder, 'package.json'), 'utf8'));
  const files = (await readdir(folder)).filter((file) => LEGAL_FILE.test(file)).sort();
  if (files.length === 0) throw new Error(`${name} is bundled, but ${folder} holds no licence text`);
  const texts = await Promise.all(files.map((file) => readFile(join(folder, file), 'utf8')));
  return `${RULE}\n${name} ${version}\n${RULE}\n\n${texts.map((text) => text.trim()).join('\n\n')}\n`;
}
