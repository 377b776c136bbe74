import { readVip7Data } from '../../../syntax/vip7/read-goal';
import type { Runtime } from '../../runtime';
import type { Value } from '../../terms/values';

/** The values that a text spells, or undefined if it holds anything else. */
export function valuesIn(text: string, { notation }: Runtime): Value[] | undefined {
  const values = readVip7Data(text)?.map((term) => notation.fromSource(term, new Map()));
  return values?.every(({ ground }) => ground) ? values : undefined;
}

export function valueIn(text: string, runtime: Runtime): Value | undefined {
  const values = valuesIn(text, runtime);
  return values?.length === 1 ? values[0] : undefined;
}
