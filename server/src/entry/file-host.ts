import type { FileHost } from '../runs/files';
import type { FileSystem, Naming } from './file-system';
import { findPrograms } from './find-programs';
import { FolderFiles } from './folder-files';

export function fileHostOn(system: FileSystem, naming: Naming): FileHost {
  return {
    nameOf(file) {
      const path = naming.toPath(file);
      return path ? naming.toName(path) : file;
    },
    open(place) {
      const files = new FolderFiles(system, naming, place);
      return (request) => files.answer(request);
    },
    async namesBeside(file) {
      const path = naming.toPath(file);
      const entries = path ? await system.list(system.parentOf(path)).catch(() => []) : [];
      return entries.map(([name]) => name);
    },
    async programsUnder(folder, limit) {
      const root = naming.toPath(folder);
      return root ? (await findPrograms(system, root, limit)).map((path) => naming.toName(path)) : [];
    },
  };
}
