import { BYTES_PER_MB, DEFAULT_LIMITS, FULL_FILES_PER_RUN } from '../protocol/limits';
import type { FilePlace } from '../runs/files';
import { isChange, type FileRequest, type FileResult } from '../trace/worker-messages';
import { confinePath } from './confine-path';
import { Refused, type FileSystem, type Naming } from './file-system';

/** Even an empty file takes a block. */
const BLOCK_BYTES = 4096;

/** Answers file requests inside one folder. These are the rules of the sandbox, for every host. */
export class FolderFiles {
  /** The bytes that each file written so far takes, by its real path. */
  private readonly written = new Map<string, number>();
  private writtenBytes = 0;

  constructor(
    private readonly system: FileSystem,
    private readonly naming: Naming,
    private readonly place: FilePlace,
  ) {}

  async answer(request: FileRequest): Promise<FileResult> {
    try {
      return await this.attempt(request);
    } catch (error) {
      return { refusal: error instanceof Refused ? error.refusal : 'denied' };
    }
  }

  private async attempt(request: FileRequest): Promise<FileResult> {
    const { system, place, naming } = this;
    const main = naming.toPath(place.file);
    const from = naming.toPath(request.from ?? place.file);
    const folder = place.folder === undefined ? main && system.parentOf(main) : naming.toPath(place.folder);
    if (!from || !folder || request.path.includes('\0')) throw new Refused('denied');
    const path = system.resolve(system.parentOf(from), request.path);
    const target = await confinePath(system, folder, path);
    if (!target || (isChange(request) && target.isHidden)) throw new Refused('denied');

    const { maxBytes = DEFAULT_LIMITS.fileSize * BYTES_PER_MB } = request;
    let text = '';
    if ('text' in request) await this.write(target.real, request.text, request.action === 'append', maxBytes);
    else if (request.action === 'remove') await this.remove(path, target.real);
    else text = await this.read(folder, target.real, request.action === 'read', maxBytes);
    return { file: naming.toName(target.shown), text };
  }

  private async read(folder: string, real: string, wantsText: boolean, maxBytes: number): Promise<string> {
    // The editor does not have yet what the program has just written.
    const isOwn = this.written.has(real);
    const open = isOwn ? undefined : await this.openText(folder, real);
    const facts =
      open === undefined ? await this.system.stat(real) : { kind: 'file', size: byteLength(open) };
    if (facts?.kind !== 'file') throw new Refused('missing');
    if (!wantsText) return '';
    if (facts.size > maxBytes) throw new Refused('tooLarge');
    if (open !== undefined) return open;
    const bytes = await this.system.read(real);
    // A virtual file system may not know a file's size before it has fetched it.
    if (bytes.length > maxBytes) throw new Refused('tooLarge');
    const decoder = new TextDecoder(isOwn ? 'utf-8' : this.place.encoding, { fatal: true });
    try {
      return decoder.decode(bytes);
    } catch {
      throw new Refused('encoding');
    }
  }

  private async openText(folder: string, real: string): Promise<string | undefined> {
    const { system } = this;
    const wanted = system.baseName(real).toLowerCase();
    for (const [name, text] of this.place.openTexts?.() ?? []) {
      const path = this.naming.toPath(name);
      if (!path || system.baseName(path).toLowerCase() !== wanted) continue;
      if (path === real || (await system.withoutLinks(folder, path)) === real) return text;
    }
    return undefined;
  }

  private async write(real: string, text: string, appends: boolean, maxBytes: number): Promise<void> {
    const { system } = this;
    const facts = await system.stat(real);
    if (facts && facts.kind !== 'file') throw new Refused('denied');
    if (!facts && !(await this.isFolder(system.parentOf(real)))) throw new Refused('missing');
    const size = (appends ? (facts?.size ?? 0) : 0) + byteLength(text);
    if (size > maxBytes || this.totalWith(real, size + BLOCK_BYTES) > maxBytes * FULL_FILES_PER_RUN)
      throw new Refused('tooLarge');
    await system.write(real, text, appends && facts !== undefined);
    this.note(real, size + BLOCK_BYTES);
  }

  /** The only link that can be left in a real path is the program's folder itself. */
  private async isFolder(real: string): Promise<boolean> {
    const kind = (await this.system.stat(real))?.kind;
    return kind === 'folder' || kind === 'link';
  }

  private async remove(path: string, real: string): Promise<void> {
    const kind = (await this.system.stat(path))?.kind;
    // Removing what a link leads to would not be what was asked.
    if (kind !== 'file') throw new Refused(kind === 'link' ? 'denied' : 'missing');
    await this.system.remove(real);
    this.note(real, 0);
  }

  private totalWith(real: string, bytes: number): number {
    return this.writtenBytes - (this.written.get(real) ?? 0) + bytes;
  }

  private note(real: string, bytes: number): void {
    this.writtenBytes = this.totalWith(real, bytes);
    this.written.set(real, bytes);
  }
}

function byteLength(text: string): number {
  return new TextEncoder().encode(text).length;
}
