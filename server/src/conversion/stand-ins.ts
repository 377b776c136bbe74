// What takes the place of a built-in that standard Prolog has no equivalent for.
import { indicatorsOf, partsOfHead } from '../messages/built-ins/entry';
import { UNAVAILABLE } from '../messages/built-ins/turbo/unavailable';
import { WINDOWS } from '../messages/built-ins/turbo/windows';
import { indicatorOf, type Callable } from '../syntax/term';
import { quoteAtom } from '../syntax/write-atomic';
import type { FileContext } from './context';
import { withoutCommentMarks } from './source';

const DRAWING_AND_SOUND = [UNAVAILABLE.graphics, UNAVAILABLE.sound]
  .flatMap((entry) => entry?.heads.map(partsOfHead) ?? [])
  .filter(({ modes }) => !modes.some((mode) => mode.startsWith('-')))
  .map(({ name, modes }) => `${name}/${modes.length}`);

/** Called for their effect alone, so the search goes on as before without them. */
const SKIPPED = new Set([
  ...WINDOWS.entries.flatMap(indicatorsOf).filter((indicator) => indicator !== 'existwindow/1'),
  ...DRAWING_AND_SOUND,
  ...'system/1 trace/1 break/1 snowcheck/1 filemode/2 console::clearOutput/0'.split(' '),
]);

/** These fail in a run of the original too. */
const FAILING = new Set(['envsymbol/2', 'breakpressed/0']);

/** Any other call tests, cuts or gives a value, so going on without it would give wrong answers. */
export function standInText(file: FileContext, goal: Callable, what: string): string {
  const replaced = (text: string, note: string): string => {
    file.omit(note, goal.span.start);
    return `${text} /* ${withoutCommentMarks(file.source.slice(goal.span))} */`;
  };
  const indicator = indicatorOf(goal);
  if (SKIPPED.has(indicator) || goal.name === 'writef') return replaced('true', what);
  if (FAILING.has(indicator)) return replaced('fail', file.messages.text('alwaysFails', { what }));
  return replaced(`throw(not_converted(${quoteAtom(what)}))`, file.messages.text('raisesError', { what }));
}
