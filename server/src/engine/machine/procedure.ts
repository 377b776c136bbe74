import type { Value } from '../terms/values';
import type { Machine } from './machine';
import type { CompiledShortcut, ShortcutGoal } from './shortcut';

/** Starts a call, with the continuation already set and the arguments dereferenced. */
export type Entry = (machine: Machine, args: readonly Value[]) => boolean;

/** What a name and arity mean in one module. Call sites hold it, and the database keeps `enter` up to date. */
export interface Procedure {
  enter: Entry;
}

/** A module as the goals inside it see it. */
export interface Namespace {
  readonly name: string;
  /** The walkthrough shows the user's goals, and nothing of a library's inner workings. */
  readonly isVisible: boolean;
  procedure(name: string, arity: number): Procedure;
  shortcut(goal: ShortcutGoal): CompiledShortcut | undefined;
  /** Whether the user's program defines this predicate itself. */
  isUserDefined(indicator: string): boolean;
  /** The module of a goal that is qualified with this name. */
  other(name: string): Namespace;
}
