import { TextDocuments, type Connection } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { foreignLanguage } from '../program/foreign-language';
import type { Program } from '../program/model';
import { readProgram } from '../program/read-program';
import type { ForeignDocument } from '../protocol/editing';

export type Reading = { readonly program: Program } | { readonly foreign: ForeignDocument['language'] };

/** The documents that are open in the editor. Each version of one is read at most once. */
export class OpenDocuments extends TextDocuments<TextDocument> {
  private readonly readings = new WeakMap<TextDocument, Reading>();

  constructor(connection: Connection) {
    super(TextDocument);
    this.onDidChangeContent(({ document }) => this.readings.delete(document));
    this.listen(connection);
  }

  read(document: TextDocument): Reading {
    let reading = this.readings.get(document);
    if (!reading) {
      const text = document.getText();
      const foreign = foreignLanguage(text);
      reading = foreign ? { foreign } : { program: readProgram(text) };
      this.readings.set(document, reading);
    }
    return reading;
  }

  /** Undefined unless the document is open and holds Prolog. */
  prolog(uri: string): { readonly document: TextDocument; readonly program: Program } | undefined {
    const document = this.get(uri);
    const reading = document && this.read(document);
    return document && reading && 'program' in reading ? { document, program: reading.program } : undefined;
  }
}
