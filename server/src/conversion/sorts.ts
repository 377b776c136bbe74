// What the declarations tell about the values of a clause's variables.
import { isWhole } from '../program/turbo-functions';
import type { Compound, Term, Variable } from '../syntax/term';
import { operandsOf, subtermsOf } from '../syntax/term-parts';
import { isNumeric, type Signatures, type Sort } from './signatures';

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

  private isWhole(expression: Compound): boolean {
    return isWhole(expression, this.signatures.structures, (operand) => this.isIntegral(operand));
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
