// What the rules of the sandbox need of the place where files are kept: the disk, or the editor.
import type { EntryKind, FileFacts } from '../protocol/editor-files';
import type { FileResult } from '../trace/worker-messages';

export type Refusal = Extract<FileResult, { refusal: unknown }>['refusal'];

/** Any other error counts as `denied`. */
export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal);
  }
}

/** Paths are absolute. These operations look nothing up. */
export interface Paths {
  parentOf(path: string): string;
  baseName(path: string): string;
  /** Where a path that a program wrote leads from a folder. */
  resolve(folder: string, written: string): string;
  /** Takes each of `names` as it is. */
  join(folder: string, ...names: string[]): string;
  /** The names on the way down from `folder`, or undefined if `path` is elsewhere. */
  partsBelow(folder: string, path: string): string[] | undefined;
}

export interface FileSystem extends Paths {
  /** Its end need not exist. Undefined if a link on the way down from `folder` cannot be followed. */
  withoutLinks(folder: string, path: string): Promise<string | undefined>;
  /** Of a link itself, and not of what it leads to. Undefined if there is nothing. */
  stat(path: string): Promise<FileFacts | undefined>;
  list(folder: string): Promise<(readonly [name: string, kind: EntryKind])[]>;
  read(path: string): Promise<Uint8Array>;
  /** In UTF-8, into a folder that exists. */
  write(path: string, text: string, appends: boolean): Promise<void>;
  remove(path: string): Promise<void>;
}

/** Turns the host's names for files into paths and back. */
export interface Naming {
  /** Undefined for what is not in the file system. */
  toPath(name: string): string | undefined;
  toName(path: string): string;
}
