// What the declarations tell about the arguments of predicates and functors.
import { callsOf } from '../program/calls';
import { basicKindOf, functorsOf } from '../program/domains';
import type { Declaration, Program } from '../program/model';
import { isExpression, standardFunction, structuresOf } from '../program/turbo-functions';
import { builtInSignatures } from '../program/turbo-signatures';
import { argumentsOf, indicatorOf, isCallable, LIST_CELL, type Callable, type Term } from '../syntax/term';
import { operandsOf } from '../syntax/term-parts';
import type { DomainForm } from '../syntax/turbo-domains';
import type { Parameter } from '../syntax/turbo-signature';

export type Sort = 'integer' | 'real' | 'char' | 'text' | 'structure';

type Slot = Pick<Parameter, 'domain' | 'isList'>;

const VIP7_INTEGERS = new Set(['integer64', 'unsigned64', 'positive']);

function basicSortOf(domain: string): Sort | undefined {
  const kind = VIP7_INTEGERS.has(domain) ? 'number' : basicKindOf(domain);
  return kind === 'number' ? (domain === 'real' ? 'real' : 'integer') : kind;
}

/** A function or a fact variable of Visual Prolog 7 has its value as a last argument. */
function withResult(
  { name, arity, parameters, span }: Declaration,
  text: string,
): { name: string; parameters: readonly Slot[] } {
  if (parameters.length === arity) return { name, parameters };
  const [, domain = '', star] =
    /(?:->|^\S+\s*:)\s*(\w+)(\*?)[^(]*$/.exec(text.slice(span.start, span.end)) ?? [];
  return { name, parameters: [...parameters, { domain, isList: star === '*' }] };
}

/** `A div B` is arithmetic even where the program has a predicate `div/2`. */
function isInfix(term: Term): boolean {
  return term.kind === 'compound' && term.nameSpan.start > term.span.start && !!standardFunction(term);
}

export function isNumeric(sort: Sort | undefined): boolean {
  return sort === 'integer' || sort === 'real';
}

/** The domains of a program's predicates and functors. */
export class Signatures {
  /** Null for a name that is declared in several ways. */
  private readonly slots = new Map<string, readonly Slot[] | null>();
  readonly structures: ReadonlySet<string>;
  private readonly forms: ReadonlyMap<string, DomainForm>;
  private readonly calls: ReadonlySet<Term>;

  constructor(private readonly program: Program) {
    const { declarations, domains, text } = program;
    this.forms = new Map(domains.map(({ name, form }) => [name.toLowerCase(), form]));
    this.calls = new Set(callsOf(program).map(({ term }) => term));
    const functors = functorsOf(domains);
    this.structures = new Set(structuresOf({ declarations, domains }));
    for (const { name, parameters } of [...declarations.map((each) => withResult(each, text)), ...functors]) {
      const indicator = `${name}/${parameters.length}`;
      this.slots.set(indicator, this.slots.has(indicator) ? null : parameters);
    }
  }

  isExpression(term: Term): boolean {
    return isExpression(term, this.structures);
  }

  /** The arguments of `term`, and the elements of its lists, whose sort is declared. */
  *declaredIn(term: Term): Generator<[Term, Sort]> {
    const slots = isCallable(term) && !isInfix(term) ? this.slotsOf(term) : [];
    const pending = slots.map((slot, index) => ({
      slot: this.resolved(slot),
      part: argumentsOf(term)[index],
    }));
    for (const { slot, part } of pending) {
      const cell = part && slot.isList ? operandsOf(part, LIST_CELL) : undefined;
      if (cell)
        pending.push(
          { slot: this.resolved({ domain: slot.domain }), part: cell[0] },
          { slot, part: cell[1] },
        );
      const sort = slot.isList || this.forms.has(slot.domain) ? 'structure' : basicSortOf(slot.domain);
      if (sort && part) yield [part, sort];
    }
  }

  private slotsOf(term: Callable): readonly Slot[] {
    const indicator = indicatorOf(term);
    if (this.slots.has(indicator) || this.program.predicates.has(indicator))
      return this.slots.get(indicator) ?? [];
    // A structure such as `date(D, M, Y)` may share its name with a built-in.
    if (!this.calls.has(term)) return [];
    const builtIn = builtInSignatures(term.name).find(({ length }) => length === argumentsOf(term).length);
    return (builtIn ?? []).map((domain) => ({ domain }));
  }

  private resolved(slot: Slot): Slot {
    let domain = slot.domain.toLowerCase();
    if (slot.isList) return { domain, isList: true };
    // Aliases may form a circle.
    for (let steps = this.forms.size; steps > 0; steps--) {
      const form = this.forms.get(domain);
      if (form?.kind === 'list') return { domain: form.of.toLowerCase(), isList: true };
      if (form?.kind !== 'alias') break;
      domain = form.of.toLowerCase();
    }
    return { domain };
  }
}
