import { readFile, writeFile } from 'node:fs/promises';
import { formatProgram } from '../formatting/format-program';
import { applyEdits } from '../program/text-edit';
import { MAX_TEXT_LENGTH } from '../syntax/limits';
import { complain, EXIT, print, Refusal, type CliContext, type FileOptions } from './context';
import { encodedLike } from './encode';
import { onDisk } from './paths';
import { SourceFile } from './source-file';

export const DEFAULT_INDENT = 4;

export interface FormatOptions extends FileOptions {
  readonly check?: boolean;
  readonly indent?: number;
  readonly tabs?: boolean;
}

/** A file that cannot be read or written does not keep the others from being formatted. */
export async function format(
  paths: readonly string[],
  options: FormatOptions,
  context: CliContext,
): Promise<number> {
  let status: number = EXIT.success;
  for (const path of paths) {
    try {
      if (!(await formatFile(path, options, context))) continue;
      print(`${context.say.text(options.check ? 'notFormatted' : 'formatted', { path })}\n`);
      if (options.check) status = Math.max(status, EXIT.failure);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      complain(error.message);
      status = EXIT.error;
    }
  }
  return status;
}

/** Says whether the file needed a change. */
async function formatFile(path: string, options: FormatOptions, context: CliContext): Promise<boolean> {
  const { say } = context;
  const file = await SourceFile.read(path, options, context);
  if (file.tellIfForeign(options, context)) return false;
  const indentation = { size: options.indent ?? DEFAULT_INDENT, useTabs: options.tabs ?? false };
  const read = await file.readProgram(options.dialect);
  const { edits, unread, restored, isTooLong } = formatProgram(read, indentation);
  if (isTooLong) throw new Refusal(say.text('tooLongToFormat', { path, limit: MAX_TEXT_LENGTH }));
  for (const span of unread) complain(file.prefixFor(span) + say.text('unreadClause'));
  for (const span of restored) complain(file.prefixFor(span) + say.text('restoredClause'));
  if (edits.length > 0 && !options.check) await save(file, applyEdits(file.text, edits), options, context);
  return edits.length > 0;
}

async function save(
  { path, text }: SourceFile,
  formatted: string,
  { encoding = 'utf-8' }: FormatOptions,
  { say }: CliContext,
): Promise<void> {
  const refuse = ({ code: cause = '' }: NodeJS.ErrnoException): never => {
    throw new Refusal(say.text('unwritableFile', { path, cause }));
  };
  const bytes = encodedLike(await readFile(onDisk(path)).catch(refuse), text, formatted, encoding);
  if (!bytes) throw new Refusal(say.text('unwritableEncoding', { path, encoding }));
  await writeFile(onDisk(path), bytes).catch(refuse);
}
