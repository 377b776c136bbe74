import type { BuiltInGroup } from '../entry';

export const CONSOLE: BuiltInGroup = {
  title: 'Turbo Prolog: writing and reading',
  entries: [
    {
      heads: ['write(+Value, ...)'],
      meaning: {
        en: 'Writes any number of values, with nothing between them.',
        ru: 'Выводит любое число значений без разделителей.',
        es: 'Escribe cualquier número de valores, sin nada entre ellos.',
      },
      example: { goal: 'write("n=", 3, " ", [a, b])', answer: 'true', output: 'n=3 ["a","b"]' },
    },
  ],
};
