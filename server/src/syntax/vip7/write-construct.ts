// The notation of Visual Prolog 7 for the goals that its constructs and functions become.
import type { TermShape, TermView } from '../term';
import { FUNCTION_MARK, LIBRARY_FUNCTIONS, VALUE_MARK } from './names';

/** Text, or a term with the highest priority that needs no brackets there. */
export type Piece<T> = string | { readonly term: T; readonly priority: number };

const GOAL = 1200;
const ARGUMENT = 999;
const OPERAND = 699;
const MEMBER = /^\p{L}[\p{L}\p{N}_]*(?:::[\p{L}\p{N}_]+)?$/u;

/** A number stands for that argument as a goal, and `#` before it as a value. */
const TEMPLATES = new Map(
  Object.entries({
    'forall/2': 'foreach 0 do 1 end foreach',
    'findall/3': '#2 = [#0 || 1]',
    'catch/3': 'try 0 catch #1 do 2 end try',
    'call_cleanup/2': 'try 0 finally 1 end try',
    'once/1': '0',
    'in/2': '#0 in #1',
  }),
);

/** Undefined if the term is written as in Turbo Prolog. */
export function vip7Pieces<T>(shape: TermShape<T>, view: TermView<T>): Piece<T>[] | undefined {
  if (shape.kind === 'atom') {
    const isQualified = shape.name.includes('::') && MEMBER.test(shape.name);
    return isQualified || shape.name === 'succeed' ? [`${shape.name}()`] : undefined;
  }
  if (shape.kind !== 'compound') return undefined;
  const { name, args } = shape;
  const template = TEMPLATES.get(`${name}/${args.length}`);
  if (template) return filled(template, args);
  if (name === ';' && args.length === 2) return alternatives(args, view);
  if (name === ':=' && args.length === 2) {
    const target = view(args[0] as T);
    const variable = target.kind === 'atom' ? unmarked(target.name, VALUE_MARK) : undefined;
    return [...(variable ? [variable] : filled('#0', args)), ...filled(' := #1', args)];
  }
  const result = { term: args.at(-1) as T, priority: OPERAND };
  const value = name === 'math::pi' ? name : unmarked(name, VALUE_MARK);
  if (value !== undefined) return [`${value} = `, result];

  const functionName = LIBRARY_FUNCTIONS.has(name) ? name : unmarked(name, FUNCTION_MARK);
  if (functionName === undefined) return undefined;
  const given = args.slice(0, -1).flatMap((term) => [', ', { term, priority: ARGUMENT }]);
  return [`${functionName}(`, ...given.slice(1), ') = ', result];
}

function alternatives<T>(args: readonly T[], view: TermView<T>): Piece<T>[] | undefined {
  const [first, otherwise] = args.map(view);
  if (first?.kind !== 'compound' || first.name !== '->' || first.args.length !== 2) return undefined;
  const hasElse = otherwise?.kind !== 'atom' || otherwise.name !== 'true';
  return filled(hasElse ? 'if 0 then 1 else 3 end if' : 'if 0 then 1 end if', [...first.args, ...args]);
}

function filled<T>(template: string, args: readonly T[]): Piece<T>[] {
  return (template.match(/#?\d|[^#\d]+/g) ?? []).map((part) =>
    /\d/.test(part)
      ? { term: args[Number(part.at(-1))] as T, priority: part.length > 1 ? OPERAND : GOAL }
      : part,
  );
}

function unmarked(name: string, mark: string): string | undefined {
  const bare = name.slice(0, -mark.length);
  return name.endsWith(mark) && MEMBER.test(bare) ? bare : undefined;
}
