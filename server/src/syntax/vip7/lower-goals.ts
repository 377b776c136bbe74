// Turns a body into goals of the machine. The writer turns the constructs back.
import type { Span } from '../../protocol/basics';
import { compound } from '../build-term';
import { argumentsOf, isCallable, type Callable, type Compound, type Term } from '../term';
import { joinedBy } from '../term-parts';
import { callOf, ValueLowering } from './lower-values';

const COMPARISONS = new Set(['<', '>', '<=', '>=', '<>', '><']);
/** Their argument is a fact. */
const FACT_CHANGES = new Set(['assert', 'asserta', 'assertz', 'retract', 'retractall']);
/** They set up the console and call their argument. */
const STARTER = /^(?:console|mainExe)::run(?:Utf8|Utf16|8)?$/i;

/** Groups to the right. There must be a goal. */
export function joined(goals: readonly Term[], name = ','): Term {
  return goals.reduceRight((rest, goal) => {
    const start = Math.min(goal.span.start, rest.span.start);
    return control(name, [goal, rest], { start, end: Math.max(goal.span.end, rest.span.end) });
  });
}

/** Its name is not in the text. */
function control(name: string, args: readonly Term[], span: Span): Compound {
  return compound(name, args, span, { start: span.start, end: span.start });
}

function conditional(condition: Term, then: Term, otherwise: Term, span: Span): Term {
  return control(';', [control('->', [condition, then], span), otherwise], span);
}

function nothing({ end }: Span): Term {
  return { kind: 'atom', name: 'true', span: { start: end, end } };
}

/** One for each clause or query. */
export class GoalLowering extends ValueLowering {
  goal(term: Term): Term {
    return joined(this.goals(term));
  }

  goals(term: Term): Term[] {
    const goals: Term[] = [];
    for (const part of joinedBy(term, ',')) {
      const goal = isCallable(part) ? this.single(part, goals) : part;
      goals.push(goal);
    }
    return goals;
  }

  protected construct(term: Compound): ((result: Term) => Term) | undefined {
    const [first, second, third] = term.args;
    if (!first || !second) return undefined;
    if (term.name === '||') {
      const goals = this.goals(second);
      const item = this.value(first, goals);
      return (result) => control('findall', [item, joined(goals), result], term.span);
    }
    if (term.name !== 'if' || !third) return undefined;
    const condition = this.goal(first);
    const [then, otherwise] = [this.giving(second), this.giving(third)];
    return (result) => conditional(condition, then(result), otherwise(result), term.span);
  }

  private giving(expression: Term): (result: Term) => Term {
    const before: Term[] = [];
    const value = this.operand(expression, before);
    return (result) => joined([...before, control('=', [result, value], expression.span)]);
  }

  private single(term: Callable, before: Term[]): Term {
    const { span } = term;
    const [first, second, third] = argumentsOf(term);
    if (first && !second) return this.unary(term, first, before) ?? this.call(term, before);
    if (!first || !second) return this.call(term, before);
    switch (this.setting.scope.predicate(term.name) === 'findall' ? 'findall' : term.name) {
      case ';':
        return joined(
          joinedBy(term, ';').map((each) => this.goal(each)),
          ';',
        );
      case 'if':
        return conditional(
          this.goal(first),
          this.goal(second),
          third ? this.goal(third) : nothing(span),
          span,
        );
      case 'orelse':
        return conditional(this.goal(first), nothing(first.span), this.goal(second), span);
      case 'foreach':
        return control('forall', [this.goal(first), this.goal(second)], span);
      case 'try':
        return third
          ? control('catch', [this.goal(first), this.value(second, before), this.goal(third)], span)
          : control(
              'call_cleanup',
              [control('once', [this.goal(first)], first.span), this.goal(second)],
              span,
            );
      case ':=':
        return callOf(':=', [this.factVariable(first), this.value(second, before)], term);
      case '=':
        return this.equation(term, first, second, before);
      case 'findall':
        return third ? callOf('findall', [first, this.goal(second), this.value(third, before)], term) : term;
      default:
        return COMPARISONS.has(term.name)
          ? callOf(term.name, [this.operand(first, before), this.operand(second, before)], term)
          : this.call(term, before);
    }
  }

  private unary(term: Callable, argument: Term, before: Term[]): Term | undefined {
    if (term.name === 'not') return callOf('not', [this.goal(argument)], term);
    if (!isCallable(argument)) return undefined;
    const name = this.setting.scope.predicate(term.name);
    if (name === 'retractFactDb') {
      return callOf('retractall', [{ kind: 'variable', name: '_', span: argument.span }, argument], term);
    }
    if (STARTER.test(term.name)) return { ...this.call(argument, before), span: term.span };
    return FACT_CHANGES.has(name) ? callOf(name, [this.call(argument, before)], term) : undefined;
  }

  private call(term: Callable, before: Term[]): Callable {
    const args = argumentsOf(term).map((argument) => this.value(argument, before));
    return callOf(this.setting.scope.predicate(term.name), args, term);
  }

  /**
   * A new variable takes a function's result directly. One that has a value must not, since it would steer the
   * function past a clause with a cut.
   */
  private equation(term: Callable, left: Term, right: Term, before: Term[]): Term {
    const [target, expression] = left.kind === 'variable' ? [left, right] : [right, left];
    const isNew = (name: string): boolean => name === '_' || !this.seen.has(name);
    // `W = if …` would be written back as an `if` with `W = …` in each branch.
    const isConditional = expression.kind === 'compound' && expression.name === 'if';
    const computation =
      !isConditional &&
      target.kind === 'variable' &&
      isNew(target.name) &&
      this.computation(expression, before);
    if (computation) return { ...computation(this.value(target, before)), span: term.span };
    return callOf('=', [this.operand(left, before), this.operand(right, before)], term);
  }

  private factVariable(term: Term): Term {
    const name = term.kind === 'atom' ? this.setting.scope.value(term.name) : undefined;
    return name === undefined ? term : { kind: 'atom', name, span: term.span };
  }
}
