import type { TermView } from '../syntax/term';
import type { ErrorReport } from './outcome';

export function reportBall<T>(ball: T, view: TermView<T>, write: (term: T) => string): ErrorReport {
  const shape = view(ball);
  const isError = shape.kind === 'compound' && shape.name === 'error' && shape.args.length === 2;
  if (!isError) return { term: write(ball) };
  const formal = shape.args[0] as T;
  const top = view(formal);
  const term = write(formal);
  if (top.kind === 'atom') return { term, formal: { name: top.name, args: [] } };
  return top.kind === 'compound' ? { term, formal: { name: top.name, args: top.args.map(write) } } : { term };
}
