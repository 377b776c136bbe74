import { list } from '../syntax/build-term';
import type { Term } from '../syntax/term';
import { listParts, operandsOf } from '../syntax/term-parts';

/** A variable that the translation of a grammar rule added takes up no text. */
function isInvented({ kind, span }: Term): boolean {
  return kind === 'variable' && span.start === span.end;
}

/** The part of a grammar rule or a `=>` rule that a goal was translated from. Any other goal is returned as it is. */
export function asWritten(goal: Term): Term {
  const { span } = goal;
  const [input, rest] = operandsOf(goal, '=') ?? [];
  if (input && rest && isInvented(input)) {
    const terminals = listParts(rest).elements;
    const codes = terminals.flatMap((code) =>
      code.kind === 'integer' && code.span.start === span.start ? [Number(code.value)] : [],
    );
    const isLiteral = codes.length > 0 && codes.length === terminals.length;
    return isLiteral
      ? { kind: 'string', text: codes.map((code) => String.fromCodePoint(code)).join(''), span }
      : list(terminals, span);
  }
  // The cut that a `=>` rule is given stands at its neck.
  if (goal.kind === 'atom' && goal.name === '!' && span.end - span.start === '=>'.length)
    return { ...goal, name: '=>' };
  if (goal.kind !== 'compound' || !goal.args.some(isInvented)) return goal;
  const args = goal.args.filter((argument) => !isInvented(argument));
  return args.length > 0 ? { ...goal, args } : { kind: 'atom', name: goal.name, span };
}
