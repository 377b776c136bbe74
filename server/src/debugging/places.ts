import { TextDocument } from 'vscode-languageserver-textdocument';
import type { Span } from '../protocol/basics';
import type { SourcePlace } from '../protocol/debugging';

export function documentOf(text: string): TextDocument {
  return TextDocument.create('', 'prolog', 0, text);
}

export function placeIn(document: TextDocument, span: Span): SourcePlace {
  const [start, end] = [document.positionAt(span.start), document.positionAt(span.end)];
  return { span, line: start.line, column: start.character, endLine: end.line, endColumn: end.character };
}
