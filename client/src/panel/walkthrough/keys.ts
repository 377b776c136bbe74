import { useLayoutEffect } from 'preact/hooks';
import type { Navigator } from './navigator';

type Moves = Readonly<Record<string, (() => Promise<void>) | undefined>>;

/** Left and Right step from anywhere in the panel, except where they move a cursor. */
export function useStepKeys(navigator: Navigator): void {
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const { target } = event;
      const hasCursor = target instanceof HTMLInputElement && target.type !== 'checkbox';
      if (hasCursor || target instanceof HTMLSelectElement) return;
      obey(event, navigator, {
        ArrowLeft: () => navigator.step('back'),
        ArrowRight: () => navigator.step('forward'),
      });
    };
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, [navigator]);
}

export function onListKey(event: KeyboardEvent, navigator: Navigator, linesPerPage: number): void {
  obey(event, navigator, {
    ArrowUp: () => navigator.moveBy(-1),
    ArrowDown: () => navigator.moveBy(1),
    PageUp: () => navigator.moveBy(-linesPerPage),
    PageDown: () => navigator.moveBy(linesPerPage),
    Home: () => navigator.moveBy(-Infinity),
    End: () => navigator.moveBy(Infinity),
    Enter: () => navigator.toggle(),
    ' ': () => navigator.toggle(),
  });
}

function obey(event: KeyboardEvent, navigator: Navigator, moves: Moves): void {
  const move = moves[event.key];
  if (!move || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  // A key that is held down must not leave a queue of moves behind when it is let go.
  if (!event.repeat || !navigator.busy) void move();
}
