import { DIAGNOSTICS } from '../messages/diagnostics';
import { Translator } from '../messages/translator';
import type { Language } from '../protocol/basics';
import type { Wording } from './problem';

export function describeProblem(problem: Wording, language: Language): string {
  return new Translator(DIAGNOSTICS, language).text(problem.message, problem.arguments);
}
