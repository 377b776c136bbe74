import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { PANEL_MESSAGES } from '../../../../server/src/messages/panel';
import { Translator } from '../../../../server/src/messages/translator';
import type { Language } from '../../../../server/src/protocol/basics';

export type Messages = Translator<keyof typeof PANEL_MESSAGES>;

const TRANSLATORS: Record<Language, Messages> = {
  en: new Translator(PANEL_MESSAGES, 'en'),
  ru: new Translator(PANEL_MESSAGES, 'ru'),
  es: new Translator(PANEL_MESSAGES, 'es'),
};

export const LanguageContext = createContext<Language>('en');

export function useMessages(): Messages {
  return TRANSLATORS[useContext(LanguageContext)];
}
