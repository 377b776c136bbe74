import { Translator } from '../messages/translator';
import { WHY } from '../messages/why';
import type { Voice } from './voice';

const WORDS = {
  en: new Translator(WHY, 'en'),
  ru: new Translator(WHY, 'ru'),
  es: new Translator(WHY, 'es'),
};

/** The catalogue for proofs, errors and searches that do not end. */
export function whyWords({ language }: Voice): Translator<keyof typeof WHY> {
  return WORDS[language];
}
