import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

const scratch = mkdtempSync(join(tmpdir(), 'prolog (lens)-'));
process.once('exit', () => rmSync(scratch, { recursive: true, force: true }));

/** A new folder that holds these files. Returns a function from a relative path to an absolute one. */
export function folderWith(files: Record<string, string | Uint8Array>): (path?: string) => string {
  const folder = mkdtempSync(join(scratch, 'папка-'));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return (path = '') => join(folder, path);
}
