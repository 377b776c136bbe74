// Reading a line in the format of `save`, and remembering where that went wrong.
import { readGoal } from '../../../syntax/read';
import { variablesOf, type Term } from '../../../syntax/term';
import { domainError } from '../../errors';
import type { Native, Runtime } from '../../runtime';
import { atom, integer, list, type Value } from '../../terms/values';

type Reader = 'saved_fact' | 'saved_term';

export interface Line {
  readonly text: string;
  /** Its offset in the file. */
  readonly start: number;
}

/** By reader: the line, the offset of the fault in it, and the offset of the line. */
const lastFaults = (): Map<Reader, readonly Value[]> => new Map();

/** Quoted text, or the digits of a real that has none after its point. */
const QUOTED_OR_BARE_POINT = /"(?:[^"\\]|\\.)*"?|'(?:[^'\\]|\\.)*'?|\b(\d+)\.(?=[eE,)\]])/g;

/** A data file may have `83.e3`, which a program may not. The zero keeps every offset. */
function withoutBarePoints(text: string): string {
  return text.replace(QUOTED_OR_BARE_POINT, (whole, digits?: string) => (digits ? `0${digits}` : whole));
}

/** `misfitIn` gives the part of a term that does not belong there. */
export function readSaved(
  runtime: Runtime,
  reader: Reader,
  { text, start }: Line,
  misfitIn: (term: Term) => Term | undefined,
): Value {
  const read = readGoal({ text: withoutBarePoints(text) }, runtime.notation.readOptions);
  let fault: Pick<Term, 'span'> | undefined;
  if ('problem' in read) fault = read.problem;
  else {
    const [variable] = variablesOf(read.term);
    fault = variable ?? misfitIn(read.term);
    if (!fault) return runtime.notation.fromSource(read.term, new Map());
  }
  runtime
    .queryState(lastFaults)
    .set(reader, [atom(text.trimEnd()), integer(fault.span.start), integer(start)]);
  throw domainError(reader, atom(text.trim()));
}

/** Fails if the reader has met no fault. */
export function lastFaultOf(reader: Reader): Native {
  return ({ machine, runtime }, ...args) => {
    const fault = runtime.queryState(lastFaults).get(reader);
    return fault !== undefined && machine.bindings.unify(list(args), list(fault.slice(0, args.length)));
  };
}
