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

  /** The files that are known by their own spelling, so that their folder need not be listed again. */
  const wellSpelt = new Set<string>();

  /** A file may answer to its name in another letter case. Undefined for any other alias, such as `GIT~1`. */
  async function ownSpelling(folder: string, name: string): Promise<string | undefined> {
    if (wellSpelt.has(system.join(folder, name))) return name;
    const names = (await system.list(folder)).map(([listed]) => listed);
    return names.includes(name) ? name : names.find((listed) => folded(listed) === folded(name));
  }

  const system: FileSystem = {
    ...URI_PATHS,
    // The editor tells that something is a link, but not where it leads.
    async withoutLinks(folder, path) {
      const parts = system.partsBelow(folder, path);
      if (!parts) return undefined;
      let reached = folder;
      for (const [index, part] of parts.entries()) {
        const kind = (await system.stat(system.join(reached, part)))?.kind;
        const name = kind ? await ownSpelling(reached, part) : part;
        if (kind === 'link' || name === undefined) return undefined;
        reached = system.join(reached, name);
        if (kind !== 'folder') return system.join(reached, ...parts.slice(index + 1));
      }
      return reached;
    },
    stat: async (uri) => (await ask('prologLens/files/stat', { uri })) ?? undefined,
    async list(uri) {
      const entries = await ask('prologLens/files/list', { uri });
      for (const [name] of entries) wellSpelt.add(system.join(uri, name));
      return entries;
    },
    read: async (uri) => fromBase64(await ask('prologLens/files/read', { uri })),
    async write(uri, text, appends) {
      await ask('prologLens/files/write', { uri, text, appends });
      wellSpelt.add(uri);
    },
    async remove(uri) {
      await ask('prologLens/files/remove', { uri });
      wellSpelt.delete(uri);
    },
  };
  return fileHostOn(system, URI_NAMING);
}

function folded(name: string): string {
  return name.normalize().toLowerCase();
}

function fromBase64(encoded: string): Uint8Array {
  const characters = atob(encoded);
  return new Uint8Array(characters.length).map((_, index) => characters.charCodeAt(index));
}
