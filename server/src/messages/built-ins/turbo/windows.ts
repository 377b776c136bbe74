import type { BuiltInGroup } from '../entry';

export const WINDOWS: BuiltInGroup = {
  title: 'Turbo Prolog: windows',
  entries: [
    {
      heads: [
        'makewindow(?Number, ?Colours, ?FrameColours, ?Title, ?Row, ?Column, ?Height, ?Width)',
        'makewindow(?Number, ?Colours, ?FrameColours, ?Title, ?Row, ?Column, ?Height, ?Width, ?Clear, ?TitlePlace, ?Border)',
      ],
      meaning: {
        en: 'Starts a block of output with this title in the panel. With free arguments, describes the current window.',
        ru: 'Начинает на панели блок вывода с этим заголовком. С неконкретизированными аргументами описывает текущее окно.',
        es: 'Empieza en el panel un bloque de salida con este título. Con argumentos libres, describe la ventana actual.',
      },
      example: {
        goal: 'makewindow(1, 7, 7, "Menu", 0, 0, 25, 80), write(hello)',
        answer: 'true',
        output: 'hello',
      },
    },
    {
      heads: ['shiftwindow(?Number)', 'gotowindow(?Number)', 'existwindow(+Number)'],
      meaning: {
        en: 'Makes a window the current one, or tests that it exists.',
        ru: 'Делает окно текущим или проверяет, что оно существует.',
        es: 'Hace que una ventana sea la actual, o comprueba que existe.',
      },
      example: {
        goal: 'makewindow(2, 7, 7, "Log", 0, 0, 5, 80), shiftwindow(N), existwindow(N)',
        answer: 'N = 2',
      },
    },
    {
      heads: ['clearwindow', 'removewindow', 'removewindow(+Number, +Refresh)'],
      meaning: {
        en: 'Starts the current window afresh, or closes a window. What it has shown stays in the panel.',
        ru: 'Начинает текущее окно заново или закрывает окно. Показанное в нём остаётся на панели.',
        es: 'Empieza de nuevo la ventana actual, o cierra una ventana. Lo que mostró queda en el panel.',
      },
      example: { goal: 'write(a), clearwindow, write(b)', answer: 'true', output: 'ab' },
    },
    {
      heads: ['cursor(?Row, ?Column)'],
      meaning: {
        en: 'Starts a new line in the panel. With free arguments, gives the place that was last set.',
        ru: 'Начинает на панели новую строку. С неконкретизированными аргументами возвращает последнюю заданную позицию.',
        es: 'Empieza una línea nueva en el panel. Con argumentos libres, da la última posición fijada.',
      },
      example: { goal: 'cursor(2, 5), cursor(Row, _)', answer: 'Row = 2' },
    },
    {
      heads: [
        'attribute(?Colours)',
        'window_attr(?Colours)',
        'scr_attr(+Row, +Column, ?Colours)',
        'field_attr(+Row, +Column, +Length, ?Colours)',
        'window_str(?Text)',
        'scr_char(+Row, +Column, ?Character)',
        'field_str(+Row, +Column, +Length, ?Text)',
        'textmode(?Rows, ?Columns)',
        'cursorform(?Top, ?Bottom)',
        'scroll(+Rows, +Columns)',
        'framewindow(+Colours)',
        'framewindow(+Colours, +Title, +TitlePlace, +Border)',
        'resizewindow',
        'resizewindow(+Row, +Rows, +Column, +Columns)',
        'colorsetup(+Part)',
      ],
      meaning: {
        en: 'Succeeds and changes nothing. A free argument gets the value for a blank screen.',
        ru: 'Всегда истинно и ничего не меняет. Неконкретизированный аргумент получает значение для пустого экрана.',
        es: 'Tiene éxito y no cambia nada. Un argumento libre recibe el valor de una pantalla en blanco.',
      },
      example: { goal: 'window_attr(30), textmode(Rows, Columns)', answer: 'Rows = 25, Columns = 80' },
    },
  ],
};
