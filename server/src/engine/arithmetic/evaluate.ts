import { LIST_CELL } from '../../syntax/term';
import { indicatorTerm, typeError } from '../errors';
import type { CallContext } from '../runtime';
import { BigInteger, deref, integer, Num, Struct, Text, type Numeric, type Value } from '../terms/values';
import type { Functions } from './functions';

export function evaluate(expression: Value, functions: Functions): Numeric {
  const term = deref(expression);
  if (term instanceof Num || term instanceof BigInteger) return term;
  if (term instanceof Text && Array.from(term.text).length === 1)
    return integer(term.text.codePointAt(0) ?? 0);
  if (!(term instanceof Struct)) throw typeError('evaluable', term);
  const { id, args } = term;
  if (args.length === 2) {
    const apply = functions.binary.get(id);
    if (apply) return apply(evaluate(args[0] as Value, functions), evaluate(args[1] as Value, functions));
    if (id === LIST_CELL) return evaluateList(term, functions);
  } else if (args.length === 1) {
    const apply = functions.unary.get(id);
    if (apply) return apply(evaluate(args[0] as Value, functions));
  } else if (args.length === 0) {
    const constant = functions.constants.get(id);
    if (constant) return constant();
  }
  throw typeError('evaluable', indicatorTerm(id, args.length));
}

/** `[X]` stands for X, from the days when "a" was a list of one code. */
function evaluateList(list: Struct, functions: Functions): Numeric {
  const [item, rest] = list.args.map(deref) as [Value, Value];
  if (!(rest instanceof Struct) || rest.args.length > 0) throw typeError('[]', list);
  return evaluate(item, functions);
}

/** Evaluates an operand of the user's goal, and lets the walkthrough say what it came to. */
export function evaluateOperand(
  { machine, namespace }: CallContext,
  operand: Value,
  functions: Functions,
): Numeric {
  const value = evaluate(operand, functions);
  if (value !== operand && namespace.isVisible)
    machine.recorder?.evaluated(machine.frame.scope, operand, value);
  return value;
}
