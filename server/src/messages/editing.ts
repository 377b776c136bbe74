import type { Catalogue } from './translator';

export const EDITING = {
  runGoal: { en: 'Run goal', ru: 'Выполнить цель', es: 'Ejecutar objetivo' },
  runPredicate: { en: 'Run {predicate}', ru: 'Выполнить {predicate}', es: 'Ejecutar {predicate}' },
  queryPredicate: { en: 'Query {predicate}…', ru: 'Запрос к {predicate}…', es: 'Consultar {predicate}…' },
  exampleInput: { en: 'reads:', ru: 'читает:', es: 'lee:' },
  exampleOutput: { en: 'prints:', ru: 'печатает:', es: 'escribe:' },
} as const satisfies Catalogue;
