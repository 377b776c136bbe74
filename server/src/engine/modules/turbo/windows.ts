// Text windows. There is no screen to draw on: a window only says where the output that follows belongs.
import type { CallContext, Native, Runtime } from '../../runtime';
import { atom, character, integer, isNumeric, type Value } from '../../terms/values';
import { defineModule } from '../define-module';
import { isFree, written } from './values';

interface Window {
  readonly number: string;
  readonly title: string;
  /** The arguments that made it. */
  readonly settings: readonly Value[];
}

const WHITE_ON_BLACK = integer(7);
const ZERO = integer(0);
const [ROWS, COLUMNS] = [integer(25), integer(80)];
const SCREEN = [ZERO, WHITE_ON_BLACK, ZERO, atom(''), ZERO, ZERO, ROWS, COLUMNS];

/** The current window is the last. */
const openWindows = (): Window[] => [];
const cursorPlace = (): { row: Value; column: Value } => ({ row: ZERO, column: ZERO });

function showCurrent(runtime: Runtime): true {
  Object.assign(runtime.queryState(cursorPlace), cursorPlace());
  runtime.markOutput({ kind: 'window', title: runtime.queryState(openWindows).at(-1)?.title });
  return true;
}

/** Gives each free argument its answer, and ignores those that would set something. */
function answer({ machine }: CallContext, args: readonly Value[], answers: readonly Value[]): boolean {
  return args.every((each, index) => !isFree(each) || machine.bindings.unify(each, answers[index] ?? ZERO));
}

const answering =
  (...answers: Value[]): Native =>
  (context, ...args) =>
    answer(context, args, answers);

function takeOut(runtime: Runtime, number: Value): Window[] {
  const windows = runtime.queryState(openWindows);
  const index = windows.findLastIndex((each) => each.number === written(runtime, number));
  return index < 0 ? [] : windows.splice(index, 1);
}

const makewindow: Native = (context, ...settings) => {
  const { runtime } = context;
  const windows = runtime.queryState(openWindows);
  const [number, , , title] = settings as [Value, Value, Value, Value];
  if (isFree(number)) return answer(context, settings, windows.at(-1)?.settings ?? SCREEN);
  windows.push({ number: written(runtime, number), title: written(runtime, title).trim(), settings });
  return showCurrent(runtime);
};

const shiftwindow: Native = (context, number) => {
  const { runtime } = context;
  const windows = runtime.queryState(openWindows);
  if (isFree(number)) return answer(context, [number], windows.at(-1)?.settings ?? SCREEN);
  windows.push(...takeOut(runtime, number));
  return showCurrent(runtime);
};

const cursor: Native = (context, row, column) => {
  const place = context.runtime.queryState(cursorPlace);
  if (!isNumeric(row) || !isNumeric(column)) return answer(context, [row, column], [place.row, place.column]);
  context.runtime.markOutput({ kind: 'line' });
  Object.assign(place, { row, column });
  return true;
};

export const WINDOWS_MODULE = defineModule('turbo_windows', {
  functions: {
    'makewindow/8': makewindow,
    'makewindow/11': makewindow,
    'shiftwindow/1': shiftwindow,
    'gotowindow/1': shiftwindow,
    'clearwindow/0': ({ runtime }) => showCurrent(runtime),
    'removewindow/0': ({ runtime }) => {
      runtime.queryState(openWindows).pop();
      return showCurrent(runtime);
    },
    'removewindow/2': ({ runtime }, number) => {
      takeOut(runtime, number);
      return showCurrent(runtime);
    },
    'existwindow/1': ({ runtime }, number) =>
      runtime.queryState(openWindows).some((each) => each.number === written(runtime, number)),
    'cursor/2': cursor,
    'attribute/1': answering(WHITE_ON_BLACK),
    'window_attr/1': answering(WHITE_ON_BLACK),
    'scr_attr/3': answering(ZERO, ZERO, WHITE_ON_BLACK),
    'field_attr/4': answering(ZERO, ZERO, ZERO, WHITE_ON_BLACK),
    'window_str/1': answering(atom('')),
    'scr_char/3': answering(ZERO, ZERO, character(' ')),
    'field_str/4': answering(ZERO, ZERO, ZERO, atom('')),
    'textmode/2': answering(ROWS, COLUMNS),
    'cursorform/2': answering(),
    'scroll/2': answering(),
    'framewindow/1': answering(),
    'framewindow/4': answering(),
    'resizewindow/0': answering(),
    'resizewindow/4': answering(),
    'colorsetup/1': answering(),
  },
});
