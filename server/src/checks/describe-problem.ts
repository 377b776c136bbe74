import { DIAGNOSTICS, type DiagnosticKey } from '../messages/diagnostics';
import { Translator } from '../messages/translator';
import type { Language } from '../protocol/basics';
import type { Wording } from './problem';

const TRANSLATORS: Readonly<Record<Language, Translator<DiagnosticKey>>> = {
  en: new Translator(DIAGNOSTICS, 'en'),
  ru: new Translator(DIAGNOSTICS, 'ru'),
  es: new Translator(DIAGNOSTICS, 'es'),
};

export function describeProblem(problem: Wording, language: Language): string {
  return TRANSLATORS[language].text(problem.message, problem.arguments);
}
