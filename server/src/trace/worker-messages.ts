// What passes between a run and its worker.
import type { Dialect, GoalText } from '../protocol/basics';
import type { Binding } from '../protocol/runs';
import type { RecordChunk, RecordHeader } from './chunk';
import type { LoadWarning, QueryClass, RunEnd } from './outcome';

export interface Source {
  readonly text: string;
  /** By content if absent. */
  readonly dialect?: Dialect;
  /** The offsets of `initialization` goals that will be asked as queries, so loading must not run them. */
  readonly askedGoals: readonly number[];
}

export interface Query {
  /** Null only loads the file. */
  readonly goal: GoalText | null;
  readonly solutions: number;
  /** 0 records nothing. */
  readonly maxRecordedSteps: number;
}

export type ToWorker =
  /** A worker loads the source for its first query. Later queries see what earlier ones asserted. */
  | { readonly kind: 'query'; readonly source: Source; readonly query: Query }
  | { readonly kind: 'more'; readonly solutions: number }
  /** Null is the end of input. */
  | { readonly kind: 'input'; readonly text: string | null }
  | { readonly kind: 'stop' };

export type FromWorker =
  | { readonly kind: 'warning'; readonly warning: LoadWarning }
  | { readonly kind: 'started'; readonly queryClass: QueryClass; readonly header: RecordHeader }
  | { readonly kind: 'output'; readonly text: string }
  | { readonly kind: 'record'; readonly chunk: RecordChunk }
  | { readonly kind: 'solution'; readonly bindings: readonly Binding[] }
  | { readonly kind: 'paused' | 'waitingForInput' }
  | { readonly kind: 'ended'; readonly end: RunEnd };
