import type { FileRequest, FileResult } from '../trace/worker-messages';
import type { Files } from './files';

interface Loaded {
  readonly request: FileRequest;
  readonly text: string;
  /** What the program itself has made of the file since; null if it has removed it. */
  written?: string | null;
}

/** The files that a session has loaded, as they were then. The program's own writes are no change. */
export class LoadedTexts {
  private readonly found = new Map<string, Loaded>();
  private readonly refused = new Map<string, FileRequest>();

  get files(): string[] {
    return [...this.found.keys()];
  }

  textOf(file: string): string | undefined {
    return this.found.get(file)?.text;
  }

  /** The same files, with every request noted. */
  watching(files: Files): Files {
    return async (request) => {
      const result = await files(request);
      this.note(request, result);
      return result;
    };
  }

  async haveChanged(files: Files): Promise<boolean> {
    for (const { request, text, written = text } of [...this.found.values()]) {
      const result = await files(request);
      const now = 'file' in result ? result.text : null;
      // An editor shows the old text until it has noticed the write.
      if (now !== written && now !== text) return true;
    }
    for (const request of [...this.refused.values()]) if ('file' in (await files(request))) return true;
    return false;
  }

  private note(request: FileRequest, result: FileResult): void {
    if (request.action === 'exists') return;
    if (request.action === 'read') {
      if (!request.isLoad) return;
      if ('file' in result) this.found.set(result.file, { request, text: result.text });
      else this.refused.set(JSON.stringify(request), request);
      return;
    }
    if (!('file' in result)) return;
    // It may be the very file that was missing.
    this.refused.clear();
    const loaded = this.found.get(result.file);
    if (!loaded) return;
    const { text, written = text } = loaded;
    const before = request.action === 'append' ? (written ?? '') : '';
    loaded.written = 'text' in request ? before + request.text : null;
  }
}
