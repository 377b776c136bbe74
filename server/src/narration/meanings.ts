import type { BUILT_IN_STEPS } from '../messages/built-in-steps';
import type { Trace } from '../trace/trace';
import { predicateOf } from './telling';

type Meaning = Extract<keyof typeof BUILT_IN_STEPS, `${string}Meaning`>;

const MEANINGS = new Map<string, Meaning>([
  ['!/0', 'cutMeaning'],
  ['\\+/1', 'negationMeaning'],
  ['not/1', 'negationMeaning'],
  ['findall/3', 'collectionMeaning'],
  ['findall/4', 'collectionMeaning'],
  ['bagof/3', 'collectionMeaning'],
  ['setof/3', 'collectionMeaning'],
  ['forall/2', 'forallMeaning'],
  ['dif/2', 'difMeaning'],
  ['catch/3', 'catchMeaning'],
]);

/** For a built-in that steers the search, the sentence that says how. */
export function meaningOf(trace: Trace, call: number): Meaning | undefined {
  return trace.record.eventOf(call, 'builtIn').isTabled
    ? 'tableMeaning'
    : MEANINGS.get(predicateOf(trace, call));
}
