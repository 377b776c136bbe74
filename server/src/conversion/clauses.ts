import type { Clause, Goal } from '../program/model';
import { plainCallText } from './calls';
import { queryComment } from './comment-out';
import { Scope, type FileContext } from './context';
import { connectiveEdit, goalText, INDENT } from './goals';
import { hasLayout } from './layout';

/** With its full stop. */
export function clauseText(file: FileContext, { head, body, source: written, span }: Clause): string {
  const { source } = file;
  const scope = new Scope(file, body ? [head, body] : [head]);
  // An expression in the head is a result, known only after the body.
  const results = scope.withPreparations(() => plainCallText(scope, head));
  const headText = results.pop() ?? '';
  const indent = source.indentAt(span.start) + INDENT;
  const goals = body ? [goalText(scope, body, indent), ...results] : results;
  if (goals.length === 0) return `${headText}.`;
  if (!body || written.kind !== 'compound' || !hasLayout(file, written, [head, body]))
    return `${headText} :-\n${indent}${goals.join(`,\n${indent}`)}.`;
  const splitsBody = results.length > 0 && body.kind === 'compound' && body.name === ';';
  if (splitsBody) goals[0] = `(${goals[0] ?? ''})`;
  return source.splice(span, [
    { span: head.span, text: headText },
    connectiveEdit(scope, written),
    { span: body.span, text: goals.join(', ') },
  ]);
}

/** The comments of a goal stay inside the one that it becomes. */
export function goalComment(file: FileContext, { term, span }: Goal): string {
  const indent = file.source.indentAt(span.start);
  return queryComment(goalText(new Scope(file, [term], '_'), term, indent), indent);
}
