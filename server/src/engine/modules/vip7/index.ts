import type { TauModule } from '#tau';

export const VIP7_MODULES: readonly TauModule[] = [];
