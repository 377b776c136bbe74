import { useMemo } from 'preact/hooks';
import { BOARD_MESSAGES } from '../../../../server/src/messages/board';
import { Translator } from '../../../../server/src/messages/translator';
import { useMessages } from '../common/messages';

export function useBoardMessages(): Translator<keyof typeof BOARD_MESSAGES> {
  const { language } = useMessages();
  return useMemo(() => new Translator(BOARD_MESSAGES, language), [language]);
}
