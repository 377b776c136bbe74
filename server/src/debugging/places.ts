import type { Span } from '../protocol/basics';
import type { SourcePlace } from '../protocol/debugging';
import { firstWhere } from '../trace/column';

/** The lines of one text. */
export class Lines {
  private readonly starts: number[];

  constructor(text: string) {
    this.starts = [0, ...Array.from(text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length)];
  }

  offsetOf(line: number, column = 0): number {
    return (this.starts[line] ?? Infinity) + column;
  }

  placeOf(span: Span): SourcePlace {
    const { starts } = this;
    const lineAt = (offset: number): number =>
      firstWhere(starts.length, (index) => (starts[index] as number) > offset) - 1;
    const line = lineAt(span.start);
    const endLine = lineAt(span.end);
    return {
      span,
      line,
      column: span.start - this.offsetOf(line),
      endLine,
      endColumn: span.end - this.offsetOf(endLine),
    };
  }
}
