// A character equals its code and a whole real its integer, so only the declarations say how a value is printed.
import { mapTerm } from '../../program/map-term';
import { indicatorOf, isCallable, LIST_CELL, type Term } from '../../syntax/term';
import { operandsOf, subtermsOf } from '../../syntax/term-parts';
import { isTurboExponential } from '../../syntax/write-atomic';
import { Character, integer, isNumeric, MAX_CODE, turboReal, WholeReal, type Value } from '../terms/values';
import { CHARACTER, NUMBERS, REAL, type DeclaredDomains, type DomainName } from './declared-domains';

const isCode = (value: number): boolean => value >= 0 && value <= MAX_CODE;

/** The value in the form that the domain gives it. */
export function inDomain(value: Value, domain: DomainName): Value {
  if (domain === undefined || !isNumeric(value) || value.is_float) return value;
  if (value instanceof Character) return NUMBERS.has(domain) ? integer(value.value) : value;
  if (domain === REAL) return isTurboExponential(value.value) ? turboReal(value.value) : value;
  if (value instanceof WholeReal && NUMBERS.has(domain)) return integer(value.value);
  return domain === CHARACTER && isCode(value.value) ? new Character(value.value, false) : value;
}

function literalIn(term: Term, domain: DomainName): Term {
  const { span } = term;
  if (term.kind === 'integer' && domain === CHARACTER && isCode(Number(term.value)))
    return { kind: 'character', text: String.fromCodePoint(Number(term.value)), span };
  if (term.kind === 'integer' && domain === REAL && isTurboExponential(Number(term.value)))
    return { kind: 'float', value: Number(term.value), span };
  if (term.kind === 'character' && NUMBERS.has(domain ?? ''))
    return { kind: 'integer', value: BigInt(term.text.codePointAt(0) ?? 0), span };
  return term;
}

const equations = new WeakMap<Term, readonly DomainName[]>();

/** For a goal `=` that `CharacterDomains.apply` has seen, the domain of each side that is a variable. */
export function sidesOf(site: Term | undefined): readonly DomainName[] | undefined {
  return site && equations.get(site);
}

export class CharacterDomains {
  constructor(private readonly domains: DeclaredDomains) {}

  /** Puts the literals of a clause or goal in their domains, and notes the domains in its equations. */
  apply(sentence: Term): Term {
    const variables = new Map<string, string>();
    const typed = (root: Term, rootDomain: DomainName): Term =>
      mapTerm(
        root,
        rootDomain,
        (parent, domain, index) => this.argumentDomain(parent, domain, index),
        (term, domain) => {
          if (term.kind === 'variable' && domain !== undefined && !variables.has(term.name))
            variables.set(term.name, domain);
          return literalIn(term, domain);
        },
      );
    const result = typed(sentence, undefined);
    const domainOf = (term: Term): DomainName =>
      term.kind === 'variable' && term.name !== '_' ? variables.get(term.name) : undefined;
    const found = [...subtermsOf(result)].flatMap((site) => {
      const sides = operandsOf(site, '=');
      return sides ? [{ site, sides }] : [];
    });
    // `L = [U]` hands the domain of L on to U.
    for (const { sides } of found) {
      const [left, right] = sides;
      if (right.kind === 'compound') typed(right, domainOf(left));
      if (left.kind === 'compound') typed(left, domainOf(right));
    }
    for (const { site, sides } of found) equations.set(site, sides.map(domainOf));
    return result;
  }

  private argumentDomain(parent: Term, domain: DomainName, index: number): DomainName {
    if (!isCallable(parent)) return undefined;
    if (parent.name !== LIST_CELL) return this.domains.parametersOf(indicatorOf(parent))?.[index];
    return index > 0 ? domain : this.domains.elementOf(domain);
  }
}
