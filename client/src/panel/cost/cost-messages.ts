import { useMemo } from 'preact/hooks';
import { COST } from '../../../../server/src/messages/cost';
import { Translator } from '../../../../server/src/messages/translator';
import { useMessages } from '../common/messages';

export function useCostMessages(): Translator<keyof typeof COST> {
  const { language } = useMessages();
  return useMemo(() => new Translator(COST, language), [language]);
}
