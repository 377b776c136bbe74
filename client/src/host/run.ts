import type { TextDocument } from 'vscode';
import type { GoalText } from '../../../server/src/protocol/basics';
import type { RunProgress } from '../../../server/src/protocol/runs';

/** A goal run on a snapshot of a file. */
export class Run {
  readonly key = crypto.randomUUID();

  constructor(
    private readonly text: string,
    private readonly goal: GoalText,
    /** The goal as the query box shows it. */
    readonly query: string,
    public progress: RunProgress,
  ) {}

  get id(): number {
    return this.progress.runId;
  }

  /** Whether the run's spans still apply to the document. */
  matches(document: TextDocument): boolean {
    return document.getText() === this.text;
  }

  /** The same goal for another run. It keeps its place in the file only if that has not changed. */
  goalIn(document: TextDocument): GoalText {
    const { text, offset } = this.goal;
    if (offset === undefined) return this.goal;
    const end = offset + text.length;
    return document.getText().slice(offset, end) === this.text.slice(offset, end) ? this.goal : { text };
  }
}
