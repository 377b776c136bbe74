import type { Span } from '../../protocol/basics';
import type { Term } from '../../syntax/term';
import { reportError } from '../answers';
import { compileGoal } from '../machine/compile';
import { proceed } from '../machine/machine';
import type { CallContext } from '../runtime';

/**
 * Does the work of a directive once, and goes on whatever happens. An error becomes a warning, and so does a
 * failure, unless there is an `onResult` to be told.
 */
export function guarded(
  { machine, runtime }: CallContext,
  source: Term,
  span: Span,
  work: () => void,
  onResult?: (isTrue: boolean) => unknown,
): true {
  const { next, frame } = machine;
  const height = machine.choices.length;
  const start = machine.pushChoice(() => {
    if (onResult) onResult(false);
    else runtime.warn({ kind: 'directiveFailed', span });
    return true;
  });
  machine.site = source;
  machine.enter(() => {
    onResult?.(true);
    proceed(machine);
    machine.cutTo(height);
    return true;
  }).handler = (thrown) => {
    // `halt` ends only the directive.
    if (thrown.haltCode === undefined)
      runtime.warn({ kind: 'directiveError', error: reportError(thrown, runtime.notation) });
    machine.next = next;
    machine.frame = frame;
    machine.undoTo(start);
    machine.cutTo(height);
  };
  work();
  return true;
}

export function proveDirective(
  context: CallContext,
  source: Term,
  span: Span,
  onResult?: (isTrue: boolean) => unknown,
): true {
  const { machine, namespace, runtime } = context;
  const prove = (): void => {
    const goal = runtime.notation.fromSource(source, new Map());
    machine.enter(compileGoal(machine, goal, namespace, source));
  };
  return guarded(context, source, span, prove, onResult);
}
