// What the declarations tell about the values of a clause's variables.
import type { Declaration, Program } from '../program/model';
import { isExpression, standardFunction, structuresOf } from '../program/turbo-functions';
import {
  argumentsOf,
  indicatorOf,
  isCallable,
  LIST_CELL,
  type Compound,
  type Term,
  type Variable,
} from '../syntax/term';
import { operandsOf, subtermsOf } from '../syntax/term-parts';
import type { DomainForm } from '../syntax/turbo-domains';
import type { Parameter } from '../syntax/turbo-signature';

export type Sort = 'integer' | 'real' | 'char' | 'text' | 'structure';

type Slot = Pick<Parameter, 'domain' | 'isList'>;

const BASIC_SORTS = new Map<string, Sort>([
  ...'integer short ushort long ulong unsigned byte word dword integer64 unsigned64 positive'
    .split(' ')
    .map((name): [string, Sort] => [name, 'integer']),
  ['real', 'real'],
  ['char', 'char'],
  ['string', 'text'],
  ['symbol', 'text'],
]);

const BUILT_IN_DOMAINS = Object.entries({
  readln: 'string',
  readint: 'integer',
  readreal: 'real',
  readchar: 'char',
  concat: 'string string string',
  frontchar: 'string char string',
  fronttoken: 'string string string',
  frontstr: 'integer string string string',
  str_len: 'string integer',
  str_int: 'string integer',
  str_real: 'string real',
  str_char: 'string char',
  char_int: 'char integer',
  random: 'integer integer',
}).map(([name, domains]) => ({ name, parameters: domains.split(' ').map((domain) => ({ domain })) }));

const ALWAYS_WHOLE = new Set(['div', 'mod', 'round', 'trunc']);
const WHOLE_OF_WHOLE = new Set(['+', '-', '*', 'abs']);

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
  private readonly structures: ReadonlySet<string>;
  private readonly forms: ReadonlyMap<string, DomainForm>;

  constructor({ declarations, domains, text }: Program) {
    this.forms = new Map(domains.map(({ name, form }) => [name.toLowerCase(), form]));
    const functors = [...new Set(this.forms.values())].flatMap((form) =>
      form.kind === 'alternatives' ? form.functors : [],
    );
    this.structures = new Set(structuresOf({ declarations, domains }));
    for (const { name, parameters } of [...declarations.map((each) => withResult(each, text)), ...functors]) {
      const indicator = `${name}/${parameters.length}`;
      this.slots.set(indicator, this.slots.has(indicator) ? null : parameters);
    }
    for (const { name, parameters } of BUILT_IN_DOMAINS) {
      const indicator = `${name}/${parameters.length}`;
      if (!this.slots.has(indicator)) this.slots.set(indicator, parameters);
    }
  }

  isExpression(term: Term): boolean {
    return isExpression(term, this.structures);
  }

  /** The arguments of `term`, and the elements of its lists, whose sort is declared. */
  *declaredIn(term: Term): Generator<[Term, Sort]> {
    const slots = (isCallable(term) && !isInfix(term) && this.slots.get(indicatorOf(term))) || [];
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
      const sort = slot.isList || this.forms.has(slot.domain) ? 'structure' : BASIC_SORTS.get(slot.domain);
      if (sort && part) yield [part, sort];
    }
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

export class Sorts {
  /** Uses of a variable as a character where another use has it as a number, or the other way round. */
  readonly mixed: Variable[] = [];
  private readonly variables = new Map<string, Sort>();
  private readonly places = new Map<Term, Sort>();

  constructor(
    private readonly signatures: Signatures,
    terms: readonly Term[],
  ) {
    const parts = terms.flatMap((term) => [...subtermsOf(term)]);
    for (const part of parts) {
      for (const [term, sort] of signatures.declaredIn(part)) {
        this.places.set(term, sort);
        if (term.kind !== 'variable' || term.name === '_') continue;
        const sorts = [this.variables.get(term.name), sort];
        if (sorts.includes('char') && sorts.some(isNumeric)) this.mixed.push(term);
        if (sorts[0] !== 'real') this.variables.set(term.name, sort);
      }
    }
    for (const part of parts) {
      const [left, right] = operandsOf(part, '=') ?? operandsOf(part, 'upper_lower') ?? [];
      if (!left || !right) continue;
      this.learn(left, this.of(right));
      this.learn(right, this.of(left));
    }
  }

  /** What is declared for the place where the term stands. */
  wantedFor(term: Term): Sort | undefined {
    return this.places.get(term);
  }

  of(term: Term): Sort | undefined {
    switch (term.kind) {
      case 'variable':
        return this.variables.get(term.name);
      case 'integer':
        return 'integer';
      case 'float':
        return 'real';
      case 'character':
        return 'char';
      case 'compound':
        if (!this.signatures.isExpression(term)) return 'structure';
        return this.isWhole(term) ? 'integer' : 'real';
      default:
        return 'text';
    }
  }

  /** Standard Prolog may give 4.0, which does not match 4. It divides integers exactly where it can. */
  mayBeWholeReal(expression: Compound): boolean {
    const isQuotient = expression.name === '/' && expression.args.every((term) => this.isIntegral(term));
    return !isQuotient && !this.isWhole(expression);
  }

  private isWhole({ name, args }: Compound): boolean {
    return (
      ALWAYS_WHOLE.has(name) || (WHOLE_OF_WHOLE.has(name) && args.every((term) => this.isIntegral(term)))
    );
  }

  private isIntegral(term: Term): boolean {
    const sort = this.of(term);
    return sort === 'integer' || sort === 'char';
  }

  private learn(term: Term, sort: Sort | undefined): void {
    if (sort && term.kind === 'variable' && !this.variables.has(term.name))
      this.variables.set(term.name, sort);
  }
}
