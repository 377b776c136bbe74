import type { BuiltInGroup } from '../entry';

export const VIP7_GROUPS: readonly BuiltInGroup[] = [];
