import { distance } from 'fastest-levenshtein';
import { splitIndicator } from '../syntax/term';

/** Each search compares with every known name, so their number in one file is bounded. */
export const MAX_SEARCHES = 100;
const LONGEST_COMPARED_NAME = 100;

/** The name that was probably meant. */
export function nearestName(name: string, known: readonly string[]): string | undefined {
  let nearest: string | undefined;
  let best = toleratedEdits(name) + 1;
  for (const candidate of known) {
    const edits = editsBetween(name, candidate);
    if (edits < best) [nearest, best] = [candidate, edits];
  }
  return nearest;
}

export function nearestIndicator(name: string, arity: number, known: readonly string[]): string | undefined {
  const ending = `/${arity}`;
  // `write/*` takes any number of arguments.
  const names = known
    .filter((each) => each.endsWith(ending) || each.endsWith('/*'))
    .map((each) => splitIndicator(each).name);
  const nearest = nearestName(name, names);
  return nearest === undefined ? undefined : nearest + ending;
}

/** In a short name, one edit already makes a different word. */
function toleratedEdits({ length }: string): number {
  return length < 4 ? 0 : length < 8 ? 1 : 2;
}

/** Letter case does not count, and two neighbouring letters in the wrong order count as one edit. */
export function editsBetween(first: string, second: string): number {
  if (Math.abs(first.length - second.length) > 2 || first.length > LONGEST_COMPARED_NAME) return Infinity;
  const [a, b] = [first.toLowerCase(), second.toLowerCase()];
  const at = a.split('').findIndex((letter, index) => letter !== b[index]);
  const isSwap = at >= 0 && a.slice(0, at) + a.charAt(at + 1) + a.charAt(at) + a.slice(at + 2) === b;
  return isSwap ? 1 : distance(a, b);
}
