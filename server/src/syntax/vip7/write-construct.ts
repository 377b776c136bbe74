// The notation of Visual Prolog 7 for the goals that its constructs and functions become.
import type { TermShape, TermView } from '../term';
import { LIBRARY_FUNCTIONS } from './library';
import { FUNCTION_MARK, hasResult, isExpressionName, isMarked, shownIndicator, VALUE_MARK } from './names';

/** Text, or a term with the highest priority that needs no brackets there. */
export type Piece<T> = string | { readonly term: T; readonly priority: number };

const GOAL = 1200;
const CONJUNCTION = 1000;
const ARGUMENT = 999;
const OPERAND = 699;
/** More are never shown, and a cyclic term has no end. */
const MOST_GOALS = 100;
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
  if (template) {
    const isGoal = (piece: Piece<T>): piece is Exclude<Piece<T>, string> =>
      typeof piece !== 'string' && piece.priority === GOAL;
    return filled(template, args).flatMap((piece) =>
      isGoal(piece) ? writtenGoals(piece.term, view) : [piece],
    );
  }
  if (name === '/' && args.length === 2) return indicator(args, view);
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

/** Leaves out the goals that compute the calls in an expression, since the variables for those name them. */
function writtenGoals<T>(body: T, view: TermView<T>): Piece<T>[] {
  const goals: T[] = [];
  let rest = body;
  for (let shape = view(rest); goals.length < MOST_GOALS; shape = view(rest)) {
    if (shape.kind !== 'compound' || shape.name !== ',' || shape.args.length !== 2) break;
    goals.push(shape.args[0] as T);
    rest = shape.args[1] as T;
  }
  const written = [...goals, rest].filter((goal) => !computesExpression(view(goal), view));
  if (written.length === 0) return [{ term: body, priority: GOAL }];
  const priority = written.length > 1 ? CONJUNCTION : GOAL;
  return written.flatMap((term) => [', ', { term, priority }]).slice(1);
}

function computesExpression<T>(goal: TermShape<T>, view: TermView<T>): boolean {
  if (goal.kind !== 'compound' || !(goal.name === '=' || hasResult(goal.name))) return false;
  const result = view(goal.args.at(goal.name === '=' ? 0 : -1) as T);
  const isArithmetic = goal.name !== '=' || view(goal.args.at(-1) as T).kind === 'compound';
  return isArithmetic && result.kind === 'variable' && isExpressionName(result.name);
}

/** The name in `console::sleep/1` is not a call. */
function indicator<T>(args: readonly T[], view: TermView<T>): Piece<T>[] | undefined {
  const [member, arity] = args.map(view);
  if (member?.kind !== 'atom' || arity?.kind !== 'integer') return undefined;
  const isMember = member.name.includes('::') || isMarked(member.name);
  return isMember ? [shownIndicator(member.name, Number(arity.value))] : undefined;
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
