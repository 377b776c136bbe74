// What the names of a Turbo program stand for. Letter case does not count in any of them.
import type { Span } from '../protocol/basics';
import type { Term } from '../syntax/term';
import { subtermsOf } from '../syntax/term-parts';
import { mapSubterms } from './map-term';
import type { Program } from './model';

export type Declarations = Pick<Program, 'constants' | 'declarations' | 'domains'>;

/** Constants that each use the one before twice would otherwise grow without bound. */
const MAX_CONSTANT_SIZE = 5000;

export class TurboNames {
  private readonly constants = new Map<string, Term>();
  private readonly predicates = new Map<string, string>();
  private readonly functors = new Map<string, string>();
  private readonly databases = new Set<string>();

  constructor({ constants, declarations, domains }: Declarations) {
    for (const { name, value } of constants) {
      const expanded = mapSubterms(value, (term) => this.valueOf(term) ?? term);
      this.constants.set(name, [...subtermsOf(expanded)].length > MAX_CONSTANT_SIZE ? value : expanded);
    }
    for (const { name, dynamic, database } of declarations) {
      this.addPredicate(name);
      if (database) this.databases.add(database);
      if (dynamic) keepFirst(this.functors, name);
    }
    for (const { form } of domains) {
      if (form.kind === 'alternatives') for (const { name } of form.functors) keepFirst(this.functors, name);
    }
  }

  /** The first spelling of a name is the one that is kept. */
  addPredicate(name: string): void {
    keepFirst(this.predicates, name);
  }

  predicate(name: string): string | undefined {
    return this.predicates.get(name.toLowerCase());
  }

  functor(name: string): string | undefined {
    return this.functors.get(name.toLowerCase());
  }

  database(name: string): string | undefined {
    return this.databases.has(name.toLowerCase()) ? name.toLowerCase() : undefined;
  }

  /** The value of a constant, placed where the constant is used. */
  valueOf(use: Term): Term | undefined {
    const value =
      use.kind === 'atom' && !isQuoted(use) ? this.constants.get(use.name.toLowerCase()) : undefined;
    return value && placedAt(value, use.span);
  }
}

/** The dialect's strings are read as atoms, and only their spans show the quotes. */
export function isQuoted({ name, span }: Extract<Term, { kind: 'atom' }>): boolean {
  return span.end - span.start > name.length;
}

function keepFirst(spellings: Map<string, string>, name: string): void {
  if (!spellings.has(name.toLowerCase())) spellings.set(name.toLowerCase(), name);
}

function placedAt(value: Term, span: Span): Term {
  return mapSubterms(value, (term) =>
    term.kind === 'compound' ? { ...term, span, nameSpan: span } : { ...term, span },
  );
}
