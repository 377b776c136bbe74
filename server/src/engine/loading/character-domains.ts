// A character equals its code, so only the declarations say which of the two a value is printed as.
import { mapTerm } from '../../program/map-term';
import type { Program } from '../../program/model';
import { indicatorOf, isCallable, LIST_CELL, type Term } from '../../syntax/term';
import { operandsOf, subtermsOf } from '../../syntax/term-parts';
import type { DomainForm } from '../../syntax/turbo-domains';
import type { Parameter } from '../../syntax/turbo-signature';
import { Character, integer, Num, type Value } from '../terms/values';

/** The name of a domain in lower case, with a star for each level of list. Undefined if it is not known. */
type DomainName = string | undefined;

const CHARACTER = 'char';
const NUMBERS = new Set('integer real short ushort long ulong unsigned byte word dword'.split(' '));
const MAX_CODE = 0x10ffff;
/** Aliases may form a cycle. */
const MAX_ALIASES = 50;

const isCode = (value: number): boolean => value >= 0 && value <= MAX_CODE;

/** The value in the form that the domain gives it. */
export function inDomain(value: Value, domain: DomainName): Value {
  if (domain === undefined || !(value instanceof Num) || value.is_float) return value;
  if (value instanceof Character) return NUMBERS.has(domain) ? integer(value.value) : value;
  return domain === CHARACTER && isCode(value.value) ? new Character(value.value, false) : value;
}

function literalIn(term: Term, domain: DomainName): Term {
  const { span } = term;
  if (term.kind === 'integer' && domain === CHARACTER && isCode(Number(term.value)))
    return { kind: 'character', text: String.fromCodePoint(Number(term.value)), span };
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
  private readonly forms: ReadonlyMap<string, DomainForm>;
  /** Of predicates and functors, by indicator. */
  private readonly signatures = new Map<string, readonly DomainName[]>();

  constructor({ declarations, domains }: Pick<Program, 'declarations' | 'domains'>) {
    this.forms = new Map(domains.map(({ name, form }) => [name.toLowerCase(), form]));
    const functors = domains.flatMap(({ form }) => (form.kind === 'alternatives' ? form.functors : []));
    for (const { name, parameters } of [...declarations, ...functors]) this.declare(name, parameters);
  }

  parametersOf(indicator: string): readonly DomainName[] | undefined {
    return this.signatures.get(indicator);
  }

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
    if (parent.name !== LIST_CELL) return this.signatures.get(indicatorOf(parent))?.[index];
    if (index > 0) return domain;
    const form = this.forms.get(domain ?? '');
    if (form?.kind === 'list') return this.resolved(form.of);
    return domain?.endsWith('*') ? this.resolved(domain.slice(0, -1)) : undefined;
  }

  /** Where several declarations of a name differ, the argument has no one domain. */
  private declare(name: string, parameters: readonly Parameter[]): void {
    const indicator = `${name}/${parameters.length}`;
    const own = parameters.map(({ domain, isList }) => this.resolved(isList ? `${domain}*` : domain));
    const earlier = this.signatures.get(indicator) ?? own;
    this.signatures.set(
      indicator,
      own.map((domain, index) => (domain === earlier[index] ? domain : undefined)),
    );
  }

  private resolved(written: string): string {
    let name = written.toLowerCase();
    for (let step = 0; step < MAX_ALIASES; step++) {
      const form = this.forms.get(name);
      if (form?.kind !== 'alias') break;
      name = form.of.toLowerCase();
    }
    return name;
  }
}
