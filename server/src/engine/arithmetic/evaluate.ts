import type { TauThread } from '#tau';
import { EMPTY_LIST, LIST_CELL } from '../../syntax/term';
import { indicatorTerm, typeError } from '../errors';
import type { CallContext } from '../runtime';
import { atomName, BigInteger, deref, integer, Num, Struct, Text } from '../terms/values';
import type { Numeric, Value } from '../terms/values';
import type { Functions } from './functions';

/** Operands go from right to left, and before their function is looked for, so errors come as in SWI-Prolog. */
export function evaluate(expression: Value, functions: Functions, thread?: TauThread): Numeric {
  const term = deref(expression);
  if (term instanceof Num || term instanceof BigInteger) return term;
  if (term instanceof Text) return codeOf(term.text, term);
  if (!(term instanceof Struct)) throw typeError('evaluable', term);
  const { id, args } = term;
  let result: Numeric | undefined;
  if (args.length === 2) {
    if (id === LIST_CELL) return evaluateList(term);
    const right = evaluate(args[1] as Value, functions, thread);
    const left = evaluate(args[0] as Value, functions, thread);
    result = functions.binary.get(id)?.(left, right);
  } else if (args.length === 1) {
    const operand = evaluate(args[0] as Value, functions, thread);
    result = functions.unary.get(id)?.(operand, thread);
  } else {
    result = evaluateRare(term, functions, thread);
  }
  if (!result) throw typeError('evaluable', id === EMPTY_LIST ? term : indicatorTerm(id, args.length));
  return result;
}

function evaluateRare({ id, args }: Struct, functions: Functions, thread?: TauThread): Numeric | undefined {
  const [z, y, x] = args.toReversed().map((operand) => evaluate(operand, functions, thread));
  if (!x || !y || !z) return functions.constants.get(id)?.(thread);
  return args.length === 3 ? functions.ternary?.get(id)?.(x, y, z) : undefined;
}

function codeOf(text: string, culprit: Value): Numeric {
  const [first, second] = text;
  if (first === undefined || second !== undefined) throw typeError('character', culprit);
  return integer(first.codePointAt(0) ?? 0);
}

/** `[C]` stands for the character C, from the days when "a" was a list of one code. */
function evaluateList(list: Struct): Numeric {
  const [item, rest] = list.args.map(deref) as [Value, Value];
  if (atomName(rest) !== EMPTY_LIST) throw typeError('character', list);
  const isCode = item instanceof Num && !item.is_float && item.value >= 0;
  return isCode ? item : codeOf(atomName(item) ?? '', item);
}

/** Evaluates an operand of the user's goal, and lets the walkthrough say what it came to. */
export function evaluateOperand(
  { machine, namespace, runtime }: CallContext,
  operand: Value,
  functions: Functions,
): Numeric {
  const value = evaluate(operand, functions, runtime.thread);
  if (value !== operand && namespace.isVisible)
    machine.recorder?.evaluated(machine.frame.scope, operand, value);
  return value;
}
