import { lstat, realpath } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';

/** The parts of `path` below `folder`, or undefined if it is elsewhere. Neither is looked up. */
function partsBelow(folder: string, path: string): string[] | undefined {
  const way = relative(folder, path);
  const parts = way.split(sep);
  return parts[0] === '..' || isAbsolute(way) ? undefined : parts;
}

/** `path` without symbolic links. Its end need not exist. Undefined if a link leads nowhere. */
export async function withoutLinks(path: string): Promise<string | undefined> {
  const real = await realpath(path).catch(() => undefined);
  if (real !== undefined) return real;
  const isAbsent = await lstat(path).then(
    () => false,
    (error: unknown) => ['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? ''),
  );
  const parent = isAbsent && dirname(path) !== path ? await withoutLinks(dirname(path)) : undefined;
  return parent && join(parent, basename(path));
}

export interface ConfinedPath {
  /** Free of symbolic links. */
  readonly real: string;
  /** The same file by way of the folder as it was given, which is how the user knows it. */
  readonly shown: string;
  /** It is a dot file or lies under a dot folder. */
  readonly isHidden: boolean;
}

/** Undefined unless the absolute `path` is inside `folder`, both as written and with its links resolved. */
export async function confinePath(folder: string, path: string): Promise<ConfinedPath | undefined> {
  const realFolder = await realpath(folder);
  // What is plainly outside is not even looked up: on Windows, a path can name another machine.
  const written = partsBelow(folder, path) ?? partsBelow(realFolder, path);
  if (!written) return undefined;
  const real = await withoutLinks(path);
  const parts = real && partsBelow(realFolder, real);
  if (!parts) return undefined;
  const isHidden = [basename(realFolder), ...written, ...parts].some((part) => part.startsWith('.'));
  return { real, shown: join(folder, ...parts), isHidden };
}
