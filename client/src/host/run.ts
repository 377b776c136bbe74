import { Uri, type TextDocument } from 'vscode';
import type { GoalText, Span } from '../../../server/src/protocol/basics';
import type { DebuggerPlace } from '../../../server/src/protocol/panel';
import type { RunProgress } from '../../../server/src/protocol/runs';
import { sameUri } from './source-editor';

/** A goal run on a snapshot of a file. */
export class Run {
  /** See `PanelRun`. */
  key = crypto.randomUUID();
  /** Set while a debug session drives the run, which is then not the panel's to close. */
  debugger: DebuggerPlace | undefined;
  closeRequest: 'prologLens/close' | 'prologLens/debug/close' = 'prologLens/close';
  /** The documents that have been edited since the run began. */
  private readonly edited = new Set<string>();

  constructor(
    readonly uri: Uri,
    private readonly text: string,
    private readonly goal: GoalText,
    /** The goal as the query box shows it. */
    readonly query: string,
    public progress: RunProgress,
  ) {}

  get id(): number {
    return this.progress.runId;
  }

  fileOf({ file }: Span): Uri {
    return file === undefined ? this.uri : Uri.parse(file);
  }

  noteEdit(uri: Uri): void {
    this.edited.add(uri.toString());
  }

  /** Whether the run's spans still apply to the document, which is its own or one that it loaded. */
  matches(document: TextDocument): boolean {
    const { uri } = document;
    return sameUri(uri, this.uri) ? document.getText() === this.text : !this.edited.has(uri.toString());
  }

  /** Whether its own document has changed, or one that it loaded. */
  isStale(own: TextDocument): boolean {
    return (
      !this.matches(own) ||
      this.progress.loadedFiles.some((file) => this.edited.has(Uri.parse(file).toString()))
    );
  }

  /** The same goal for another run. It keeps its place in the file only if that has not changed. */
  goalIn(document: TextDocument): GoalText {
    const { text, offset } = this.goal;
    if (offset === undefined) return this.goal;
    const end = offset + text.length;
    return document.getText().slice(offset, end) === this.text.slice(offset, end) ? this.goal : { text };
  }
}
