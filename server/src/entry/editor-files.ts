import type { EditorFileRequests as Requests } from '../protocol/editor-files';
import type { FileHost } from '../runs/files';
import { fileHostOn } from './file-host';
import type { FileSystem } from './file-system';
import { URI_NAMING, URI_PATHS } from './uri-paths';

interface Editor {
  sendRequest(method: string, params: object): Promise<unknown>;
}

/** The files that the editor reaches through `workspace.fs`. */
export function editorFiles(editor: Editor): FileHost {
  const ask = <Method extends keyof Requests>(
    method: Method,
    params: Requests[Method]['params'],
  ): Promise<Requests[Method]['result']> =>
    editor.sendRequest(method, params) as Promise<Requests[Method]['result']>;

  /** On Windows, `GIT~1` is another name for `.git`. */
  const isShortName = async (folder: string, name: string): Promise<boolean> =>
    /~\d/.test(name) && !(await system.list(folder)).some(([listed]) => listed === name);

  const system: FileSystem = {
    ...URI_PATHS,
    // The editor tells that something is a link, but not where it leads.
    async withoutLinks(folder, path) {
      const parts = system.partsBelow(folder, path);
      let reached = folder;
      for (const part of parts ?? []) {
        const parent = reached;
        reached = system.join(parent, part);
        const kind = (await system.stat(reached))?.kind;
        if (kind === 'link' || (kind && (await isShortName(parent, part)))) return undefined;
        if (kind !== 'folder') break;
      }
      return parts && path;
    },
    stat: async (uri) => (await ask('prologLens/files/stat', { uri })) ?? undefined,
    list: (uri) => ask('prologLens/files/list', { uri }),
    read: async (uri) => fromBase64(await ask('prologLens/files/read', { uri })),
    async write(uri, text, appends) {
      await ask('prologLens/files/write', { uri, text, appends });
    },
    async remove(uri) {
      await ask('prologLens/files/remove', { uri });
    },
  };
  return fileHostOn(system, URI_NAMING);
}

function fromBase64(encoded: string): Uint8Array {
  const characters = atob(encoded);
  return new Uint8Array(characters.length).map((_, index) => characters.charCodeAt(index));
}
