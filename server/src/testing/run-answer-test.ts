import type { Language } from '../protocol/basics';
import type { TestResult } from '../protocol/testing';
import type { SideQueries } from '../runs/side-queries';
import type { AnswerTest } from './answer-tests';
import { NOT_RUN } from './run-result';

export function runAnswerTest(test: AnswerTest, sideQueries: SideQueries, language: Language): Promise<TestResult> {
  void [test, sideQueries, language];
  return Promise.resolve(NOT_RUN);
}
