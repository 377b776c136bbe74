import { useContext } from 'preact/hooks';
import { Translator } from '../../../../server/src/messages/translator';
import { WHY_VIEW } from '../../../../server/src/messages/why-view';
import { LanguageContext } from '../common/messages';

const WORDS = {
  en: new Translator(WHY_VIEW, 'en'),
  ru: new Translator(WHY_VIEW, 'ru'),
  es: new Translator(WHY_VIEW, 'es'),
};

export function useWhyWords(): Translator<keyof typeof WHY_VIEW> {
  return WORDS[useContext(LanguageContext)];
}
