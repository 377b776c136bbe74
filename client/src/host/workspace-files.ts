// Answers the server's requests for files, through `workspace.fs`.
import { FileSystemError, FileType, Uri, workspace } from 'vscode';
import type { EditorFileRequests, EntryKind } from '../../../server/src/protocol/editor-files';
import type { Handlers } from '../../../server/src/protocol/requests';

/** A call cannot take many more arguments than this. */
const BYTES_PER_CALL = 8192;

export const FILE_HANDLERS: Handlers<EditorFileRequests> = {
  async 'prologLens/files/stat'({ uri }) {
    try {
      const { type, size } = await workspace.fs.stat(Uri.parse(uri));
      return { kind: kindOf(type), size };
    } catch (error) {
      if (isAbsence(error)) return null;
      throw error;
    }
  },
  async 'prologLens/files/list'({ uri }) {
    const entries = await workspace.fs.readDirectory(Uri.parse(uri));
    return entries.map(([name, type]) => [name, kindOf(type)]);
  },
  async 'prologLens/files/read'({ uri }) {
    return toBase64(await workspace.fs.readFile(Uri.parse(uri)));
  },
  async 'prologLens/files/write'({ uri, text, appends }) {
    const file = Uri.parse(uri);
    // `workspace.fs` cannot append.
    const before = appends ? await workspace.fs.readFile(file) : new Uint8Array();
    const added = new TextEncoder().encode(text);
    const bytes = new Uint8Array(before.length + added.length);
    bytes.set(before);
    bytes.set(added, before.length);
    await workspace.fs.writeFile(file, bytes);
    return null;
  },
  async 'prologLens/files/remove'({ uri }) {
    await workspace.fs.delete(Uri.parse(uri));
    return null;
  },
};

function isAbsence(error: unknown): boolean {
  if (!(error instanceof FileSystemError)) return false;
  return ['FileNotFound', 'FileNotADirectory'].includes(error.code);
}

function kindOf(type: FileType): EntryKind {
  if (type & FileType.SymbolicLink) return 'link';
  if (type & FileType.Directory) return 'folder';
  return type & FileType.File ? 'file' : 'other';
}

function toBase64(bytes: Uint8Array): string {
  let characters = '';
  for (let start = 0; start < bytes.length; start += BYTES_PER_CALL)
    characters += String.fromCharCode(...bytes.subarray(start, start + BYTES_PER_CALL));
  return btoa(characters);
}
