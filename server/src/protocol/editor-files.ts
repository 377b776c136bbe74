// Requests from the server for files that only the editor can reach: all in a browser, and those of a virtual
// workspace anywhere. The server has applied the rules of the sandbox before it asks.

export type EntryKind = 'file' | 'folder' | 'link' | 'other';

export interface FileFacts {
  readonly kind: EntryKind;
  /** In bytes. */
  readonly size: number;
}

interface AtUri {
  readonly uri: string;
}

export interface EditorFileRequests {
  /** Null if there is nothing. */
  'prologLens/files/stat': { params: AtUri; result: FileFacts | null };
  'prologLens/files/list': { params: AtUri; result: (readonly [name: string, kind: EntryKind])[] };
  /** The bytes, in Base64. */
  'prologLens/files/read': { params: AtUri; result: string };
  'prologLens/files/write': {
    params: AtUri & { readonly text: string; readonly appends: boolean };
    result: null;
  };
  'prologLens/files/remove': { params: AtUri; result: null };
}
