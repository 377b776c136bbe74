import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { PROGRAM_FILE } from '../runs/files';

/** The paths of up to `limit` Prolog files in a folder and below it. Hidden folders and links are passed over. */
export async function findPrograms(root: string | undefined, limit: number): Promise<string[]> {
  const found: string[] = [];
  const folders = root === undefined ? [] : [root];
  for (const folder of folders) {
    for (const entry of await readdir(folder, { withFileTypes: true }).catch(() => [])) {
      if (entry.name.startsWith('.') || entry.name === 'node_modules') continue;
      if (entry.isDirectory()) folders.push(join(folder, entry.name));
      else if (entry.isFile() && PROGRAM_FILE.test(entry.name)) found.push(join(folder, entry.name));
      if (found.length === limit) return found;
    }
  }
  return found;
}
