import { argumentsOf, indicatorOf, isCallable, LIST_CELL, type Callable, type Term } from '../syntax/term';
import { builtInOf } from './built-ins';
import type { Program } from './model';

/** A place that calls a predicate. `arity` counts the arguments that a meta-call adds to `term`. */
export interface Call {
  readonly term: Callable;
  readonly arity: number;
  readonly indicator: string;
}

/** For each argument, the number of arguments added when it is called, or `-` if it is data. */
const META_ARGUMENTS = new Map(
  Object.entries({
    ',/2': '00',
    ';/2': '00',
    '->/2': '00',
    '*->/2': '00',
    '\\+/1': '0',
    '^/2': '-0',
    'not/1': '0',
    'once/1': '0',
    'ignore/1': '0',
    'time/1': '0',
    'forall/2': '00',
    'catch/3': '0-0',
    'call_cleanup/2': '00',
    'setup_call_cleanup/3': '000',
    'findall/3': '-0-',
    'findall/4': '-0--',
    'bagof/3': '-0-',
    'setof/3': '-0-',
    'aggregate_all/3': '-0-',
    'include/3': '1--',
    'exclude/3': '1--',
    'partition/4': '1---',
    'predsort/3': '3--',
    'phrase/2': '2-',
    'phrase/3': '2--',
  }),
);
/** With arguments added, these are a lambda, a qualified name or a grammar body, and not a predicate. */
const NOT_CLOSURES = new Set(['>>', '\\', '^', ':', ',', ';', '->', '\\+', '!', '{}', '[]', LIST_CELL]);

/** Every call in the rules, directives and goals of a program, but none in comments. */
export function callsOf(program: Program): Call[] {
  const bodies = program.statements.map((each) => (each.kind === 'directive' ? each.goal : each.body));
  const goals = program.goals.filter(({ origin }) => origin !== 'comment').map(({ term }) => term);
  return [...bodies, ...goals].flatMap((goal) => (goal ? callsIn(goal, program) : []));
}

/** The calls of a goal from left to right, also inside control constructs and meta-calls. */
function callsIn(goal: Term, program: Program): Call[] {
  const calls: Call[] = [];
  const pending = [{ term: goal, added: 0 }];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { term, added } = next;
    if (!isCallable(term) || (added > 0 && NOT_CLOSURES.has(term.name))) continue;
    const args = argumentsOf(term);
    const arity = args.length + added;
    calls.push({ term, arity, indicator: `${term.name}/${arity}` });
    if (added > 0 || isRedefined(indicatorOf(term), program)) continue;
    for (const [index, extra] of calledArguments(term.name, arity).toReversed()) {
      const argument = args[index];
      if (argument) pending.push({ term: argument, added: extra });
    }
  }
  return calls;
}

function isRedefined(indicator: string, { predicates, dialect }: Program): boolean {
  return predicates.has(indicator) && !builtInOf(indicator, dialect)?.iso;
}

/** Pairs of an argument's index and the number of arguments that are added to it. */
function calledArguments(name: string, arity: number): [number, number][] {
  if (name === 'call' || name === 'maplist' || name === 'foldl') return [[0, arity - 1]];
  return Array.from(META_ARGUMENTS.get(`${name}/${arity}`) ?? '').flatMap((mark, index) =>
    mark === '-' ? [] : [[index, Number(mark)] satisfies [number, number]],
  );
}
