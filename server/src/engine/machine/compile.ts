// Turns a body into a chain of instructions.
import { argumentsOf } from '../../syntax/term';
import { typeError } from '../errors';
import { Cell, deref, operands, Struct, type Value } from '../terms/values';
import { cut, disjunction, ifThenElse, negation, type Part } from './control';
import { proceed, type Instruction, type Site } from './machine';
import { buildArguments, buildTerm, Pattern } from './patterns';
import type { Namespace } from './procedure';

interface Goal {
  readonly term: Value;
  readonly site: Site;
}

/** The calls made from clause bodies and queries, libraries' included, since the worker started. */
export const calls = { count: 0 };

export const CONNECTIVES = new Set([',', ';', '|', '->', '*->']);

/** Whether a goal is compiled into the body that holds it, where any other is called. */
export function isControl({ id, args }: Struct, namespace: Namespace): boolean {
  if (args.length === 2) return CONNECTIVES.has(id);
  if (args.length === 1) return id === '\\+' || (id === 'not' && !namespace.isUserDefined('not/1'));
  return args.length === 0 && id === '!';
}

/** The goal's two operands, if its operator is one of `names`. */
function split({ term, site }: Goal, ...names: string[]): [Goal, Goal] | undefined {
  const value = deref(term);
  const pair = value instanceof Struct && names.includes(value.id) ? operands(value, value.id) : undefined;
  return pair && [inner(pair[0], site, 0, 2), inner(pair[1], site, 1, 2)];
}

function inner(term: Value, site: Site, index: number, arity: number): Goal {
  const sources = site ? argumentsOf(site) : [];
  return { term, site: sources.length === arity ? sources[index] : site };
}

export class BodyCompiler {
  constructor(
    private readonly namespace: Namespace,
    private readonly slotOf: ReadonlyMap<Cell, number>,
    private readonly body: Value,
  ) {}

  compile(site: Site): Instruction {
    return this.sequence({ term: this.body, site }, proceed);
  }

  private sequence(goal: Goal, next: Instruction): Instruction {
    const pending = [goal];
    for (let last = pending.pop(); last; last = pending.pop()) {
      const halves = split(last, ',');
      if (halves) pending.push(...halves);
      else next = this.single(last, next);
    }
    return next;
  }

  private single(goal: Goal, next: Instruction): Instruction {
    const { site } = goal;
    const term = deref(goal.term);
    if (term instanceof Cell) return this.call('call', [term], site, next);
    if (!(term instanceof Struct)) throw typeError('callable', this.body);
    if (!isControl(term, this.namespace)) return this.call(term.id, term.args, site, next);
    const [argument] = term.args;
    if (!argument) return cut(this.namespace.isVisible, site, next);
    if (term.args.length === 1) {
      return negation(term.id, site, this.part(inner(argument, site, 0, 1), proceed), next);
    }
    return this.conditional(goal, next) ?? disjunction(this.alternatives(goal, next));
  }

  private conditional(goal: Goal, next: Instruction): Instruction | undefined {
    const [first, otherwise] = split(goal, ';', '|') ?? [goal];
    const soft = split(first, '*->');
    const [condition, then] = soft ?? split(first, '->') ?? [];
    if (!condition || !then) return undefined;
    return ifThenElse({
      condition: this.part(condition, proceed),
      then: this.part(then, next),
      otherwise: otherwise && this.part(otherwise, next),
      keepsChoices: soft !== undefined,
    });
  }

  /** The alternatives of `a ; b ; c`, up to one that is an if-then-else. */
  private alternatives(goal: Goal, next: Instruction): Part[] {
    const parts: Part[] = [];
    for (;;) {
      const halves = split(goal, ';', '|');
      if (!halves || split(halves[0], '->', '*->')) return [...parts, this.part(goal, next)];
      parts.push(this.part(halves[0], next));
      goal = halves[1];
    }
  }

  private part(goal: Goal, next: Instruction): Part {
    let pattern: Pattern | undefined;
    return {
      code: this.sequence(goal, next),
      site: goal.site,
      isVisible: this.namespace.isVisible,
      term: (slots) => buildTerm((pattern ??= Pattern.of(goal.term, this.slotOf)), slots),
    };
  }

  private call(name: string, args: readonly Value[], site: Site, next: Instruction): Instruction {
    const procedure = this.namespace.procedure(name, args.length);
    const patterns = args.map((argument) => Pattern.of(argument, this.slotOf));
    const isLast = next === proceed;
    return (machine) => {
      const { frame } = machine;
      calls.count++;
      machine.site = site ?? frame.site;
      // Leaving the frame before its last call lets a loop run in constant memory.
      if (isLast) proceed(machine);
      else machine.next = next;
      return procedure.enter(machine, buildArguments(patterns, frame.slots));
    };
  }
}
