import { compound } from '../syntax/build-term';
import { syntaxProblem, type SyntaxProblem } from '../syntax/problem';
import { argumentsOf, isCallable, LIST_CELL, type Callable, type Term } from '../syntax/term';
import { joinedBy, nameSpanOf, operandsOf } from '../syntax/term-parts';
import { lowerGrammarRule } from './grammar-rules';
import type { Clause } from './model';

export type LoweredClause = Pick<Clause, 'head' | 'body' | 'singleSided'>;

/** Finds the head and body of a fact, a rule, a grammar rule or a `=>` rule. */
export function lowerClause(source: Term): LoweredClause | SyntaxProblem {
  const term = withoutUser(source);
  if (operandsOf(term, LIST_CELL)) return syntaxProblem('list-as-clause', term.span);
  const grammarRule = operandsOf(term, '-->');
  const singleSided = operandsOf(term, '=>');
  const [left, body] = grammarRule ?? singleSided ?? operandsOf(term, ':-') ?? [term, null];
  const [written, afterComma] = ((grammarRule ?? singleSided) && operandsOf(left, ',')) ?? [left, undefined];
  const head = checkedHead(withoutUser(written));
  if ('reason' in head) return head;
  if (!body) return { head, body };
  if (grammarRule) return lowerGrammarRule(term, head, afterComma, body);
  if (!singleSided || !isCallable(term)) return { head, body };

  const neck = nameSpanOf(term);
  const conjoin = (first: Term, second: Term): Term =>
    compound(',', [first, second], { start: first.span.start, end: second.span.end }, neck);
  const committed = conjoin({ kind: 'atom', name: '!', span: neck }, body);
  const guard = afterComma ? withoutBinding(joinedBy(afterComma, ','), head) : [];
  return { head, body: guard.reduceRight((rest, goal) => conjoin(goal, rest), committed), singleSided: true };
}

/** As in SWI-Prolog, a guard that starts with `Argument = Term` matches the argument and does not bind it. */
function withoutBinding(guard: readonly Term[], head: Callable): Term[] {
  const isArgument = (term: Term): boolean =>
    term.kind === 'variable' &&
    argumentsOf(head).some((argument) => argument.kind === 'variable' && argument.name === term.name);
  const [first, ...rest] = guard;
  const [left, right] = (first && operandsOf(first, '=')) ?? [];
  if (!first || !left || !right || !isArgument(left) || right.kind === 'variable') return [...guard];
  return [compound('subsumes_term', [right, left], first.span), first, ...withoutBinding(rest, head)];
}

function checkedHead(head: Term): Callable | SyntaxProblem {
  if (!isCallable(head) || operandsOf(head, LIST_CELL)) return syntaxProblem('bad-head', head.span);
  const joinsGoals = operandsOf(head, ',') ?? operandsOf(head, ';') ?? operandsOf(head, '->');
  return joinsGoals ? syntaxProblem('goals-as-clause', nameSpanOf(head), { found: head.name }) : head;
}

function withoutUser(term: Term): Term {
  const [module, inner] = operandsOf(term, ':') ?? [];
  return inner && module?.kind === 'atom' && module.name === 'user' ? inner : term;
}
