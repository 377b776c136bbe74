import type { Catalogue } from './translator';

export const CLI_TESTS = {
  otherDialect: {
    en: 'This program is in {dialect, select, turbo {Turbo Prolog} other {standard Prolog}}, and {path} has no tests in that dialect.',
    ru: 'Эта программа написана на {dialect, select, turbo {Turbo Prolog} other {стандартном Прологе}}, а в {path} нет тестов на этом диалекте.',
    es: 'Este programa está en {dialect, select, turbo {Turbo Prolog} other {Prolog estándar}}, y {path} no tiene pruebas en ese dialecto.',
  },
} as const satisfies Catalogue;
