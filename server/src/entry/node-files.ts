import { readdir } from 'node:fs/promises';
import { dirname, join, relative, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { FileHost, FilePlace, Files } from '../runs/files';
import { findPrograms } from './find-programs';
import { FolderFiles, type Naming } from './folder-files';

const URIS: Naming = {
  toPath(uri) {
    try {
      return fileURLToPath(uri);
    } catch {
      // An untitled or virtual document.
      return undefined;
    }
  },
  toName: (path) => pathToFileURL(path).href,
};

function open(place: FilePlace, naming: Naming): Files {
  const files = new FolderFiles(place, naming);
  return (request) => files.answer(request);
}

async function namesBeside(path: string | undefined): Promise<string[]> {
  return path ? readdir(dirname(path)).catch(() => []) : [];
}

/** The editor names files by URI. */
export const FILES_BY_URI: FileHost = {
  nameOf(uri) {
    const path = URIS.toPath(uri);
    return path ? URIS.toName(path) : uri;
  },
  open: (place) => open(place, URIS),
  namesBeside: (uri) => namesBeside(URIS.toPath(uri)),
  programsUnder: async (uri, limit) =>
    (await findPrograms(URIS.toPath(uri), limit)).map((path) => URIS.toName(path)),
};

/** The command line names a file by way of the program's folder, as the user gave it. */
export const FILES_BY_PATH: FileHost = {
  nameOf: (path) => join(path),
  namesBeside,
  programsUnder: findPrograms,
  open(place) {
    const folder = dirname(place.file);
    return open(place, { toPath: resolve, toName: (path) => join(folder, relative(folder, path)) });
  },
};
