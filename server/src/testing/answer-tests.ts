// Finds the goals that have their answers written below them.
import type { Program } from '../program/model';
import type { TestCase } from '../protocol/testing';

export interface AnswerTest extends TestCase {
  readonly kind: 'answers';
}

export function findAnswerTests(program: Program): AnswerTest[] {
  void program;
  return [];
}
