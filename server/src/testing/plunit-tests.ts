// Finds the tests of plunit blocks.
import type { Program } from '../program/model';
import { testLabelOf, unitsOf } from '../program/test-blocks';
import type { TestCase } from '../protocol/testing';
import type { Term } from '../syntax/term';
import { writeTerm } from '../syntax/write-term';

export interface PlunitTest extends TestCase {
  readonly kind: 'plunit';
  /** The block and the test, as arguments of a goal. */
  readonly address: string;
}

export function findPlunitTests(program: Program): PlunitTest[] {
  const { dialect, operators } = program;
  const written = (term: Term): string =>
    writeTerm(term, (each) => each, { dialect, operators, quoted: true });
  const operand = (term: Term): string =>
    /^(?:'.*'|\p{Ll}[\p{L}\p{N}_]*)$/u.test(written(term)) ? written(term) : `(${written(term)})`;
  const occurrences = new Map<string, number>();
  const tests: PlunitTest[] = [];
  for (const [clause, unit] of unitsOf(program)) {
    const label = testLabelOf(clause);
    if (label) {
      const path = `${operand(unit)}:${operand(label)}`;
      const occurrence = (occurrences.get(path) ?? 0) + 1;
      occurrences.set(path, occurrence);
      tests.push({
        id: `plunit:${occurrence}:${path}`,
        kind: 'plunit',
        name: label.kind === 'atom' ? label.name : written(label),
        suite: unit.name,
        span: clause.span,
        goal: { text: `run_tests(${path})` },
        address: `${operand(unit)}, ${operand(label)}, ${occurrence}`,
      });
    }
  }
  return tests;
}
