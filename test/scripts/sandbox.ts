import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

export interface Sandbox {
  path(...names: string[]): string;
  /** Writes an executable file, with its folders, and returns its path. */
  write(name: string, text: string): string;
}

/** Gives each test of the enclosing suite an empty folder, with a space in its name. */
export function useSandbox(): Sandbox {
  let folder: string;
  beforeEach(() => {
    folder = mkdtempSync(join(tmpdir(), 'prolog lens-'));
  });
  afterEach(() => rmSync(folder, { recursive: true }));
  return {
    path: (...names) => join(folder, ...names),
    write(name, text) {
      const path = join(folder, name);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, text, { mode: 0o755 });
      return path;
    },
  };
}
