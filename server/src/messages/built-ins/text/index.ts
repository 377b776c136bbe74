import type { BuiltInGroup } from '../entry';

export const TEXT_GROUPS: readonly BuiltInGroup[] = [];
