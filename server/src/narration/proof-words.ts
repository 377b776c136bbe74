import { Translator } from '../messages/translator';
import { WHY } from '../messages/why';
import type { Voice } from './voice';

/** The catalogue for proofs, errors and searches that do not end. */
export function whyWords({ language }: Voice): Translator<keyof typeof WHY> {
  return new Translator(WHY, language);
}
