// What the DOMAINS and the declarations of a Turbo program say about its values.
import { Domains } from '../../program/domains';
import type { Program } from '../../program/model';
import { EMPTY_LIST, isCallable, LIST_CELL, type Term } from '../../syntax/term';
import type { DomainForm } from '../../syntax/turbo-domains';
import type { Parameter } from '../../syntax/turbo-signature';

/** The name of a domain in lower case, with a star for each level of list. Undefined if it is not known. */
export type DomainName = string | undefined;

export const CHARACTER = 'char';
export const REAL = 'real';
export const STRING = 'string';
export const NUMBERS = new Set('integer real short ushort long ulong unsigned byte word dword'.split(' '));
const TEXTS = new Set([STRING, 'symbol']);
/** Aliases may form a cycle. */
const MAX_ALIASES = 50;

interface Functor {
  readonly name: string;
  readonly parameters: readonly Parameter[];
}

export class DeclaredDomains {
  private readonly forms: ReadonlyMap<string, DomainForm>;
  /** Of predicates and functors, by indicator. */
  private readonly signatures = new Map<string, readonly DomainName[]>();
  /** The functors without arguments, in lower case, each with whether a declared list can hold it. */
  private readonly plainFunctors = new Map<string, boolean>();

  constructor({ declarations, domains, isVip7 }: Program) {
    const databases = declarations.flatMap(({ database }) => database ?? []);
    const known = new Domains(domains, databases, true);
    this.forms = new Map(domains.map(({ name, form }) => [name.toLowerCase(), known.meaningOf(form)]));
    const functors = domains.flatMap(({ form }) => (form.kind === 'alternatives' ? form.functors : []));
    for (const { name, parameters } of [...declarations, ...functors]) this.declare(name, parameters);
    const mentioned = [...this.forms.keys(), ...[...this.signatures.values()].flat()];
    const elements = new Set(mentioned.map((domain) => this.elementOf(domain)));
    for (const domain of this.forms.keys()) {
      for (const { name, parameters } of this.functorsOf(domain) ?? []) {
        const key = name.toLowerCase();
        // Visual Prolog 7 needs no declaration for a list.
        const isListed = isVip7 || elements.has(domain) || this.plainFunctors.get(key) === true;
        if (parameters.length === 0) this.plainFunctors.set(key, isListed);
      }
    }
  }

  get hasPlainFunctors(): boolean {
    return this.plainFunctors.size > 0;
  }

  parametersOf(indicator: string): readonly DomainName[] | undefined {
    return this.signatures.get(indicator);
  }

  /** Undefined unless it is a list domain. */
  elementOf(domain: DomainName): DomainName {
    const form = this.forms.get(domain ?? '');
    if (form?.kind === 'list') return this.resolved(form.of);
    return domain?.endsWith('*') ? this.resolved(domain.slice(0, -1)) : undefined;
  }

  /** Whether a name in this domain is a functor without arguments, and no symbol. */
  isPlainFunctor(name: string, domain: DomainName): boolean {
    return !TEXTS.has(domain ?? '') && this.plainFunctors.has(name.toLowerCase());
  }

  isListedFunctor(name: string): boolean {
    return this.plainFunctors.get(name.toLowerCase()) === true;
  }

  /** The first of these terms, or part of one, that is outside its domain. Numbers and characters mix. */
  misfit(
    terms: readonly Term[],
    parameters: readonly Pick<Parameter, 'domain' | 'isList'>[],
  ): Term | undefined {
    const pending = paired(terms, this.domainsOf(parameters));
    for (let next = pending.pop(); next; next = pending.pop()) {
      const [term, domain] = next;
      const inner = this.argumentDomains(term, domain);
      if (!inner) return term;
      if (term.kind === 'compound') pending.push(...paired(term.args, inner));
    }
    return undefined;
  }

  /** Undefined if the top of the term does not belong to the domain. A domain that is not known takes anything. */
  private argumentDomains(term: Term, domain: DomainName): readonly DomainName[] | undefined {
    if (domain === undefined) return [];
    const name = term.kind === 'string' ? term.text : isCallable(term) ? term.name : undefined;
    const arity = term.kind === 'compound' ? term.args.length : 0;
    const isEmptyList = term.kind === 'atom' && name === EMPTY_LIST;
    const element = this.elementOf(domain);
    if (element !== undefined) {
      if (name === LIST_CELL && arity === 2) return [element, domain];
      return isEmptyList ? [] : undefined;
    }
    const functors = this.functorsOf(domain);
    if (functors) {
      const found = functors.find(
        (each) => each.name.toLowerCase() === name?.toLowerCase() && each.parameters.length === arity,
      );
      return found && this.domainsOf(found.parameters);
    }
    if (TEXTS.has(domain)) return name !== undefined && arity === 0 && !isEmptyList ? [] : undefined;
    return (NUMBERS.has(domain) || domain === CHARACTER) && name !== undefined ? undefined : [];
  }

  private functorsOf(domain: string): readonly Functor[] | undefined {
    const form = this.forms.get(domain);
    return form?.kind === 'alternatives' ? form.functors : undefined;
  }

  private domainsOf(parameters: readonly Pick<Parameter, 'domain' | 'isList'>[]): string[] {
    return parameters.map(({ domain, isList }) => this.resolved(isList ? `${domain}*` : domain));
  }

  /** Where several declarations of a name differ, the argument has no one domain. */
  private declare(name: string, parameters: readonly Parameter[]): void {
    const indicator = `${name}/${parameters.length}`;
    const own = this.domainsOf(parameters);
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

/** As a stack, with the first term on top. */
function paired(terms: readonly Term[], domains: readonly DomainName[]): [Term, DomainName][] {
  return terms.map((term, index): [Term, DomainName] => [term, domains[index]]).reverse();
}
