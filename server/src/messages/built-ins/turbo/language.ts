import type { BuiltInGroup } from '../entry';

export const LANGUAGE: BuiltInGroup = {
  title: 'Turbo Prolog: comparison and control',
  entries: [
    {
      heads: ['=(?Left, ?Right)'],
      meaning: {
        en: 'Evaluates each side that is an expression, then unifies the two. The functions are abs, sqrt, exp, ln, log, sin, cos, tan, arctan, round and trunc.',
        ru: 'Вычисляет каждую часть, если она выражение, затем унифицирует их. Функции: abs, sqrt, exp, ln, log, sin, cos, tan, arctan, round и trunc.',
        es: 'Evalúa cada lado que sea una expresión y luego unifica ambos. Las funciones son abs, sqrt, exp, ln, log, sin, cos, tan, arctan, round y trunc.',
      },
      example: { goal: 'X = 7 / 2, Y = trunc(X) + 7 mod 2', answer: 'X = 3.5, Y = 4' },
    },
    {
      heads: ['<(+Left, +Right)', '<=(+Left, +Right)', '>(+Left, +Right)', '>=(+Left, +Right)'],
      meaning: {
        en: 'Compares numbers by value, characters by code, and strings or symbols letter by letter.',
        ru: 'Сравнивает числа по значению, символы по коду, а строки и имена по буквам.',
        es: 'Compara números por su valor, caracteres por su código y cadenas o símbolos letra a letra.',
      },
      example: { goal: `2 + 2 <= 4, 'a' < 'b', "pear" > peach`, answer: 'true' },
    },
    {
      heads: ['<>(+Left, +Right)', '><(+Left, +Right)'],
      meaning: {
        en: 'The two values differ.',
        ru: 'Два значения различны.',
        es: 'Los dos valores son distintos.',
      },
      example: { goal: 'tea <> jam', answer: 'true' },
    },
    {
      heads: ['free(?Variable)', 'bound(?Variable)'],
      meaning: {
        en: 'free is true of a variable that has no value yet, and bound of one that has.',
        ru: 'free истинно для переменной, у которой ещё нет значения, а bound — для той, у которой оно есть.',
        es: 'free se cumple si la variable aún no tiene valor, y bound si ya lo tiene.',
      },
      example: { goal: 'free(X), X = 1, bound(X)', answer: 'X = 1' },
    },
  ],
};
