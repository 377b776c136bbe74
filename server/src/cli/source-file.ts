import { readFile, stat } from 'node:fs/promises';
import { TextDecoder } from 'node:util';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { describeProblem } from '../checks/describe-problem';
import type { Problem } from '../checks/problem';
import type { Language, Span } from '../protocol/basics';
import { MAX_TEXT_LENGTH } from '../syntax/limits';
import { Refusal, type CliContext, type FileOptions } from './context';

/** No encoding needs more bytes for a UTF-16 unit. */
const MAX_BYTES = MAX_TEXT_LENGTH * 4;

export interface ProblemJson extends Pick<Problem, 'code' | 'severity'> {
  readonly line: number;
  readonly column: number;
  readonly message: string;
}

export class SourceFile {
  private readonly document: TextDocument;

  private constructor(
    readonly path: string,
    readonly text: string,
  ) {
    this.document = TextDocument.create('', 'prolog', 0, text);
  }

  static async read(
    path: string,
    { encoding = 'utf-8' }: FileOptions,
    { say }: CliContext,
  ): Promise<SourceFile> {
    try {
      if ((await stat(path)).size > MAX_BYTES) throw Object.assign(new Error(), { code: 'tooLarge' });
      return new SourceFile(path, new TextDecoder(encoding, { fatal: true }).decode(await readFile(path)));
    } catch (error) {
      const { code: cause = '' } = error as NodeJS.ErrnoException;
      if (cause === 'ERR_ENCODING_NOT_SUPPORTED')
        throw new Refusal(say.text('unknownEncoding', { value: encoding }));
      const isMisread = cause === 'ERR_ENCODING_INVALID_ENCODED_DATA';
      throw new Refusal(say.text(isMisread ? 'wrongEncoding' : 'unreadableFile', { path, cause, encoding }));
    }
  }

  lineOf(span: Span | undefined): number | null {
    return span ? this.document.positionAt(span.start).line + 1 : null;
  }

  /** `path:line: `, or `path: ` for what has no place in the file. */
  prefixFor(span: Span | undefined): string {
    return span ? `${this.path}:${this.lineOf(span) ?? 0}: ` : `${this.path}: `;
  }

  problemJson(problem: Problem, language: Language): ProblemJson {
    const { line, character } = this.document.positionAt(problem.span.start);
    const { code, severity } = problem;
    return {
      code,
      severity,
      line: line + 1,
      column: character + 1,
      message: describeProblem(problem, language),
    };
  }
}
