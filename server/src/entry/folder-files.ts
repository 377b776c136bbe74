import { appendFile, lstat, readFile, stat, unlink, writeFile } from 'node:fs/promises';
import { basename, dirname, resolve } from 'node:path';
import { TextDecoder } from 'node:util';
import { BYTES_PER_MB, DEFAULT_LIMITS, FULL_FILES_PER_RUN } from '../protocol/limits';
import type { FilePlace } from '../runs/files';
import type { FileRequest, FileResult } from '../trace/worker-messages';
import { confinePath, withoutLinks } from './confine-path';

/** Even an empty file takes a block. */
const BLOCK_BYTES = 4096;

type Refusal = Extract<FileResult, { refusal: unknown }>;

const REFUSALS = new Map<string | undefined, Refusal['refusal']>([
  ['ENOENT', 'missing'],
  ['ENOTDIR', 'missing'],
  ['ENOSPC', 'tooLarge'],
  ['ERR_ENCODING_INVALID_ENCODED_DATA', 'encoding'],
]);

/** Turns the host's names for files into absolute paths and back. */
export interface Naming {
  /** Undefined for what is not on the disk. */
  toPath(name: string): string | undefined;
  toName(path: string): string;
}

/** Answers file requests from the disk, inside one folder. */
export class FolderFiles {
  /** The bytes that each file written so far takes, by its real path. */
  private readonly written = new Map<string, number>();
  private writtenBytes = 0;

  constructor(
    private readonly place: FilePlace,
    private readonly naming: Naming,
  ) {}

  async answer(request: FileRequest): Promise<FileResult> {
    try {
      return await this.attempt(request);
    } catch (error) {
      return { refusal: REFUSALS.get((error as NodeJS.ErrnoException).code) ?? 'denied' };
    }
  }

  private async attempt(request: FileRequest): Promise<FileResult> {
    const { place, naming } = this;
    const main = naming.toPath(place.file);
    const from = naming.toPath(request.from ?? place.file);
    const folder = place.folder === undefined ? main && dirname(main) : naming.toPath(place.folder);
    if (!from || !folder) return { refusal: 'denied' };
    const path = resolve(dirname(from), request.path);
    const target = await confinePath(folder, path);
    const isChange = request.action !== 'read' && request.action !== 'exists';
    if (!target || (isChange && target.isHidden)) return { refusal: 'denied' };

    const { maxBytes = DEFAULT_LIMITS.fileSize * BYTES_PER_MB } = request;
    const outcome =
      'text' in request
        ? await this.write(target.real, request.text, request.action === 'append', maxBytes)
        : request.action === 'remove'
          ? await this.remove(path, target.real)
          : await this.read(target.real, request.action === 'read', maxBytes);
    return typeof outcome === 'string' ? { file: naming.toName(target.shown), text: outcome } : outcome;
  }

  private async read(real: string, wantsText: boolean, maxBytes: number): Promise<string | Refusal> {
    // The editor does not have yet what the program has just written.
    const isOwn = this.written.has(real);
    const open = isOwn ? undefined : await this.openText(real);
    if (open !== undefined && !wantsText) return '';
    if (open !== undefined) return Buffer.byteLength(open) > maxBytes ? { refusal: 'tooLarge' } : open;
    const facts = await stat(real);
    if (!facts.isFile()) return { refusal: 'missing' };
    if (!wantsText) return '';
    if (facts.size > maxBytes) return { refusal: 'tooLarge' };
    return new TextDecoder(isOwn ? 'utf-8' : this.place.encoding, { fatal: true }).decode(
      await readFile(real),
    );
  }

  private async openText(real: string): Promise<string | undefined> {
    for (const [name, text] of this.place.openTexts?.() ?? []) {
      const path = this.naming.toPath(name);
      if (!path || basename(path).toLowerCase() !== basename(real).toLowerCase()) continue;
      if ((await withoutLinks(path)) === real) return text;
    }
    return undefined;
  }

  private async write(
    real: string,
    text: string,
    appends: boolean,
    maxBytes: number,
  ): Promise<string | Refusal> {
    const facts = await stat(real).catch(() => undefined);
    if (facts && !facts.isFile()) return { refusal: 'denied' };
    const size = (appends ? (facts?.size ?? 0) : 0) + Buffer.byteLength(text);
    if (size > maxBytes || this.totalWith(real, size + BLOCK_BYTES) > maxBytes * FULL_FILES_PER_RUN)
      return { refusal: 'tooLarge' };
    await (appends ? appendFile : writeFile)(real, text);
    this.note(real, size + BLOCK_BYTES);
    return '';
  }

  private async remove(path: string, real: string): Promise<string | Refusal> {
    const facts = await lstat(path);
    // Removing what a link leads to would not be what was asked.
    if (!facts.isFile()) return { refusal: facts.isSymbolicLink() ? 'denied' : 'missing' };
    await unlink(real);
    this.note(real, 0);
    return '';
  }

  private totalWith(real: string, bytes: number): number {
    return this.writtenBytes - (this.written.get(real) ?? 0) + bytes;
  }

  private note(real: string, bytes: number): void {
    this.writtenBytes = this.totalWith(real, bytes);
    this.written.set(real, bytes);
  }
}
