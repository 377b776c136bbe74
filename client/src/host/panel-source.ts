import { Disposable, window, workspace, type TextDocument, type Uri, type ViewColumn } from 'vscode';
import type { Span } from '../../../server/src/protocol/basics';
import type { Marks } from '../../../server/src/protocol/panel';
import { EditorMarks } from './editor-marks';
import type { Run } from './run';
import { columnFor, editorsOf, rangeOf, sameUri } from './source-editor';

/** The file that the panel's queries run on, and what the panel does to it in the editor. */
export class PanelSource implements Disposable {
  readonly marks = new EditorMarks();
  /** The file's latest document. It keeps its text after its editor is closed. */
  document: TextDocument | undefined;
  private readonly resources: Disposable;

  constructor(
    private readonly panelColumn: () => ViewColumn | undefined,
    onTextChange: () => void,
  ) {
    const follow = (document: TextDocument): void => {
      if (!this.is(document.uri)) return;
      this.document = document;
      this.marks.paint();
      onTextChange();
    };
    this.resources = Disposable.from(
      this.marks,
      workspace.onDidOpenTextDocument(follow),
      workspace.onDidChangeTextDocument(({ document }) => follow(document)),
    );
  }

  get name(): string | undefined {
    return this.document?.uri.path.split('/').at(-1);
  }

  is(uri: Uri): boolean {
    return sameUri(uri, this.document?.uri);
  }

  /** The file as it stands now, even if its editor has been closed. */
  async open(): Promise<TextDocument | undefined> {
    return this.document && workspace.openTextDocument(this.document.uri);
  }

  async show(options: { span?: Span; preserveFocus?: boolean } = {}): Promise<void> {
    const document = await this.open();
    if (!document) return;
    await window.showTextDocument(document, {
      viewColumn: columnFor(document.uri, this.panelColumn()),
      selection: options.span && rangeOf(document, options.span),
      preserveFocus: options.preserveFocus,
    });
  }

  async mark(run: Run, marks: Marks): Promise<void> {
    const { document } = this;
    // A page that is rebuilt repeats its marks, which must not move the editor.
    if (!document || this.marks.shows(run, marks)) return;
    this.marks.show(document.uri, run, marks);
    const span = marks.clause ?? marks.goal;
    if (span && run.matches(document) && editorsOf(document.uri).length === 0) {
      await this.show({ span: { start: span.start, end: span.start }, preserveFocus: true });
    }
  }

  dispose(): void {
    this.resources.dispose();
  }
}
