import type { BuiltInEntry } from '../entry';

/** By the feature that a run lacks. The engine refuses exactly these heads. */
export const UNAVAILABLE: Readonly<Record<string, BuiltInEntry>> = {
  graphics: {
    heads: [
      'graphics(+Mode, +Palette, +Background)',
      'text',
      'dot(+Row, +Column, ?Colour)',
      'line(+Row1, +Column1, +Row2, +Column2, +Colour)',
      'forward(+Step)',
      'back(+Step)',
      'left(+Angle)',
      'right(+Angle)',
      'penup',
      'pendown',
      'pencolor(+Colour)',
      'penpos(?Row, ?Column, ?Angle)',
      'initgraph(+Driver, +Mode, -NewDriver, -NewMode, +Path)',
      'detectgraph(-Driver, -Mode)',
      'closegraph',
      'cleardevice',
      'setcolor(+Colour)',
      'setbkcolor(+Colour)',
      'putpixel(+X, +Y, +Colour)',
      'line(+X1, +Y1, +X2, +Y2)',
      'circle(+X, +Y, +Radius)',
      'rectangle(+Left, +Top, +Right, +Bottom)',
      'outtextxy(+X, +Y, +Text)',
    ],
    meaning: {
      en: 'Graphics are not available: a call is an error that names the predicate.',
      ru: 'Графика недоступна: вызов приводит к ошибке с именем предиката.',
      es: 'Los gráficos no están disponibles: una llamada es un error que nombra el predicado.',
    },
    example: { goal: 'graphics(1, 1, 0)', answer: 'error: permission_error(use, graphics, graphics/3)' },
  },
  sound: {
    heads: ['sound(+Duration, +Frequency)', 'beep'],
    meaning: {
      en: 'Sound is not available: a call is an error that names the predicate.',
      ru: 'Звук недоступен: вызов приводит к ошибке с именем предиката.',
      es: 'El sonido no está disponible: una llamada es un error que nombra el predicado.',
    },
    example: { goal: 'beep', answer: 'error: permission_error(use, sound, beep/0)' },
  },
  external_database: {
    heads: ['db_create(+Name, +File, +Place)', 'db_open(+Name, +File, +Place)'],
    meaning: {
      en: 'External databases are not available: a call is an error that names the predicate.',
      ru: 'Внешние базы данных недоступны: вызов приводит к ошибке с именем предиката.',
      es: 'Las bases de datos externas no están disponibles: una llamada es un error que nombra el predicado.',
    },
    example: {
      goal: 'db_open(dba, "dd.bin", in_file)',
      answer: 'error: permission_error(use, external_database, db_open/3)',
    },
  },
  operating_system: {
    heads: [
      'system(+Command)',
      'system(+Command, +ResetVideo, -Status)',
      'dir(+Path, +Pattern, -File)',
      'disk(?Path)',
      'break(?Switch)',
      'comline(-Line)',
      'edit(+Text, -Edited)',
      'storage(-Stack, -Heap, -Trail)',
      'bios(+Interrupt, +Before, -After)',
    ],
    meaning: {
      en: 'DOS, its commands and the built-in editor are not available: a call is an error that names the predicate.',
      ru: 'DOS, её команды и встроенный редактор недоступны: вызов приводит к ошибке с именем предиката.',
      es: 'DOS, sus órdenes y el editor integrado no están disponibles: una llamada es un error que nombra el predicado.',
    },
    example: { goal: 'system("dir")', answer: 'error: permission_error(use, operating_system, system/1)' },
  },
};
