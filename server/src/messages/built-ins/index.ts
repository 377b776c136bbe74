import type { BuiltInEntry, BuiltInGroup } from './entry';
import { LIBRARY_GROUPS } from './library';
import { TEXT_GROUPS } from './text';

export const BUILT_IN_GROUPS: readonly BuiltInGroup[] = [...LIBRARY_GROUPS, ...TEXT_GROUPS];

export const BUILT_IN_CATALOGUE: readonly BuiltInEntry[] = BUILT_IN_GROUPS.flatMap(({ entries }) => entries);
