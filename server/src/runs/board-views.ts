// Answers the requests of the Board view.
import { Boards } from '../narration/board';
import { readProgram } from '../program/read-program';
import type { BoardRequests } from '../protocol/board';
import type { Handlers } from '../protocol/requests';
import type { Trace } from '../trace/trace';
import type { Run } from './run';
import type { RunManager } from './run-manager';

const boardsByTrace = new WeakMap<Trace, Boards>();

export function boardsOf({ trace, solutions, source, dialect }: Run): Boards | undefined {
  if (!trace) return undefined;
  const boards =
    boardsByTrace.get(trace) ?? new Boards(trace, solutions, () => readProgram(source.text, dialect));
  boardsByTrace.set(trace, boards);
  return boards;
}

export function boardHandlers(runs: RunManager): Handlers<BoardRequests> {
  return {
    'prologLens/hasBoard': ({ runId }) => boardsOf(runs.get(runId))?.hasAny() ?? false,
    'prologLens/board': ({ runId, language, ...place }) =>
      boardsOf(runs.get(runId))?.view(place, language) ?? {
        solution: 0,
        isAtSolution: false,
        figures: [],
        notes: [],
      },
  };
}
