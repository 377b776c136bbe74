import type { BuiltInEntry, BuiltInGroup } from './entry';
import { LANGUAGE_GROUPS } from './language';
import { LIBRARY_GROUPS } from './library';
import { TEXT_GROUPS } from './text';

export const BUILT_IN_GROUPS: readonly BuiltInGroup[] = [
  ...LANGUAGE_GROUPS,
  ...LIBRARY_GROUPS,
  ...TEXT_GROUPS,
];

export const BUILT_IN_CATALOGUE: readonly BuiltInEntry[] = BUILT_IN_GROUPS.flatMap(({ entries }) => entries);
