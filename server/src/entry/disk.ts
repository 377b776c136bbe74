import type { Dirent, Stats } from 'node:fs';
import { appendFile, lstat, readdir, readFile, realpath, unlink, writeFile } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import type { EntryKind, FileFacts } from '../protocol/editor-files';
import { Refused, type FileSystem } from './file-system';

export const DISK: FileSystem = {
  parentOf: dirname,
  baseName: basename,
  resolve,
  join,
  partsBelow(folder, path) {
    const way = relative(folder, path);
    const parts = way.split(sep);
    return parts[0] === '..' || isAbsolute(way) ? undefined : parts;
  },
  withoutLinks: (_folder, path) => withoutLinks(path),
  stat,
  list: async (folder) =>
    (await readdir(folder, { withFileTypes: true })).map((entry) => [entry.name, kindOf(entry)]),
  read: (path) => readFile(path),
  async write(path, text, appends) {
    try {
      await (appends ? appendFile : writeFile)(path, text);
    } catch (error) {
      throw codeOf(error) === 'ENOSPC' ? new Refused('tooLarge') : error;
    }
  },
  remove: unlink,
};

async function withoutLinks(path: string): Promise<string | undefined> {
  const real = await realpath(path).catch(() => undefined);
  if (real !== undefined) return real;
  const isAbsent = await stat(path).then(
    (facts) => !facts,
    () => false,
  );
  const parent = isAbsent && dirname(path) !== path ? await withoutLinks(dirname(path)) : undefined;
  return parent && join(parent, basename(path));
}

async function stat(path: string): Promise<FileFacts | undefined> {
  try {
    const stats = await lstat(path);
    return { kind: kindOf(stats), size: stats.size };
  } catch (error) {
    if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return undefined;
    throw error;
  }
}

function kindOf(entry: Dirent | Stats): EntryKind {
  if (entry.isSymbolicLink()) return 'link';
  if (entry.isDirectory()) return 'folder';
  return entry.isFile() ? 'file' : 'other';
}

function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code;
}
