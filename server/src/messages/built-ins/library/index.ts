import type { BuiltInGroup } from '../entry';

export const LIBRARY_GROUPS: readonly BuiltInGroup[] = [];
