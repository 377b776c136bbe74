// A single call: of the program's own predicate, or of a built-in.
import { builtInOf } from '../program/built-ins';
import { argumentsOf, indicatorOf, type Callable, type Term } from '../syntax/term';
import { operandsOf } from '../syntax/term-parts';
import { DEFAULT_DATABASE } from '../syntax/turbo-declarations';
import { unmarkedName } from '../syntax/vip7/names';
import { quoteAtom } from '../syntax/write-atomic';
import type { Scope } from './context';
import { equivalentOf } from './equivalents';
import { makeRoom, patternOf } from './facts';
import { formatOfWrite, formatOfWritef, type Format } from './formats';
import { callText } from './layout';
import { relationText } from './relations';
import type { Sort } from './signatures';
import { standInText } from './stand-ins';
import { namesCalledIn } from './support';
import { arithmeticText, atomText, dataText } from './terms';

/** These mean the same in both dialects. */
const SHARED = new Set(
  '!/0 true/0 fail/0 nl/0 write/1 asserta/1 assertz/1 retract/1 retractall/1'.split(' '),
);

export function simpleGoalText(scope: Scope, goal: Callable): string {
  const { file } = scope;
  if (file.names.isOwn(goal)) return plainCallText(scope, goal);
  makeRoom(scope, goal);
  const converted =
    (goal.kind === 'compound' ? relationText(scope, goal) : undefined) ??
    assignmentText(scope, goal) ??
    outputText(scope, goal) ??
    wholeDatabaseText(scope, goal) ??
    equivalentText(scope, goal);
  if (converted !== undefined) return converted;

  const indicator = indicatorOf(goal);
  const dialect = builtInOf(indicator, 'turbo')?.dialect;
  if (SHARED.has(indicator) || dialect === 'standard') return plainCallText(scope, goal);
  const what = `${unmarkedName(goal.name)}/${argumentsOf(goal).length}`;
  if (dialect === 'turbo') return standInText(file, goal, what);
  file.omit(what, goal.span.start);
  return plainCallText(scope, goal);
}

export function plainCallText(scope: Scope, term: Callable): string {
  const name = scope.file.names.ofPredicate(term.name, argumentsOf(term).length);
  if (term.kind === 'atom') return atomText(name);
  const args = term.args.map((argument) => dataText(scope, argument));
  return callText(scope.file, term, name, args);
}

function equivalentText(scope: Scope, goal: Callable): string | undefined {
  const template = equivalentOf(indicatorOf(goal), scope.file.program);
  if (template === undefined) return undefined;
  for (const name of namesCalledIn(template)) scope.file.called.add(name);
  const args = argumentsOf(goal).map((argument) => dataText(scope, argument));
  return template.replace(/\$(\d)/g, (_, position: string) => args[Number(position) - 1] ?? '');
}

/** A fact variable is a dynamic predicate with one fact. */
function assignmentText(scope: Scope, goal: Callable): string | undefined {
  const [variable, value] = operandsOf(goal, ':=') ?? [];
  if (variable?.kind !== 'atom' || !value) return undefined;
  const name = quoteAtom(scope.file.names.ofPredicate(variable.name, 1));
  const fact = `${name}(${dataText(scope, value)})`;
  scope.runFirst(`retractall(${name}(_))`);
  return `assertz(${fact})`;
}

function outputText(scope: Scope, goal: Callable): string | undefined {
  const args = argumentsOf(goal);
  const sortOf = (value: Term): Sort | undefined => scope.sorts.of(value);
  const formatCall = (format: Format | undefined, ...sink: readonly string[]): string | undefined => {
    if (!format) return undefined;
    const values = format.values.map((value, at) =>
      (format.codes?.has(at) ? arithmeticText : dataText)(scope, value),
    );
    const list = values.length + sink.length > 0 ? [`[${values.join(', ')}]`] : [];
    return scope.call('format', ...sink, format.template, ...list);
  };
  if (goal.name === 'write' && args.length !== 1) return formatCall(formatOfWrite(args));
  if (goal.name === 'writef') return formatCall(formatOfWritef(args, sortOf));
  const [target, ...rest] = args;
  if (goal.name !== 'format' || !target) return undefined;
  return formatCall(formatOfWritef(rest, sortOf), `atom(${dataText(scope, target)})`);
}

/** Standard Prolog has no named databases, so their predicates are listed. */
function wholeDatabaseText(scope: Scope, goal: Callable): string | undefined {
  const { program } = scope.file;
  const [first, second] = argumentsOf(goal);
  const clears = goal.name === 'retractall' && first?.kind === 'variable' && first.name === '_';
  if (!first || !(clears || goal.name === 'save')) return undefined;
  const wanted = second?.kind === 'atom' ? second.name.toLowerCase() : DEFAULT_DATABASE;
  const facts = program.declarations
    .filter(({ database, determinism }) => database === wanted && !(clears && determinism === 'single'))
    .map((declaration) => patternOf(scope.file, declaration));
  const list = `[${facts.join(', ')}]`;
  return clears ? scope.call('clear_facts', list) : scope.call('save_facts', dataText(scope, first), list);
}
