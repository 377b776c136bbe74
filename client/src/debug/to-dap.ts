import type { DebugProtocol } from '@vscode/debugprotocol';
import type {
  DebugScope,
  DebugStop,
  DebugVariable,
  PlacedBreakpoint,
  SourcePlace,
} from '../../../server/src/protocol/debugging';

export const THREAD_ID = 1;

/** The numbers that the client gives to the first line and the first column. */
export interface Origin {
  readonly line: number;
  readonly column: number;
}

type Range = Required<Pick<DebugProtocol.StackFrame, 'line' | 'column' | 'endLine' | 'endColumn'>>;

export function toRange({ line, column, endLine, endColumn }: SourcePlace, origin: Origin): Range {
  return {
    line: line + origin.line,
    column: column + origin.column,
    endLine: endLine + origin.line,
    endColumn: endColumn + origin.column,
  };
}

export function toBreakpoint(
  { id, place, problem }: PlacedBreakpoint,
  origin: Origin,
): DebugProtocol.Breakpoint {
  return place
    ? { id, verified: true, ...toRange(place, origin) }
    : { id, verified: false, message: problem };
}

export function toStopped(stop: DebugStop): DebugProtocol.StoppedEvent['body'] {
  return {
    reason: stop.reason === 'error' ? 'exception' : stop.reason,
    description: stop.title,
    text: stop.sentence,
    threadId: THREAD_ID,
    allThreadsStopped: true,
    hitBreakpointIds: stop.breakpointIds && [...stop.breakpointIds],
  };
}

/** The editor looks up the names of inline values in every scope that is not expensive. */
export function toScope({ kind, name, reference }: DebugScope): DebugProtocol.Scope {
  const scope = { name, variablesReference: reference, expensive: kind !== 'variables' };
  return kind === 'variables' ? { ...scope, presentationHint: 'locals' } : scope;
}

export function toVariable({ name, value, reference, indexed }: DebugVariable): DebugProtocol.Variable {
  return { name, value, variablesReference: reference, indexedVariables: indexed };
}
