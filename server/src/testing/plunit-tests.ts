// Finds the tests of plunit blocks.
import type { Program } from '../program/model';
import type { TestCase } from '../protocol/testing';
import { argumentsOf, indicatorOf, isCallable, type Term } from '../syntax/term';
import { writeTerm } from '../syntax/write-term';

export interface PlunitTest extends TestCase {
  readonly kind: 'plunit';
  /** The block and the test, as arguments of a goal. */
  readonly address: string;
}

export function findPlunitTests({ statements, dialect, operators }: Program): PlunitTest[] {
  const written = (term: Term): string =>
    writeTerm(term, (each) => each, { dialect, operators, quoted: true });
  const operand = (term: Term): string =>
    /^(?:'.*'|\p{Ll}[\p{L}\p{N}_]*)$/u.test(written(term)) ? written(term) : `(${written(term)})`;
  const occurrences = new Map<string, number>();
  const tests: PlunitTest[] = [];
  let unit: Extract<Term, { kind: 'atom' }> | undefined;
  for (const statement of statements) {
    const term = statement.kind === 'directive' ? statement.goal : statement.head;
    const [label] = argumentsOf(term);
    if (!label || !isCallable(term)) continue;
    if (statement.kind === 'directive') {
      if (term.name === 'begin_tests' && label.kind === 'atom') unit = label;
      if (term.name === 'end_tests') unit = undefined;
    } else if (unit && ['test/1', 'test/2'].includes(indicatorOf(term))) {
      const path = `${operand(unit)}:${operand(label)}`;
      const occurrence = (occurrences.get(path) ?? 0) + 1;
      occurrences.set(path, occurrence);
      tests.push({
        id: `plunit:${occurrence}:${path}`,
        kind: 'plunit',
        name: label.kind === 'atom' ? label.name : written(label),
        suite: unit.name,
        span: statement.span,
        goal: { text: `run_tests(${path})` },
        address: `${operand(unit)}, ${operand(label)}, ${occurrence}`,
      });
    }
  }
  return tests;
}
