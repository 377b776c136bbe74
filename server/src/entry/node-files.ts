import { dirname, join, relative, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { FileHost } from '../runs/files';
import { DISK } from './disk';
import { fileHostOn } from './file-host';

/** The editor names files by URI. */
export const FILES_BY_URI = fileHostOn(DISK, {
  toPath(uri) {
    try {
      return fileURLToPath(uri);
    } catch {
      // An untitled or virtual document.
      return undefined;
    }
  },
  toName: (path) => pathToFileURL(path).href,
});

/** The command line names a file by way of the program's folder, as the user gave it. */
export const FILES_BY_PATH: FileHost = {
  ...fileHostOn(DISK, { toPath: (name) => join(name), toName: (path) => path }),
  open(place) {
    const folder = dirname(place.file);
    const toName = (path: string): string => join(folder, relative(folder, path));
    return fileHostOn(DISK, { toPath: resolve, toName }).open(place);
  },
};

/** Leaves to `others` the files that are not on the disk, such as those of a virtual workspace. */
export function diskOr(others: FileHost): FileHost {
  const hostOf = (uri: string): FileHost => (uri.startsWith('file:') ? FILES_BY_URI : others);
  return {
    nameOf: (uri) => hostOf(uri).nameOf(uri),
    open: (place) => hostOf(place.file).open(place),
    namesBeside: (uri) => hostOf(uri).namesBeside(uri),
    programsUnder: (uri, limit) => hostOf(uri).programsUnder(uri, limit),
  };
}
