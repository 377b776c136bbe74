import type { Cell, Value } from '../terms/values';
import type { Bindings } from './bindings';
import type { Site } from './machine';
import type { Slots } from './patterns';

/**
 * Does the usual case of a built-in straight from a clause's slots, without building its arguments. It never
 * throws: for any other case it returns undefined, and the built-in itself is called.
 */
export type Shortcut = (slots: Slots, bindings: Bindings) => boolean | undefined;

export interface ShortcutGoal {
  readonly name: string;
  readonly args: readonly Value[];
  readonly site: Site;
  readonly slotOf: ReadonlyMap<Cell, number>;
  /**
   * The slot of the first argument, if that is a variable that nothing can have used before this goal. A shortcut
   * may claim it, and must then fill it on every call, so that the variable needs no cell.
   */
  readonly claimResult: () => number | undefined;
}

export interface CompiledShortcut {
  readonly run: Shortcut;
  /** It binds nothing, so as a condition it needs no choice. */
  readonly isTest: boolean;
}
