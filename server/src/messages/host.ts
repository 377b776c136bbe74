import type { Catalogue } from './translator';

export const HOST_MESSAGES = {
  noGoalAtCursor: {
    en: 'There is no goal at the cursor. Type one in the query box.',
    ru: 'Под курсором нет цели. Введите её в поле запроса.',
    es: 'No hay ningún objetivo en el cursor. Escribe uno en el cuadro de consulta.',
  },
  pickQuery: {
    en: 'Choose an earlier query',
    ru: 'Выберите один из прежних запросов',
    es: 'Elige una consulta anterior',
  },
  nothingToConvert: {
    en: 'There is nothing to convert: this file is not written in Turbo Prolog or Visual Prolog.',
    ru: 'Преобразовывать нечего: этот файл написан не на Turbo Prolog и не на Visual Prolog.',
    es: 'No hay nada que convertir: este archivo no está escrito en Turbo Prolog ni en Visual Prolog.',
  },
  notCarriedOver: {
    en: 'Not carried over: {omissions}. The list is at the top of the new file.',
    ru: 'Не перенесено: {omissions}. Список — в начале нового файла.',
    es: 'No se ha convertido: {omissions}. La lista está al principio del archivo nuevo.',
  },
  serverStopped: {
    en: 'The Prolog Lens server stopped, and the run was lost. Run the query again.',
    ru: 'Сервер Prolog Lens остановился, результаты потеряны. Выполните запрос ещё раз.',
    es: 'El servidor de Prolog Lens se detuvo y la ejecución se perdió. Vuelve a ejecutar la consulta.',
  },
  notSaved: {
    en: '{file} could not be saved: {reason}',
    ru: 'Не удалось сохранить {file}: {reason}',
    es: 'No se pudo guardar {file}: {reason}',
  },
  failure: {
    en: 'Prolog Lens could not do that: {reason}',
    ru: 'Prolog Lens не удалось выполнить действие: {reason}',
    es: 'Prolog Lens no pudo hacerlo: {reason}',
  },
} satisfies Catalogue;
